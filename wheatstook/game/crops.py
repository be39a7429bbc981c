"""The game's live crop data, and its rules for planting."""

from StardewValley import Crop, Game1, ItemRegistry

from wheatstook.game.world import location_named
from wheatstook.model.items import CropFacts


def unqualified(item_id: str) -> str:
    """Crop data is keyed by the seed's bare id."""
    return item_id.removeprefix("(O)")


class Crops:
    def facts(self, seed_id: str) -> CropFacts | None:
        """None for anything without an entry of its own, such as Mixed Seeds."""
        key = unqualified(seed_id)
        if not Game1.cropData.ContainsKey(key):
            return None
        data = Game1.cropData[key]
        harvest = ItemRegistry.GetDataOrErrorItem(data.HarvestItemId)
        price = Game1.objectData[harvest.ItemId].Price if Game1.objectData.ContainsKey(harvest.ItemId) else 0
        return CropFacts(
            f"(O){key}",
            ItemRegistry.GetDataOrErrorItem(f"(O){key}").InternalName,
            harvest.InternalName,
            sum(data.DaysInPhase),
            data.RegrowDays,
            tuple(season.ToString().lower() for season in data.Seasons),
            data.IsRaised,
            price,
        )

    def seed_ids(self) -> list[str]:
        return list(Game1.cropData.Keys)

    def is_sowable(self, item_id: str) -> bool:
        return item_id.startswith("(O)") and Game1.cropData.ContainsKey(
            Crop.ResolveSeedId(unqualified(item_id), Game1.currentLocation)
        )

    def ignores_seasons(self, name: str | None = None) -> bool:
        return location_named(name).SeedsIgnoreSeasonsHere()

    def season(self, name: str | None = None) -> str:
        """The island and the desert have their own."""
        return location_named(name).GetSeason().ToString().lower()

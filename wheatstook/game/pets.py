"""Cats, dogs and turtles, and their bowls."""

from StardewValley import Characters, Game1, Utility
from StardewValley.Buildings import Building, PetBowl

from wheatstook.game.bulk import Projection
from wheatstook.game.recording import negated
from wheatstook.game.world import vector
from wheatstook.model.animals import Pet
from wheatstook.model.geometry import Area, Tile

DRY_BOWLS = Projection(
    PetBowl,
    lambda each: (each.tileX.Value, each.tileY.Value, each.tilesWide.Value, each.tilesHigh.Value),
    where=lambda each: negated(each.watered.Value),
)


def _was_petted(pet: Characters.Pet) -> bool:
    days = pet.lastPetDay
    farmer = Game1.player.UniqueMultiplayerID
    return days.ContainsKey(farmer) and days[farmer] == Game1.Date.TotalDays


def _takes_water(bowl: Building, tile: Tile) -> bool:
    has_property, _ = bowl.doesTileHaveProperty(tile.x, tile.y, "PetBowl", "Buildings", None)
    return has_property


class Pets:
    def all(self) -> list[Pet]:
        return [
            Pet(
                id=each.petId.Value.ToString(),
                name=each.displayName,
                location=each.currentLocation.NameOrUniqueName,
                tile=Tile(each.TilePoint.X, each.TilePoint.Y),
                was_petted=_was_petted(each),
            )
            for each in Utility.getAllPets()
            if each.currentLocation is not None
        ]

    def pat(self, pet: Pet) -> None:
        """The held item counts: a hat is put on, and butterfly powder sends the pet away."""
        for each in Utility.getAllPets():
            if each.petId.Value.ToString() == pet.id:
                each.checkAction(Game1.player, Game1.currentLocation)

    def dry_bowls(self) -> list[Tile]:
        """On the Farm, the tile of each that takes the water."""
        farm = Game1.getFarm()
        found: list[Tile] = []
        for x, y, width, height in DRY_BOWLS.read(farm.buildings):
            if (bowl := farm.getBuildingAt(vector(Tile(x, y)))) is not None:
                tiles = Area.sized(Tile(x, y), width, height).tiles()
                found += [tile for tile in tiles if _takes_water(bowl, tile)][:1]
        return found

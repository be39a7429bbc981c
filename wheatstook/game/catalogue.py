"""Every kind of item, building and animal in the game's live tables."""

from collections.abc import Callable
from functools import cache

from StardewValley import DataLoader, Game1, ItemRegistry, Object
from StardewValley.GameData.Buildings import BuildingData
from StardewValley.GameData.FarmAnimals import FarmAnimalData
from StardewValley.TokenizableStrings import TokenParser
from System import String
from System.Collections.Generic import KeyValuePair

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Projection, is_row, lines
from wheatstook.game.inventory import ITEMS
from wheatstook.game.recording import given, prefixed, static
from wheatstook.game.records import or_else
from wheatstook.game.tables import rows
from wheatstook.model.catalogue import AnimalKind, BuildingKind, ItemKind
from wheatstook.model.items import Item
from wheatstook.model.outcome import Task
from wheatstook.model.sources import qualified

GAMES_TYPES = ("(O)", "(BC)", "(F)", "(W)", "(B)", "(H)", "(M)", "(P)", "(S)", "(T)", "(TR)", "(WP)", "(FL)")
PURCHASE_MARKUP = 2
"""Object.salePrice doubles an animal's PurchasePrice."""


@cache
def _kinds(item_type: str) -> Projection[str, tuple[str, str, str, bool]]:
    def kind(item_id: str) -> tuple[str, str, str, bool]:
        data = static(ItemRegistry).GetDataOrErrorItem(prefixed(item_type, item_id))
        return data.QualifiedItemId, data.InternalName, data.DisplayName, data.ObjectType == "Litter"

    return Projection(String, kind)


def _parsed(text: str | None) -> str:
    return or_else(static(TokenParser).ParseText(given(text)), "")


# So that they compile on the network thread. Only a mod's own type compiles on first use.
for _item_type in GAMES_TYPES:
    _kinds(_item_type)
BUILDINGS = Projection(KeyValuePair[String, BuildingData], lambda pair: (pair.Key, _parsed(pair.Value.Name)))
ANIMALS = Projection(
    KeyValuePair[String, FarmAnimalData],
    lambda pair: (pair.Key, _parsed(pair.Value.DisplayName), _parsed(pair.Value.ShopDisplayName)),
)


def name_of(item_id: str) -> str:
    return ItemRegistry.GetDataOrErrorItem(item_id).InternalName


class Catalogue:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def items(self, is_wanted: Callable[[str], bool]) -> Task[list[ItemKind]]:
        """Those with a wanted name, internal or translated. Keeping every one would bring on a full collection."""
        found = []
        for item_type in list(ItemRegistry.ItemTypes):
            kinds = _kinds(item_type.Identifier)
            for text in kinds.slices(item_type.GetAllIds()):
                for line in filter(is_row, lines(text)):
                    item_id, name, display_name, is_litter = kinds.row(line)
                    if name and any(map(is_wanted, {name, display_name or name})):
                        found.append(ItemKind(item_id, name, display_name or name, is_litter))
                    yield from self._budget.pause()
                yield from self._budget.pause()
        return found

    def name(self, item_id: str) -> str | None:
        """None for an id that the game does not know."""
        data = ItemRegistry.GetData(item_id)
        return None if data is None else data.InternalName

    def category_name(self, category: int) -> str:
        return Object.GetCategoryDisplayName(category)

    def sample(self, item_id: str) -> Item:
        """One of normal quality, as it would be in the bag."""
        return ITEMS.of(ItemRegistry.Create(item_id, 1, 0, False))

    def is_artifact(self, item_id: str) -> bool:
        return ItemRegistry.GetDataOrErrorItem(item_id).ObjectType == "Arch"

    def building_names(self) -> Task[list[tuple[str, str]]]:
        """Internal and translated."""
        return (yield from rows(self._budget, BUILDINGS, DataLoader.Buildings(Game1.content)))

    def building(self, name: str) -> BuildingKind:
        data = DataLoader.Buildings(Game1.content)[name]
        return BuildingKind(
            name=name,
            builder=data.Builder or "",
            cost=data.BuildCost,
            days=data.BuildDays,
            materials={name_of(each.ItemId): each.Amount for each in data.BuildMaterials or ()},
            size=(data.Size.X, data.Size.Y),
            upgrade_of=data.BuildingToUpgrade or "",
            animals=data.MaxOccupants if list(data.ValidOccupantTypes or ()) else 0,
        )

    def animals(self) -> Task[list[AnimalKind]]:
        table = DataLoader.FarmAnimals(Game1.content)
        found = []
        for name, display_name, shop_name in (yield from rows(self._budget, ANIMALS, table)):
            data = table[name]
            produce = [*(data.ProduceItemIds or ()), *(data.DeluxeProduceItemIds or ())]
            found.append(
                AnimalKind(
                    name=name,
                    display_name=display_name,
                    shop_name=shop_name,
                    price=max(0, data.PurchasePrice) * PURCHASE_MARKUP,
                    house=data.RequiredBuilding or data.House or "",
                    days_to_mature=data.DaysToMature,
                    days_to_produce=data.DaysToProduce,
                    tool=data.HarvestTool or "",
                    produce=tuple(qualified(each.ItemId) for each in produce),
                )
            )
            yield from self._budget.pause()
        return found

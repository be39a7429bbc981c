"""Which shops list an item, and at what price, without making any shop's whole stock.

A shop of random goods makes every item in the game to choose from, which with many mods takes several frames.
"""

from collections.abc import Collection

from StardewValley import DataLoader, Game1
from StardewValley.GameData import QuantityModifier
from StardewValley.GameData.Shops import ShopData, ShopItemData
from StardewValley.Internal import ShopBuilder
from System.Collections.Generic import List

from wheatstook.frames import LONG_SLICE, FrameBudget
from wheatstook.game.bulk import Projection
from wheatstook.game.recording import negated
from wheatstook.game.shops import read_offers
from wheatstook.game.sources import KEYS, item_ids
from wheatstook.game.tables import bare, rows
from wheatstook.model.outcome import Task
from wheatstook.model.sources import FESTIVAL_SHOP, Listing, seasons_of
from wheatstook.model.trade import Offer, Shop

GOODS = Projection(
    ShopItemData,
    lambda row: (row.GetHashCode(), row.ItemId, row.RandomItemId, row.Condition),
    where=lambda row: negated(row.IsRecipe),
)
NOBODY = ("Any", "AnyOrNone", "None")


def _are_random(modifiers: List[QuantityModifier] | None) -> bool:
    return any(list(each.RandomAmount or ()) for each in modifiers or ())


def _offer(shop_id: str, shop: ShopData, row: ShopItemData) -> Offer | None:
    """The game's own terms for one row. Alone it would draw other random numbers, and the game would keep them."""
    modifiers = shop.PriceModifiers, row.PriceModifiers, row.AvailableStockModifiers
    if list(row.RandomItemId or ()) or any(map(_are_random, modifiers)):
        return None
    alone = ShopData()
    alone.PriceModifiers = shop.PriceModifiers
    alone.PriceModifierMode = shop.PriceModifierMode
    alone.Items = List[ShopItemData]()
    alone.Items.Add(row)
    return next(iter(read_offers(ShopBuilder.GetShopStock(shop_id, alone), shop.Currency)), None)


class Listings:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def shop_ids(self) -> Task[list[str]]:
        return [key for (key,) in (yield from rows(self._budget, KEYS, DataLoader.Shops(Game1.content).Keys))]

    def keeper(self, shop_id: str) -> str:
        owners = DataLoader.Shops(Game1.content)[shop_id].Owners
        return next((each.Name for each in owners or () if each.Name not in NOBODY), "")

    def of(self, shop: Shop, wanted: Collection[str]) -> Task[list[Listing]]:
        """The rows for these qualified ids, whether or not they are on sale today."""
        data = DataLoader.Shops(Game1.content)[shop.id]
        needle = bare(next(iter(wanted))) if len(wanted) == 1 else ""
        matches = {}
        for handle, item, choices, condition in (yield from rows(self._budget, GOODS, data.Items, needle)):
            if ids := [each for each in item_ids(item, choices) if each in wanted]:
                matches[handle] = ids, seasons_of(None, condition)[0]
            yield from self._budget.pause()
        found = []
        for index in range(data.Items.Count if matches else 0):
            row = data.Items[index]
            if row is not None and (match := matches.get(row.GetHashCode())):
                yield from self._budget.pause(LONG_SLICE)
                offer = None if FESTIVAL_SHOP in shop.id else _offer(shop.id, data, row)
                found += [Listing(item_id, shop, offer, match[1]) for item_id in match[0]]
            yield from self._budget.pause()
        return found

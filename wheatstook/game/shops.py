"""Shop data, counters and the open shop menu. Buying and selling are clicks, so the game applies its own rules."""

from typing import cast

import StardewValley
from StardewValley import DataLoader, Game1, ISalable, ItemRegistry, ItemStockInformation
from StardewValley.Internal import ShopBuilder
from StardewValley.Menus import DialogueBox, ShopMenu
from System import Exception as DotNetException
from System.Collections.Generic import Dictionary

from wheatstook.game.bulk import Projection
from wheatstook.game.inventory import give
from wheatstook.model.items import SEED_CATEGORY
from wheatstook.model.outcome import Refusal
from wheatstook.model.trade import BUILT_IN_SHOPS, OTHER_SELLERS, Barter, Offer, Shop, UnknownStock

DEFAULT_BARTER_COUNT = 5
GOODS = Projection(
    StardewValley.Item,
    lambda item: (
        (item.GetHashCode(), item.QualifiedItemId, item.Name, item.DisplayName),
        (item.Category, item.Stack, item.IsRecipe),
    ),
)
TERMS = Projection(ItemStockInformation, lambda row: (row.Price, row.Stock, row.TradeItem, row.TradeItemCount))
KEYS = Projection(StardewValley.Item, lambda item: (item.GetHashCode(),))


def read_offers(stock: Dictionary[ISalable, ItemStockInformation], currency: int) -> list[Offer]:
    terms = TERMS.read(stock.Values)
    offers = []
    for index, row in GOODS.indexed(stock.Keys):
        if row is None:
            continue
        (key, item_id, name, display_name), (category, stack, is_recipe) = row
        price, left, barter_id, barter_count = terms[index]
        barter = None
        if barter_id:
            wanted = ItemRegistry.GetDataOrErrorItem(barter_id)
            count = DEFAULT_BARTER_COUNT if barter_count is None else barter_count
            barter = Barter(wanted.QualifiedItemId, wanted.InternalName, count)
        if is_recipe:
            name = f"{name.removesuffix(' Recipe')} Recipe"
            display_name = name if name.startswith(display_name) else display_name
        offers.append(
            Offer(key, item_id, name, display_name, category, stack, is_recipe, price, left, currency, barter)
        )
    return offers


def _menu() -> ShopMenu:
    menu = Game1.activeClickableMenu
    if not isinstance(menu, ShopMenu):
        raise Refusal("No shop is open.", "Call shop, which goes there and opens it.")
    return menu


class Shops:
    def built_in(self) -> list[Shop]:
        return [shop for shop in BUILT_IN_SHOPS if self.exists(shop.id) and Game1.getLocationFromName(shop.location)]

    def other_sellers(self) -> list[Shop]:
        return [shop for shop in OTHER_SELLERS if Game1.getLocationFromName(shop.location)]

    def crop_names(self, offer: Offer) -> tuple[str, ...]:
        """Of what grows from it, if it is a seed."""
        key = offer.id.removeprefix("(O)")
        if offer.is_recipe or offer.category != SEED_CATEGORY or not Game1.cropData.ContainsKey(key):
            return ()
        harvest = ItemRegistry.GetDataOrErrorItem(Game1.cropData[key].HarvestItemId)
        return harvest.InternalName, harvest.DisplayName

    def has_animal_catalogue(self) -> bool:
        """With that book, Marnie's counter serves without her."""
        return Game1.stats.Get("Book_AnimalCatalogue") > 0

    def exists(self, shop_id: str) -> bool:
        return DataLoader.Shops(Game1.content).ContainsKey(shop_id)

    def stock(self, shop_id: str) -> list[Offer]:
        """What a shop would offer now, without the recipes that ShopMenu.AddForSale leaves out."""
        if not self.exists(shop_id):
            return []
        try:
            stock = ShopBuilder.GetShopStock(shop_id)
        except DotNetException as error:
            raise UnknownStock(f"The stock of {shop_id} is unknown: the game fails on one of its rows.") from error
        offers = read_offers(stock, DataLoader.Shops(Game1.content)[shop_id].Currency)
        return [offer for offer in offers if not (offer.is_recipe and Game1.player.knowsRecipe(offer.name))]

    def would_buy(self, shop_id: str, slot: int) -> bool:
        """Mirrors ShopMenu.highlightItemToSell, for a shop that is not open."""
        if not self.exists(shop_id):
            return False
        item = Game1.player.Items[slot]
        rules = DataLoader.Shops(Game1.content)[shop_id].SalableItemTags
        if item is None or rules is None:
            return False
        return any(all(item.HasContextTag(tag.strip()) for tag in rule.split(",")) for rule in rules)

    def balance(self, currency: int) -> int:
        return ShopMenu.getPlayerCurrencyAmount(Game1.player, currency)

    def answer_index(self, key: str) -> int | None:
        """The place of a reply in the open question. Its key is the same in every language."""
        box = Game1.activeClickableMenu
        keys = [response.responseKey for response in box.responses] if isinstance(box, DialogueBox) else []
        return keys.index(key) if key in keys else None

    def upgrade_days(self) -> int | None:
        """Until the blacksmith has finished the farmer's tool, or None if he has none."""
        player = Game1.player
        return None if player.toolBeingUpgraded.Value is None else player.daysLeftForToolUpgrade.Value

    def open_id(self) -> str | None:
        menu = Game1.activeClickableMenu
        return menu.ShopId if isinstance(menu, ShopMenu) else None

    def takes_clicks(self) -> bool:
        return _menu().safetyTimer <= 0

    def currency(self) -> int:
        return _menu().currency

    def rows(self) -> list[Offer | None]:
        """The open shop's, in its order. None stands for what is not an item."""
        menu = _menu()
        offers = {offer.key: offer for offer in read_offers(menu.itemPriceAndStock, menu.currency)}
        keys = dict(KEYS.indexed(menu.forSale))
        return [offers.get(row[0]) if (row := keys.get(index)) else None for index in range(menu.forSale.Count)]

    def has_barter(self, barter: Barter, purchases: int = 1) -> bool:
        return _menu().HasTradeItem(barter.id, barter.item_count * purchases)

    def buy_one(self, offer: Offer) -> bool:
        """Click a row and put what it gives in the bag. Gives whether the game made the sale."""
        menu = _menu()
        self._stow(menu)
        index = next((index for index, row in KEYS.indexed(menu.forSale) if row and row[0] == offer.key), None)
        if index is None:
            raise Refusal(f"{offer.name} is sold out.")
        before = self._traces(menu, offer)
        menu.currentItemIndex = max(0, min(index, menu.forSale.Count - menu.forSaleButtons.Count))
        point = menu.forSaleButtons[index - menu.currentItemIndex].bounds.Center
        menu.receiveLeftClick(point.X, point.Y, True)
        return self._stow(menu) or self._traces(menu, offer) != before

    def buys(self, slot: int) -> bool:
        menu = _menu()
        item = Game1.player.Items[slot]
        self._stow(menu)
        shown = slot < menu.inventory.inventory.Count
        return item is not None and shown and not menu.readOnly and menu.highlightItemToSell(item)

    def sell(self, slot: int, *, whole: bool) -> None:
        """The stack in a slot, or one of it."""
        menu = _menu()
        point = menu.inventory.inventory[slot].bounds.Center
        (menu.receiveLeftClick if whole else menu.receiveRightClick)(point.X, point.Y, True)

    def close(self) -> None:
        """With nothing on the cursor only the coins' animation would hold it open, so this need not wait."""
        if isinstance(menu := Game1.activeClickableMenu, ShopMenu):
            self._stow(menu)
            menu.exitThisMenu(True)

    @staticmethod
    def _stow(menu: ShopMenu) -> bool:
        held = menu.heldItem
        if held is None:
            return False
        menu.heldItem = None
        give(cast(StardewValley.Item, held))
        return True

    def _traces(self, menu: ShopMenu, offer: Offer) -> tuple[int, ...]:
        """What a sale changes when it leaves nothing on the cursor: a recipe, an upgrade, or gamepad menus."""
        bag = Game1.player.Items
        bartered = bag.CountId(offer.barter.id) if offer.barter else 0
        return self.balance(offer.currency), bag.CountId(offer.id), bartered, Game1.player.QiGems, menu.forSale.Count

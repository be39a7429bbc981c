"""Marnie's animals."""

from StardewValley.Menus import PurchaseAnimalsMenu

from wheatstook.game import viewing
from wheatstook.game.menus.handler import Handler, handles


@handles(PurchaseAnimalsMenu)
class PurchaseAnimals(Handler[PurchaseAnimalsMenu]):
    def close(self, menu: PurchaseAnimalsMenu) -> str:
        """From the farm too, where Escape would only go back to the shop."""
        viewing.leave(menu, is_on_farm=menu.onFarm, go_back=menu.setUpForReturnToShopMenu)
        return ""

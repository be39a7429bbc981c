"""The night's earnings."""

from StardewValley.Menus import ShippingMenu

from wheatstook.game.menus.handler import Handler, class_name, click, handles
from wheatstook.model.screens import Screen, ScreenKind


@handles(ShippingMenu)
class Shipping(Handler[ShippingMenu]):
    def read(self, menu: ShippingMenu) -> Screen:
        return Screen(ScreenKind.SHIPPING, class_name(menu))

    def advance(self, menu: ShippingMenu) -> None:
        # It does the saving, so it must close itself.
        if menu.CanReceiveInput():
            menu.currentPage = -1
            click(menu, menu.okButton)

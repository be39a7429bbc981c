"""A note in the Community Center, and the page of one bundle."""

from StardewValley.Menus import JunimoNoteMenu

from wheatstook.game.menus.handler import Handler, class_name, handles
from wheatstook.model.bundles import AREAS
from wheatstook.model.screens import Control, Screen, ScreenKind


@handles(JunimoNoteMenu)
class JunimoNote(Handler[JunimoNoteMenu]):
    """The raccoon and the old JojaMart use this menu too, and theirs are left to clicks."""

    def read(self, menu: JunimoNoteMenu) -> Screen:
        if menu.whichArea not in AREAS:
            return super().read(menu)
        return Screen(ScreenKind.OTHER, class_name(menu), "Close it, and call donate to fill the bundles.")

    def controls(self, menu: JunimoNoteMenu) -> list[Control]:
        return [] if menu.whichArea in AREAS else super().controls(menu)

    def close(self, menu: JunimoNoteMenu) -> str:
        """Escape would only leave a bundle's page."""
        if menu.heldItem is None:
            menu.ReturnPartialDonations(False)
            menu.exitThisMenu(True)
        return ""

"""The museum's collection, and the menu that adds to it."""

from StardewValley import Game1, Utility
from StardewValley.Locations import LibraryMuseum
from StardewValley.Menus import MuseumMenu

from wheatstook.game.inventory import give
from wheatstook.game.menus.handler import click, opened
from wheatstook.model.geometry import TILE_PIXELS

OFF_SCREEN = 10_000


class Museum:
    def lacks(self, item_id: str) -> bool:
        """Whether it collects this item, and has none."""
        return item_id.startswith("(O)") and LibraryMuseum.IsItemSuitableForDonation(item_id, True)

    def pieces(self) -> int:
        return Game1.netWorldState.Value.MuseumPieces.Length

    def is_open(self) -> bool:
        return opened(MuseumMenu) is not None

    def takes_clicks(self) -> bool:
        menu = opened(MuseumMenu)
        return menu is not None and menu.state == MuseumMenu.placingInMuseumState and menu.fadeTimer <= 0

    def place(self, slot: int) -> None:
        """Put one from a slot of the bag on a free table. The cursor is left empty."""
        menu = opened(MuseumMenu)
        if menu is None or slot >= menu.inventory.inventory.Count:
            return
        spot = menu.Museum.getFreeDonationSpot()
        view = Game1.viewport
        x = Utility.ModifyCoordinateForUIScale((spot.X + 0.5) * TILE_PIXELS - view.X)
        y = Utility.ModifyCoordinateForUIScale((spot.Y + 0.5) * TILE_PIXELS - view.Y)
        click(menu, menu.inventory.inventory[slot])
        if menu.heldItem is None:
            return
        # A slot that lay over the table would take the click. For a player the menu slides away too.
        menu.movePosition(0, OFF_SCREEN)
        try:
            menu.receiveLeftClick(int(x), int(y), True)
        finally:
            menu.movePosition(0, -OFF_SCREEN)
            if (refused := menu.heldItem) is not None:
                menu.heldItem = None
                give(refused)
                menu.ReturnToDonatableItems()

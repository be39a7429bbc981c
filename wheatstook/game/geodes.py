"""Clint's anvil."""

from StardewValley import Game1, Utility
from StardewValley.Menus import GeodeMenu

from wheatstook.game.inventory import give, take_from
from wheatstook.game.menus.handler import click, opened
from wheatstook.model.outcome import Refusal


def _stow(menu: GeodeMenu) -> None:
    if (held := menu.heldItem) is not None:
        menu.heldItem = None
        give(held)


class Anvil:
    def takes(self, slot: int) -> bool:
        return Utility.IsGeode(Game1.player.Items[slot], False)

    def is_open(self) -> bool:
        return opened(GeodeMenu) is not None

    def is_busy(self) -> bool:
        menu = opened(GeodeMenu)
        return menu is not None and (menu.geodeAnimationTimer > 0 or menu.waitingForServerResponse)

    def put_on(self, slot: int) -> bool:
        """One of a stack, so that nothing stays on the cursor. Gives whether Clint has set to work."""
        if (menu := opened(GeodeMenu)) is None:
            raise Refusal("Clint's menu was closed.", "Call this again.")
        _stow(menu)
        menu.heldItem = take_from(Game1.player.Items, slot, 1)
        try:
            click(menu, menu.geodeSpot)
        finally:
            # The first golden coconut is taken from the cursor only once the host has answered.
            if not menu.waitingForServerResponse:
                _stow(menu)
        return self.is_busy()

    def close(self) -> None:
        """Not in the middle of a blow: the find reaches the bag only at its end (GeodeMenu.update)."""
        if (menu := opened(GeodeMenu)) is not None and not self.is_busy():
            _stow(menu)
            menu.exitThisMenu(True)

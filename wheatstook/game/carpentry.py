"""The carpenter's open menu. Each verb is a click, so the game applies its own rules."""

from StardewValley import Game1
from StardewValley.Menus import CarpenterMenu

from wheatstook.game import viewing
from wheatstook.game.buildings import price_of
from wheatstook.game.locks import LockRequest
from wheatstook.game.menus.handler import click, handler_of, opened
from wheatstook.model.buildings import Button, Price
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal


def _menu() -> CarpenterMenu:
    if (menu := opened(CarpenterMenu)) is None:
        raise Refusal("The carpenter's menu was closed.", "Call this again.")
    return menu


class Carpentry:
    def is_open(self) -> bool:
        return opened(CarpenterMenu) is not None

    def turn_to(self, blueprint: str) -> Price:
        """Open a building's page, and give the price on it."""
        menu = _menu()
        page = next((each for each in menu.Blueprints if each.Id == blueprint), None)
        if page is None:
            raise Refusal(f"The carpenter does not offer a {blueprint} now.")
        menu.SetNewActiveBlueprint(page.Index)
        return price_of(page.BuildCost, page.BuildMaterials)

    def press(self, button: Button) -> bool:
        """Gives whether the view is on its way to the farm."""
        menu = _menu()
        target = {"build": menu.okButton, "move": menu.moveButton, "demolish": menu.demolishButton}[button]
        if target.visible:
            click(menu, target)
        return menu.onFarm

    def shows_farm(self) -> bool:
        return viewing.is_viewing() and viewing.is_steady()

    def request_lock(self) -> LockRequest:
        """With it in hand the menu builds within the click, rather than wherever the mouse is some ticks later."""
        return LockRequest(Game1.player.team.buildLock)

    def click(self, tile: Tile) -> None:
        # The menu reads the last tick's mouse for some deeds, and this tick's for others.
        Game1.oldMouseState = Game1.input.GetMouseState()
        viewing.click_tile(_menu(), tile, (Game1.getMouseX(False), Game1.getMouseY(False)))

    def move(self, corner: Tile, target: Tile) -> None:
        """Lift and set down in one tick, since the menu cannot be left while it holds a building."""
        menu = _menu()
        self.click(corner)
        if (lifted := menu.buildingToMove) is None:
            raise Refusal("The game does not let this farmer move that building.")
        try:
            self.click(target)
        finally:
            lifted.isMoving = False
            menu.buildingToMove = None

    def is_leaving(self) -> bool:
        """After an order or a demolition, the menu shows the result and then goes back by itself."""
        menu = opened(CarpenterMenu)
        return menu is not None and menu.freeze

    def close(self) -> None:
        if (menu := opened(CarpenterMenu)) is not None:
            handler_of(menu).close(menu)

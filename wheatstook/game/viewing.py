"""Looking at the farm from a shop. The game's current location is then the farm, while the farmer stays in the shop."""

from collections.abc import Callable

from StardewValley import Game1
from StardewValley.Menus import IClickableMenu
from xTile.Dimensions import Rectangle

from wheatstook.model.geometry import TILE_PIXELS, Tile


def is_viewing() -> bool:
    return Game1.player.viewingLocation.Value is not None


def is_steady() -> bool:
    """Menus ignore clicks during a fade."""
    return not Game1.IsFading() and Game1.locationRequest is None


def click_tile(menu: IClickableMenu, tile: Tile, pointer: tuple[int, int] = (0, 0)) -> None:
    """Click a tile of the farm. `pointer` is the pixel of the window at which the menu takes the click to be.

    The mouse is the player's, so the view is slid under it, and back before anything is drawn.
    """
    view = Game1.viewport
    left = tile.x * TILE_PIXELS + TILE_PIXELS // 2 - pointer[0]
    top = tile.y * TILE_PIXELS + TILE_PIXELS // 2 - pointer[1]
    Game1.viewport = Rectangle(left, top, view.Width, view.Height)
    try:
        menu.receiveLeftClick(0, 0, True)
    finally:
        Game1.viewport = view


def leave(menu: IClickableMenu, *, is_on_farm: bool, go_back: Callable[[], None]) -> None:
    """Close a menu at once. The warp back to the shop restores the view, whether or not the menu is still open."""
    if is_viewing():
        if Game1.locationRequest is None:
            go_back()
    elif is_on_farm:
        # This drops the call that the fade to black would have ended with.
        Game1.globalFadeToClear()
    menu.exitThisMenu(True)

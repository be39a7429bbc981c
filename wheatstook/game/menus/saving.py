"""The game being saved."""

from StardewValley.Menus import SaveGameMenu

from wheatstook.game.menus.handler import Handler, class_name, handles
from wheatstook.model.screens import Screen, ScreenKind


@handles(SaveGameMenu)
class Saving(Handler[SaveGameMenu]):
    def read(self, menu: SaveGameMenu) -> Screen:
        return Screen(ScreenKind.PASSING, class_name(menu))

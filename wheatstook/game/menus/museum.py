"""Putting pieces on the museum's tables."""

from StardewValley.Menus import MuseumMenu

from wheatstook.game.menus.handler import Handler, class_name, handles
from wheatstook.model.screens import Control, Screen, ScreenKind


@handles(MuseumMenu)
class Donating(Handler[MuseumMenu]):
    def read(self, menu: MuseumMenu) -> Screen:
        if menu.state >= MuseumMenu.exitingState:
            return Screen(ScreenKind.PASSING, class_name(menu))
        return Screen(ScreenKind.OTHER, class_name(menu), "Close it, and call donate to give to the museum.")

    def controls(self, menu: MuseumMenu) -> list[Control]:
        return []

    def close(self, menu: MuseumMenu) -> str:
        """Only its own fade gives the view back to the farmer, and it ignores Escape while it fades in."""
        if menu.state >= MuseumMenu.exitingState:
            return ""
        if menu.readyToClose():
            menu.fadeTimer = 0
        return super().close(menu)

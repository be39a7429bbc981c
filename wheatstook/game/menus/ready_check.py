"""Waiting for the other players."""

from StardewValley import Game1
from StardewValley.Menus import ReadyCheckDialog

from wheatstook.game.menus.confirmation import cancel
from wheatstook.game.menus.handler import Handler, class_name, handles
from wheatstook.model.screens import Screen, ScreenKind


@handles(ReadyCheckDialog)
class ReadyCheck(Handler[ReadyCheckDialog]):
    def read(self, menu: ReadyCheckDialog) -> Screen:
        check = menu.checkName
        counts = f"{Game1.netReady.GetNumberReady(check)} of {Game1.netReady.GetNumberRequired(check)}"
        text = f"Waiting for the other players: {counts} are ready."
        return Screen(ScreenKind.WAITING, class_name(menu), text, topic=check)

    def close(self, menu: ReadyCheckDialog) -> str:
        """Stop waiting, if the game still allows it."""
        if menu.cancelButton.visible:
            cancel(menu)
        return ""

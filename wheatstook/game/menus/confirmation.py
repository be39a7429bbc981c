"""OK or Cancel."""

from StardewValley.Menus import ConfirmationDialog

from wheatstook.game.menus.handler import Handler, class_name, click, handles, plain
from wheatstook.game.reflection import CONFIRMATION_MESSAGE
from wheatstook.model.screens import Option, Screen, ScreenKind


@handles(ConfirmationDialog)
class Confirmation(Handler[ConfirmationDialog]):
    def read(self, menu: ConfirmationDialog) -> Screen:
        text = plain(str(CONFIRMATION_MESSAGE.find().GetValue(menu)))
        return Screen(ScreenKind.CONFIRMATION, class_name(menu), text, options=(Option("OK"), Option("Cancel")))

    def choose(self, menu: ConfirmationDialog, index: int) -> bool:
        click(menu, menu.cancelButton if index else menu.okButton)
        return True

"""OK or Cancel."""

from Microsoft.Xna.Framework.Input import Keys
from StardewValley.Menus import ConfirmationDialog

from wheatstook.game.menus.handler import Handler, class_name, click, handles, plain
from wheatstook.game.reflection import CONFIRMATION_MESSAGE
from wheatstook.model.screens import Option, Screen, ScreenKind


def cancel(menu: ConfirmationDialog) -> None:
    """By its key, since the button ignores clicks for the first 300 ms."""
    menu.receiveKeyPress(Keys.N)


@handles(ConfirmationDialog)
class Confirmation(Handler[ConfirmationDialog]):
    def read(self, menu: ConfirmationDialog) -> Screen:
        text = plain(str(CONFIRMATION_MESSAGE.find().GetValue(menu)))
        return Screen(ScreenKind.CONFIRMATION, class_name(menu), text, options=(Option("OK"), Option("Cancel")))

    def choose(self, menu: ConfirmationDialog, index: int) -> bool:
        if index:
            cancel(menu)
        else:
            click(menu, menu.okButton)
        return True

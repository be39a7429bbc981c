"""A name for an animal or a child."""

from StardewValley import Dialogue
from StardewValley.Menus import NamingMenu

from wheatstook.game.menus.handler import Handler, class_name, handles
from wheatstook.model.screens import Screen, ScreenKind


@handles(NamingMenu)
class Naming(Handler[NamingMenu]):
    def read(self, menu: NamingMenu) -> Screen:
        suggestion = f" The game suggests {menu.textBox.Text}." if menu.textBox.Text else ""
        return Screen(ScreenKind.NAMING, class_name(menu), f"A name is wanted.{suggestion}")

    def advance(self, menu: NamingMenu) -> None:
        # For a child the box starts empty, and an empty name is ignored (BirthingEvent.tickUpdate).
        self.enter(menu, menu.textBox.Text or Dialogue.randomName())

    def enter(self, menu: NamingMenu, text: str) -> str:
        menu.textBox.Text = text
        # The box cuts a long name to fit.
        taken = menu.textBox.Text
        menu.textBoxEnter(menu.textBox)
        return taken

    def close(self, menu: NamingMenu) -> str:
        self.advance(menu)
        return ""

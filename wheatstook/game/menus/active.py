"""The open menu, the cutscene and the night. Each verb acts as a click would, so the game may ignore it."""

from Microsoft.Xna.Framework.Input import Keys
from StardewValley import Game1
from StardewValley.Menus import LevelUpMenu, MenuWithInventory
from System import Enum

from wheatstook.game.menus.handler import HANDLERS, handler_of, opened, topmost
from wheatstook.game.menus.letter import open_letter
from wheatstook.model.screens import Control, Cutscene, Letter, Screen

# Now, so that the handlers' bulk reads compile on the network thread.
HANDLERS.load()


class Menus:
    def screen(self) -> Screen | None:
        menu = topmost()
        return None if menu is None else handler_of(menu).read(menu)

    def letter(self) -> Letter | None:
        return open_letter()

    def cutscene(self) -> Cutscene | None:
        event = Game1.CurrentEvent
        if event is None or event.isFestival:
            return None
        return Cutscene(event.skippable and not event.skipped, event.playerControlSequence)

    def is_night(self) -> bool:
        """From the fade at bedtime until the last of the night's menus has closed."""
        return Game1.newDay or self.date_has_turned()

    def date_has_turned(self) -> bool:
        """Whether the night is past its overnight calculation, so that the clock already shows the next day."""
        return Game1.showingEndOfNightStuff or Game1.farmEvent is not None

    def has_passed_out(self) -> bool:
        return Game1.player.passedOut

    def is_minigame(self) -> bool:
        return Game1.currentMinigame is not None

    def ticks(self) -> int:
        return Game1.ticks

    def time_passes(self) -> bool:
        """False while a menu or a cutscene pauses the world."""
        return Game1.shouldTimePass(False)

    def advance(self) -> None:
        """Go on from a screen that offers no choice, once it takes input."""
        if (menu := topmost()) is not None:
            handler_of(menu).advance(menu)

    def choose(self, index: int) -> bool:
        """Pick one of the screen's options. False while the menu takes no input."""
        menu = topmost()
        return menu is not None and handler_of(menu).choose(menu, index)

    def enter(self, text: str) -> str:
        """Type into the menu's box and confirm. Gives what the box took."""
        menu = topmost()
        return "" if menu is None else handler_of(menu).enter(menu, text)

    def close(self) -> str:
        """Leave the menu as Escape would. Gives anything that the player should be told."""
        menu = topmost()
        return "" if menu is None else handler_of(menu).close(menu)

    def controls(self) -> list[Control]:
        """The buttons and slots of the open menu."""
        menu = topmost()
        return [] if menu is None else handler_of(menu).controls(menu)

    def click(self, control: Control) -> None:
        """Point, press and let go, since a menu may act on any of the three."""
        if (menu := topmost()) is None:
            return
        menu.performHoverAction(control.x, control.y)
        menu.receiveLeftClick(control.x, control.y, True)
        if topmost() == menu:
            menu.releaseLeftClick(control.x, control.y)

    def on_cursor(self) -> str:
        """What a click has picked up, such as `3 Leek`, where the menu tells."""
        menu = opened(MenuWithInventory)
        item = None if menu is None else menu.heldItem
        return "" if item is None else f"{item.Stack} {item.DisplayName}"

    def knows_key(self, key: str) -> bool:
        return _key(key) is not None

    def press(self, key: str) -> None:
        """Give the open menu a key, by its name in `Keys`."""
        if (pressed := _key(key)) is not None and (menu := topmost()) is not None:
            menu.receiveKeyPress(pressed)

    def skip_cutscene(self) -> None:
        """Mirrors Event.receiveMouseClick."""
        event = Game1.CurrentEvent
        if event is not None and event.skippable and not event.skipped:
            event.skipped = True
            event.skipEvent()
            Game1.freezeControls = False

    def new_levels(self) -> tuple[tuple[int, int], ...]:
        """The skills and levels that tonight will celebrate, in order."""
        return tuple((level.X, level.Y) for level in Game1.player.newLevels)

    def professions(self) -> frozenset[int]:
        return frozenset(Game1.player.professions)

    def profession_name(self, number: int) -> str:
        return LevelUpMenu.getProfessionTitleFromNumber(number)


def _key(name: str) -> Keys | None:
    wanted = f"d{name}" if name.isdecimal() else name.casefold()
    return next((Enum.Parse(Keys, each) for each in Enum.GetNames(Keys) if each.casefold() == wanted), None)

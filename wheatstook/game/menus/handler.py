"""What a menu's handler can do, and the table of handlers."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from Microsoft.Xna.Framework.Input import Keys
from StardewValley import Game1
from StardewValley.Menus import ClickableComponent, IClickableMenu

from wheatstook.game.menus.controls import controls_of
from wheatstook.model.screens import Control, Screen, ScreenKind
from wheatstook.registry import Registry

Menu = TypeVar("Menu", bound=IClickableMenu)


class Handler(Generic[Menu]):
    """Deals with any menu. A subclass overrides what differs for one class of menu, and keeps no state.

    Each verb acts as a click would, so the game may ignore it.
    """

    def read(self, menu: Menu) -> Screen:
        """It runs on every tick that the menu is open, so keep it cheap."""
        return Screen(ScreenKind.OTHER, class_name(menu), is_unknown=True)

    def controls(self, menu: Menu) -> list[Control]:
        """What a client may click while the screen is of the kind OTHER."""
        return controls_of(menu)

    def advance(self, menu: Menu) -> None:
        """Go on from a screen that offers no choice, once it takes input."""

    def choose(self, menu: Menu, index: int) -> bool:
        """Pick one of the screen's options. False while the menu takes no input."""
        return False

    def enter(self, menu: Menu, text: str) -> str:
        """Type into the menu's box and confirm. Gives what the box took."""
        return ""

    def close(self, menu: Menu) -> str:
        """Leave as Escape would. Gives anything that the player should be told."""
        menu.receiveKeyPress(Keys.Escape)
        return ""


HANDLERS: Registry[type, Handler[Any]] = Registry("menu handlers", "wheatstook.game.menus")
ANY_MENU: Handler[IClickableMenu] = Handler()


def handles(kind: type[Menu]) -> Callable[[type[Handler[Menu]]], type[Handler[Menu]]]:
    """Register a handler for a class of menu, and for its subclasses that have none of their own."""

    def register(handler: type[Handler[Menu]]) -> type[Handler[Menu]]:
        HANDLERS.add(kind, handler())
        return handler

    return register


def handler_of(menu: IClickableMenu) -> Handler[IClickableMenu]:
    return next((HANDLERS[kind] for kind in type(menu).__mro__ if kind in HANDLERS), ANY_MENU)


def topmost() -> IClickableMenu | None:
    """The menu that gets the input: the open one, or the innermost of those that it has opened over itself."""
    menu = Game1.activeClickableMenu
    while menu is not None and (child := menu.GetChildMenu()) is not None:
        menu = child
    return menu


def opened(kind: type[Menu]) -> Menu | None:
    """The open menu of this class, even if another lies over it."""
    menu = Game1.activeClickableMenu
    while menu is not None and not isinstance(menu, kind):
        menu = menu.GetChildMenu()
    return menu


def class_name(menu: IClickableMenu) -> str:
    return menu.GetType().Name


def click(menu: IClickableMenu, button: ClickableComponent) -> None:
    centre = button.bounds.Center
    menu.receiveLeftClick(centre.X, centre.Y, True)


def plain(text: str) -> str:
    """One line. The game writes a line break as ^."""
    return " ".join(text.replace("^", " ").split())

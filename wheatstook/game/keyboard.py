"""The player's own input: key bindings, movement keys and typing."""

import string
from collections.abc import Callable
from contextlib import suppress

from Microsoft.Xna.Framework import Color
from StardewModdingAPI import Context, IModHelper, SButton
from StardewModdingAPI.Events import ButtonPressedEventArgs, MouseWheelScrolledEventArgs
from StardewModdingAPI.Utilities import KeybindList
from StardewValley import Game1
from StardewValley.Menus import TextBox
from System import Array
from WheatStook.Bridge import Buttons

_CONTROLS = (SButton.LeftControl, SButton.RightControl, SButton.LeftWindows, SButton.RightWindows)
_SHIFTS = (SButton.LeftShift, SButton.RightShift)
_MODIFIERS = (*_CONTROLS, *_SHIFTS, SButton.LeftAlt, SButton.RightAlt)
_STICK = ("DPad", "LeftThumbstick")
_TYPING_KEYS = (
    *string.ascii_uppercase,
    *(f"{row}{digit}" for row in ("D", "NumPad") for digit in range(10)),
    *(f"Oem{name}" for name in ("Semicolon", "Plus", "Comma", "Minus", "Period", "Question", "Quotes", "Pipe")),
    *("OemOpenBrackets", "OemCloseBrackets", "OemBackslash", "Space", "Back", "Enter", "Tab", "Delete"),
)


def parse_binding(text: str) -> KeybindList:
    """A binding in SMAPI's notation, such as `LeftShift + F2, ControllerBack`. Raises ValueError."""
    _, binding, errors = KeybindList.TryParse(text)
    if binding is None:
        raise ValueError("; ".join(errors))
    return binding


def menu_is_open() -> bool:
    return Game1.activeClickableMenu is not None or Game1.currentMinigame is not None


def other_text_box_is_active() -> bool:
    return Game1.keyboardDispatcher.Subscriber is not None


class Keys:
    """Tells `on_press` of each press: the button's name, and the binding that it completes or None."""

    def __init__(self, helper: IModHelper, on_press: Callable[[str, str | None], None]) -> None:
        self._input = helper.Input
        self._on_press = on_press
        self._bindings: dict[str, KeybindList] = {}
        self._button = SButton.Escape
        self._bound_tick = -1
        self._movement_down: dict[str, SButton] = {}
        # Unlike ButtonsChanged, this costs nothing while a key is merely held.
        helper.Events.Input.ButtonPressed += self._pressed

    def bind(self, name: str, text: str) -> None:
        """Raises ValueError, and keeps the earlier binding, when the text names no button."""
        self._bindings[name] = parse_binding(text)

    def describe(self, name: str) -> str:
        return self._bindings[name].ToString().replace("OemTilde", "`")

    def swallow(self) -> None:
        """Keep the press being reported from the game, unless a paste or a chord needs it."""
        pasting = self._button == SButton.V and any(map(self._input.IsDown, _CONTROLS))
        if not pasting and self._button not in _MODIFIERS:
            self._input.Suppress(self._button)

    def is_movement(self) -> bool:
        """Whether the press being reported would move the farmer."""
        options = Game1.options
        directions = (options.moveUpButton, options.moveRightButton, options.moveDownButton, options.moveLeftButton)
        keys = {str(button.key) for direction in directions for button in direction}
        return str(self._button) in keys or str(self._button).startswith(_STICK)

    def is_walking(self) -> bool:
        """Whether a movement key is still down, however long ago it was pressed."""
        self._movement_down = {
            name: button for name, button in self._movement_down.items() if self._input.IsDown(button)
        }
        return bool(self._movement_down)

    def _pressed(self, _: object, arguments: ButtonPressedEventArgs) -> None:
        if Context.ScreenId != 0:
            return
        self._button = arguments.Button
        if self.is_movement():
            self._movement_down[str(self._button)] = self._button
        name = next((name for name, binding in self._bindings.items() if binding.JustPressed()), None)
        if name is not None:
            # Both keys of a chord may go down in one tick.
            if self._bound_tick == Game1.ticks:
                self.swallow()
                return
            self._bound_tick = Game1.ticks
        self._on_press(str(self._button), name)


class Typing:
    """The game's text box, used without a menu so that the AI's farmer can go on working."""

    def __init__(self, helper: IModHelper, on_enter: Callable[[], None], on_wheel: Callable[[int], None]) -> None:
        self._helper = helper
        self._on_enter = on_enter
        self._on_wheel = on_wheel
        self._box: TextBox | None = None
        self._keys = Array[SButton]([parse_binding(name).Keybinds[0].Buttons[0] for name in _TYPING_KEYS])

    @property
    def is_active(self) -> bool:
        return self._box is not None

    @property
    def text(self) -> str:
        return self._box.Text if self._box is not None else ""

    def clear(self) -> None:
        if self._box is not None:
            self._box.Text = ""

    def begin(self, text: str) -> None:
        box = TextBox(None, None, Game1.smallFont, Color.White)
        box.limitWidth = False
        box.Text = text
        box.OnEnterPressed += self._entered
        box.OnBackspacePressed += self._erased
        box.Selected = True
        self._box = box
        self._helper.Events.Input.MouseWheelScrolled += self._scrolled

    def end(self) -> None:
        if self._box is not None:
            self._box.Selected = False
            self._box = None
            self._helper.Events.Input.MouseWheelScrolled -= self._scrolled

    def keep(self) -> bool:
        """Hold the keyboard through the next tick. False once another text box has taken it."""
        box = self._box
        buttons = self._helper.Input
        if box is None or (not box.Selected and other_text_box_is_active()):
            return False
        # Game1.UpdateOther deselects any text box on each tick without a menu.
        box.Selected = True
        # A key suppressed ahead of its press reaches neither the game nor other mods' shortcuts, and its text still
        # arrives. Afterwards would be too late: in co-op, SMAPI raises no event for the game's chat key.
        if not any(map(buttons.IsDown, _CONTROLS)):
            Buttons.Suppress(buttons, self._keys)
        if any(map(buttons.IsDown, _SHIFTS)):
            buttons.Suppress(SButton.OemTilde)
        return True

    def _entered(self, _: TextBox) -> None:
        self._on_enter()

    def _erased(self, box: TextBox) -> None:
        # TextBox.RecieveCommandInput would leave half of an emoji's surrogate pair.
        box.Text = box.Text[:-1]

    def _scrolled(self, _: object, arguments: MouseWheelScrolledEventArgs) -> None:
        if Context.ScreenId == 0:
            self._on_wheel(1 if arguments.Delta > 0 else -1)
            # Early versions of SMAPI 4 lack this, and there the wheel also changes the held item.
            with suppress(AttributeError):
                self._helper.Input.SuppressScrollWheel()

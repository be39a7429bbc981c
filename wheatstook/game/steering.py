"""Walking by the game's input hook, which takes the keyboard's code path, with or without focus."""

from functools import cached_property

from StardewValley import Game1
from System.Reflection import FieldInfo
from WheatStook.Bridge import InputHook

from wheatstook.game.reflection import INPUT_SIMULATOR
from wheatstook.model.geometry import Direction

NO_KEY = -1


class Steering:
    def __init__(self) -> None:
        self._hook = InputHook()
        self._is_hooked = False

    @cached_property
    def _slot(self) -> FieldInfo:
        return INPUT_SIMULATOR.find()

    def position(self) -> tuple[int, int]:
        """The centre of the farmer's box, in pixels."""
        pixel = Game1.player.StandingPixel
        return pixel.X, pixel.Y

    def speed(self) -> float:
        """Pixels per tick."""
        return Game1.player.getMovementSpeed()

    def hold(self, direction: Direction | None) -> None:
        """Call on every tick: the game empties the slot while Escape is down."""
        if Game1.IsChatting:
            # The game skips its movement code then, and would keep the last direction.
            Game1.player.movementDirections.Clear()
        self._hook.Direction = NO_KEY if direction is None else direction.value
        self._slot.SetValue(None, self._hook)
        self._is_hooked = True

    def release(self) -> None:
        """Unfocused, the last direction stays in force unless the farmer is halted."""
        self._hook.Direction = NO_KEY
        if self._is_hooked and self._hook.Equals(self._slot.GetValue(None)):
            self._slot.SetValue(None, None)
        self._is_hooked = False
        player = Game1.player
        if player is not None and player.movementDirections.Count:
            player.Halt()

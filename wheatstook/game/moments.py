"""The game's events that the companion remarks on."""

from collections.abc import Callable

from StardewModdingAPI import Context, IModHelper
from StardewModdingAPI.Events import DayStartedEventArgs, InventoryChangedEventArgs

from wheatstook.model.chat import Received


def on_morning(helper: IModHelper, callback: Callable[[], None]) -> None:
    """Call back when a day starts, which is after the night's menus and on loading a save."""

    def started(_: object, __: DayStartedEventArgs) -> None:
        if Context.ScreenId == 0:
            callback()

    helper.Events.GameLoop.DayStarted += started


class NewItems:
    """Reports each new stack in the bag. SMAPI gathers the changes only while a mod listens, so this can stop."""

    def __init__(self, helper: IModHelper, callback: Callable[[Received], None]) -> None:
        self._events = helper.Events.Player
        self._callback = callback
        self._listening = False

    def listen(self, wanted: bool) -> None:
        if wanted and not self._listening:
            self._events.InventoryChanged += self._changed
        elif self._listening and not wanted:
            self._events.InventoryChanged -= self._changed
        self._listening = wanted

    def _changed(self, _: object, arguments: InventoryChangedEventArgs) -> None:
        if Context.ScreenId == 0 and arguments.IsLocalPlayer:
            for item in arguments.Added:
                self._callback(Received(item.Name, item.DisplayName, item.Stack))

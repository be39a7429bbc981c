"""What the player's keys do: the four bindings, the open panel's keys, and taking the farmer back."""

import logging
from typing import TYPE_CHECKING

from wheatstook.companion import phrases
from wheatstook.companion.context import Shared
from wheatstook.companion.conversation import Conversation
from wheatstook.companion.layout import Tone
from wheatstook.config import FIELDS, KEYS
from wheatstook.executor.threads import Threads
from wheatstook.game import keyboard

if TYPE_CHECKING:
    from StardewModdingAPI import IModHelper

logger = logging.getLogger(__name__)
# The stop key comes first, so that it wins when two settings name the same key.
BINDINGS = {
    "stop": "keybind_stop",
    "panel": "keybind_chat_panel",
    "toggle": "keybind_bridge_toggle",
    "help": "keybind_help",
}


class Controls:
    def __init__(self, shared: Shared, helper: "IModHelper", threads: Threads, conversation: Conversation) -> None:
        self._shared = shared
        self._conversation = conversation
        self._panel = conversation.panel
        self._keys = keyboard.Keys(helper, threads.guarded(self._pressed))
        self.problems: list[str] = []
        """What is wrong with the bindings in the settings."""
        self.bind()

    def bind(self) -> None:
        """Take the bindings from the settings. One that names no button is put back to its default."""
        self.problems = []
        for name, setting in BINDINGS.items():
            try:
                self._keys.bind(name, dict(self._shared.config)[setting])
            except ValueError as error:
                default = FIELDS[setting].default
                self._keys.bind(name, default)
                self._shared.config = self._shared.config.changed({setting: default})
                self.problems.append(f"config.json: {KEYS[setting]}: {error}. The default, {default}, is used.")
                logger.warning("%s", self.problems[-1])
        self._conversation.key_names = {name: self._keys.describe(name) for name in BINDINGS}

    def player_is_walking(self) -> bool:
        return self._keys.is_walking()

    def _pressed(self, button: str, binding: str | None) -> None:
        if not self._shared.status.world_ready:
            return
        if self._panel.is_open:
            self._keys.swallow()
            if binding == "panel" or button in ("Escape", "ControllerB"):
                self._panel.close()
            elif button in ("PageUp", "PageDown"):
                self._panel.turn_page(1 if button == "PageUp" else -1)
            elif binding:
                self._run(binding)
        elif binding and self._is_free_for(binding):
            self._keys.swallow()
            self._run(binding)
        else:
            self._take_back()

    def _is_free_for(self, binding: str) -> bool:
        if binding in ("panel", "help") and keyboard.menu_is_open():
            return False
        return not keyboard.other_text_box_is_active()

    def _run(self, binding: str) -> None:
        if binding == "stop":
            self._conversation.toggle_stop()
        elif binding == "toggle":
            self._conversation.toggle_forwarding()
        else:
            self._panel.open()
        if binding == "help":
            for line in phrases.HELP:
                self._panel.add(line.fill(**self._conversation.key_names), Tone.NOTICE)

    def _take_back(self) -> None:
        jobs = self._shared.jobs
        walks = not jobs.farmer_is_idle and self._keys.is_movement() and not keyboard.menu_is_open()
        jobs.yield_to_player("The player pressed a movement key and took over." if walks else None)

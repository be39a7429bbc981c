"""The settings as a page of Generic Mod Config Menu."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from wheatstook.companion.context import Shared
from wheatstook.companion.setting_groups import GROUPS
from wheatstook.config import FIELDS, KEYS, SECRETS, ConfigError, bounds, checked, choices, save_config
from wheatstook.executor.threads import Threads
from wheatstook.files import FileError
from wheatstook.game.config_menu import ConfigMenu, Option
from wheatstook.languages import phrase

if TYPE_CHECKING:
    from WheatStook.Bridge import Host

logger = logging.getLogger(__name__)
HIDDEN = "********"
"""Stands for a token, since players stream their screens."""
LEFT_TO_THE_FILE = ("compat_overrides", "mode")


class SettingsPage:
    def __init__(
        self, shared: Shared, threads: Threads, on_saved: Callable[[], None], on_trouble: Callable[[str], None]
    ) -> None:
        self._shared = shared
        self._threads = threads
        self._on_saved = on_saved
        self._on_trouble = on_trouble
        self._edits: dict[str, object] = {}
        self._file_turn = asyncio.Lock()

    def register(self, host: "Host") -> None:
        """Add the page, if that mod is installed and takes our calls."""
        menu = None
        try:
            if menu := ConfigMenu.find(host.Helper, host.Manifest):
                menu.register(self._threads.guarded(self._reset), self._threads.guarded(self._save))
                for group, names in GROUPS.items():
                    menu.add_title(partial(self._translated, "setting_groups", group))
                    for name in names:
                        if name not in LEFT_TO_THE_FILE:
                            self._add(menu, name)
        except Exception:
            logger.warning("This version of Generic Mod Config Menu is not supported. Edit config.json instead.")
            logger.debug("The cause:", exc_info=True)
            with suppress(Exception):
                if menu:
                    menu.unregister()

    def _add(self, menu: ConfigMenu, name: str) -> None:
        label = partial(self._translated, "setting_labels", name)
        tooltip = partial(self._translated, "setting_explanations", name)
        option = Option(KEYS[name], label, tooltip, partial(self._get, name), partial(self._set, name))
        if name.startswith("keybind_"):
            menu.add_keys(option)
        elif FIELDS[name].annotation is bool:
            menu.add_switch(option)
        elif limits := bounds(name):
            low, high = limits
            menu.add_number(option, None if name.endswith("_port") else (low, high, 1 if high < 100 else 5))
        else:
            menu.add_text(option, choices(name))

    def _get(self, name: str) -> object:
        value = self._edits.get(name, dict(self._shared.config)[name])
        if name in SECRETS and value:
            return HIDDEN
        return ", ".join(value) if isinstance(value, tuple) else value

    def _set(self, name: str, value: object) -> None:
        # The menu sets every option on saving. Only what changed is written.
        if value == self._get(name):
            return
        if isinstance(FIELDS[name].default, tuple):
            value = str(value).replace("，", " ").replace(",", " ").split()
        self._edits[name] = str(value).lstrip("*") if name in SECRETS else value

    def _reset(self) -> None:
        # The menu saves right after this. A token cannot be read off the page, so it is kept.
        self._edits = {name: FIELDS[name].default for name in FIELDS.keys() - SECRETS - {*LEFT_TO_THE_FILE}}

    def _save(self) -> None:
        edits, self._edits = self._edits, {}
        accepted = {}
        for name, value in edits.items():
            try:
                accepted[name] = checked(name, value)
            except ConfigError as error:
                self._complain(f"{error} It is unchanged.")
        if accepted:
            self._shared.config = self._shared.config.changed(accepted)
            self._on_saved()
            self._threads.to_network(partial(self._write, accepted))

    async def _write(self, changes: dict[str, object]) -> None:
        async with self._file_turn:
            try:
                await asyncio.to_thread(save_config, self._shared.folder, changes)
            except FileError as error:
                self._threads.to_game(self._complain, f"{error} The new settings last until you quit.")

    def _complain(self, problem: str) -> None:
        logger.warning("%s", problem)
        self._on_trouble(problem)

    def _translated(self, section: str, name: str) -> str:
        return phrase(section, name).pick(self._shared.game.chat.language())

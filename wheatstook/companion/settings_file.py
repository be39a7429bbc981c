"""Keeps config.json and the settings in use in step."""

import asyncio
import logging
from collections.abc import Callable, Mapping

from wheatstook.companion.context import Shared
from wheatstook.config import FILE_NAME, KEYS, MODEL_SETTINGS, Config, load_config, save_config
from wheatstook.executor.threads import Threads
from wheatstook.files import FileError

logger = logging.getLogger(__name__)
POLL_SECONDS = 1


class SettingsFile:
    """Its coroutines run on the network thread, and its callbacks on the game's."""

    def __init__(
        self, shared: Shared, threads: Threads, on_changed: Callable[[], None], on_trouble: Callable[[str], None]
    ) -> None:
        self._shared = shared
        self._threads = threads
        self._on_changed = on_changed
        self._on_trouble = on_trouble
        self._last_read = shared.config
        self._turn = asyncio.Lock()

    async def write(self, changes: Mapping[str, object]) -> None:
        async with self._turn:
            try:
                await asyncio.to_thread(save_config, self._shared.folder, changes)
            except FileError as error:
                self._threads.to_game(self.complain, f"{error} The new settings last until you quit.")
            else:
                self._last_read = self._last_read.changed(changes)

    async def watch(self) -> None:
        """Follow edits to the model's settings, so that mending a key needs no restart. Never returns."""
        stamp = self._stamp()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            before = stamp
            stamp = self._stamp()
            if stamp and stamp != before:
                async with self._turn:
                    self._adopt(*await asyncio.to_thread(load_config, self._shared.folder))

    def complain(self, problem: str) -> None:
        logger.warning("%s", problem)
        self._on_trouble(problem)

    def _adopt(self, saved: Config, problems: list[str]) -> None:
        if saved.unreadable:
            self._threads.to_game(self.complain, f"{saved.unreadable} The settings in use are unchanged.")
            return
        before = self._last_read
        self._last_read = saved
        if before.unreadable:
            self._threads.to_game(self._replace, saved)
        elif edited := [name for name in MODEL_SETTINGS if getattr(saved, name) != getattr(before, name)]:
            self._threads.to_game(self._change, {name: getattr(saved, name) for name in edited})
        for problem in problems:
            if any(KEYS[name] in problem for name in MODEL_SETTINGS):
                self._threads.to_game(self.complain, problem)

    def _replace(self, config: Config) -> None:
        self._shared.config = config
        self._on_changed()

    def _change(self, changes: Mapping[str, object]) -> None:
        self._replace(self._shared.config.changed(changes))

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = (self._shared.folder / FILE_NAME).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

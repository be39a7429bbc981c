"""Python's logging, written to SMAPI's log."""

import logging
from collections import deque
from collections.abc import Callable

from StardewModdingAPI import IMonitor, LogLevel

KEPT_LINES = 1000
LEVELS = (
    (logging.ERROR, LogLevel.Error),
    (logging.WARNING, LogLevel.Warn),
    (logging.INFO, LogLevel.Info),
    (logging.NOTSET, LogLevel.Trace),
)


class GameLog(logging.Handler):
    """Takes records from any thread and writes them from the game's."""

    def __init__(self, monitor: IMonitor, wake: Callable[[], None]) -> None:
        super().__init__()
        self._monitor = monitor
        self._wake = wake
        self._pending: deque[tuple[int, str]] = deque(maxlen=KEPT_LINES)
        logging.getLogger().addHandler(self)
        logging.getLogger("wheatstook").setLevel(logging.DEBUG)

    def emit(self, record: logging.LogRecord) -> None:
        self._pending.append((record.levelno, self.format(record)))
        self._wake()

    def write_pending(self) -> None:
        while self._pending:
            number, text = self._pending.popleft()
            level = next(level for least, level in LEVELS if number >= least)
            self._monitor.Log(text.encode(errors="replace").decode(), level)

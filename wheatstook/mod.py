"""What the loader calls. It returns at once, and the slow imports happen on the network thread."""

import ctypes
import gc
import logging
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from pathlib import Path
from typing import TYPE_CHECKING

from wheatstook.frames import never_preempt, turns
from wheatstook.game.log import GameLog

if TYPE_CHECKING:
    from WheatStook.Bridge import Host

    from wheatstook.runtime import Runtime

logger = logging.getLogger(__name__)
SWITCH_INTERVAL = 0.0002
"""pythonnet drops the GIL on every .NET call, and the game thread waits up to this long to get it back."""
QUIT_SECONDS = 1.0


class Mod:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._folder = Path(host.Helper.DirectoryPath)
        self._wake_flag = ctypes.c_int.from_address(host.WakeAddress)
        self._log = GameLog(host.Monitor, self._wake)
        self._assemble: Callable[[], Runtime] | None = None
        self._assembled: Future[Runtime] = Future()
        self._runtime: Runtime | None = None
        self._first_tick = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="WheatStook network", daemon=True)
        self._thread.start()
        self._wake()

    def tick(self) -> None:
        with turns:
            self._tick()

    def _tick(self) -> None:
        self._wake_flag.value = 0
        if self._runtime:
            if self._runtime.tick():
                self._wake()
        elif not self._first_tick.is_set():
            self._first_tick.set()
        elif self._assemble:
            assemble = self._assemble
            self._assemble = None
            try:
                self._runtime = assemble()
                self._assembled.set_result(self._runtime)
            except Exception as error:
                self._assembled.set_exception(error)
        self._log.write_pending()

    def shutdown(self) -> None:
        self._assembled.cancel()
        self._first_tick.set()
        if self._runtime:
            self._runtime.close()
        self._thread.join(QUIT_SECONDS)
        self._log.write_pending()

    def _wake(self) -> None:
        self._wake_flag.value = 1

    def _serve(self) -> None:
        never_preempt()
        # By then the other mods have patched the game. A bulk read that was compiled earlier could inline a small
        # method of the game's, and never see its patch.
        self._first_tick.wait()
        if self._assembled.cancelled():
            return
        try:
            from wheatstook.game.members import actions_to_disable

            actions_to_disable(self._folder)
            from wheatstook import runtime

            config = runtime.prepare(self._folder)
            # A full collection over everything imported would take several frames.
            gc.freeze()
            gc.callbacks.append(turns.before_collection)
            self._assemble = lambda: runtime.Runtime(self._host, self._folder, config, self._wake)
            self._wake()
            self._assembled.result().serve()
        except CancelledError:
            return
        except Exception:
            logger.exception("WheatStook stopped, and the game plays on without it. Run its doctor, or reinstall it.")


def start(host: "Host") -> Mod:
    sys.setswitchinterval(SWITCH_INTERVAL)
    return Mod(host)

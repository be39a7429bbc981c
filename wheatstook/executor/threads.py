"""Passing work between the game thread and the network thread."""

import asyncio
import functools
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import ParamSpec

from wheatstook.executor import faults
from wheatstook.executor.ticket import promise

Arguments = ParamSpec("Arguments")
Work = Callable[[], Coroutine[object, object, None]]


class Threads:
    """Passes work between the game thread, which must never wait, and the network thread."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._for_game: deque[Callable[[], None]] = deque()
        self._loop: Future[asyncio.AbstractEventLoop] = promise()
        self._tasks: set[asyncio.Task[None]] = set()

    def attach(self) -> None:
        """Make the running loop the network thread's. Work sent earlier starts now."""
        self._loop.set_result(asyncio.get_running_loop())

    def to_network(self, work: Work) -> None:
        self._loop.add_done_callback(lambda loop: loop.result().call_soon_threadsafe(self._start, work))

    def to_game(
        self, function: Callable[Arguments, None], *positional: Arguments.args, **named: Arguments.kwargs
    ) -> None:
        self._for_game.append(functools.partial(function, *positional, **named))
        self._wake()

    @property
    def has_pending(self) -> bool:
        return bool(self._for_game)

    def run_pending(self) -> None:
        """Do, on the game thread, what was sent to it."""
        while self._for_game:
            self._for_game.popleft()()

    def guarded(self, handler: Callable[Arguments, None]) -> Callable[Arguments, None]:
        """A handler for the game to call: its errors are logged once, and the mod's tick follows it."""

        def guard(*positional: Arguments.args, **named: Arguments.kwargs) -> None:
            self._wake()
            try:
                handler(*positional, **named)
            except Exception as error:
                faults.report(handler.__qualname__, error)

        return guard

    def _start(self, work: Work) -> None:
        async def run() -> None:
            try:
                await work()
            except Exception as error:
                faults.report("The companion", error)

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

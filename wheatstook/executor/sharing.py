"""Lets many clients that want the same thing cost the game no more than one."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class SharedRead(Generic[Value]):
    """One read runs at a time, and everyone who asks meanwhile shares the next. So nobody gets an older answer."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._next: asyncio.Task[Value] | None = None

    async def fresh(self, read: Callable[[], Awaitable[Value]]) -> Value:
        if self._next is None:
            self._next = asyncio.create_task(self._run(read))
            # Its error needs no log line if every caller has given up.
            self._next.add_done_callback(lambda task: task.cancelled() or task.exception())
        return await asyncio.shield(self._next)

    async def _run(self, read: Callable[[], Awaitable[Value]]) -> Value:
        async with self._lock:
            self._next = None
            return await read()

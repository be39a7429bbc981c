"""One submitted action, as both threads see it."""

import asyncio
import itertools
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from time import perf_counter
from typing import TypeVar

from wheatstook.model.outcome import Outcome

Value = TypeVar("Value")
_numbers = itertools.count(1)


def promise() -> Future[Value]:
    """A future that a waiter who gives up cannot cancel, since the job goes on regardless."""
    future: Future[Value] = Future()
    future.set_running_or_notify_cancel()
    return future


@dataclass(eq=False)
class Ticket:
    action: str
    client: str
    id: int = field(default_factory=lambda: next(_numbers))
    running: bool = False
    drives: bool = False
    """Whether it plays in the player's place."""
    ended_at: float = 0
    """In `perf_counter` seconds."""
    doing: str | None = None
    """The action of the step under way, in a queue or a routine."""
    progress: Mapping[str, int] = field(default_factory=dict)
    """Replaced whole on each change, so any thread may read it."""
    accepted: Future[Mapping[str, object]] = field(default_factory=promise)
    """Set once the job has passed its checks (with its `Started` data), waits behind another, or has ended."""
    outcome: Future[Outcome] = field(default_factory=promise)

    @property
    def state(self) -> str:
        """queued, running, or the outcome's status."""
        if self.outcome.done():
            return self.outcome.result().status.value
        return "running" if self.running else "queued"

    def accept(self, data: Mapping[str, object]) -> None:
        if not self.accepted.done():
            self.accepted.set_result(data)

    def finish(self, outcome: Outcome) -> None:
        if not self.outcome.done():
            self.ended_at = perf_counter()
            self.outcome.set_result(outcome)
            self.accept(outcome.data)

    async def wait(self, seconds: float | None = None) -> Outcome | None:
        """The outcome, or None if the job is still going after that long."""
        if not self.outcome.done():
            waiter = asyncio.wrap_future(self.outcome)
            try:
                await asyncio.wait([waiter], timeout=seconds)
            finally:
                waiter.cancel()
        return self.outcome.result() if self.outcome.done() else None

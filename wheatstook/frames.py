"""Keeping frames short: the time that the mod may spend in each, and whose turn it is to run Python.

pythonnet drops the GIL on every .NET call, and beside a busy thread the game waits to get it back each time. So while
a tick is in Python, the network thread pauses at its next `give_way`. The tick takes a millisecond of every sixteen.
"""

import os
import sys
import threading
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from itertools import chain
from time import perf_counter, sleep
from typing import TypeVar

SECONDS_PER_TICK = 0.001
LONG_SLICE = 0.35
"""The share of that which should be left before starting one of the longer slices."""
Element = TypeVar("Element")
FRAME_SECONDS = 1 / 60
UNDISTURBED_SECONDS = 0.002
"""How long the network thread runs after giving way. Without it, ticks that come back to back would starve it."""
ELEMENTS_PER_TURN = 32
LONGEST_PAUSE = 0.008
"""More than a full garbage collection takes."""


class FrameBudget:
    def __init__(self) -> None:
        self.ticks = 0
        """How many ticks have entered Python. A running job sees every tick."""
        self._deadline = 0.0

    def renew(self) -> None:
        self.ticks += 1
        self._deadline = perf_counter() + SECONDS_PER_TICK

    def allow(self, seconds: float) -> None:
        """Give this tick so long from now, for when nobody sees the frame."""
        self._deadline = perf_counter() + seconds

    def reserve(self, share: float) -> None:
        """Hold back a share of the tick's time, or with a negative one give it back."""
        self._deadline -= share * SECONDS_PER_TICK

    @property
    def seconds_left(self) -> float:
        return self._deadline - perf_counter()

    def pause(self, needed: float = 0) -> Iterable[None]:
        """`yield from` this between slices of work: it waits a tick only when this one's time is used up.

        `needed` is the share of a tick's time that must be left, for a slice known to be long.
        """
        return (None,) if perf_counter() + needed * SECONDS_PER_TICK >= self._deadline else ()

    def spread(self, slices: Iterable[None]) -> Iterator[None]:
        """Run sliced work, waiting a tick whenever the time is used up."""
        for _ in slices:
            yield from self.pause()

    def pace(self, work: Generator[None, None, Element]) -> Generator[None, None, Element]:
        """As `spread`, for work that gives a result."""
        with closing(work):
            while True:
                try:
                    next(work)
                except StopIteration as end:
                    result: Element = end.value
                    return result
                yield from self.pause()


class Turns:
    """The game thread holds this, with `with`, for the length of each tick."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._ticking: int | None = None
        self._tick_began = 0.0
        self._resumed = 0.0

    def __enter__(self) -> None:
        self._lock.acquire()
        self._tick_began = perf_counter()
        self._ticking = threading.get_ident()

    def __exit__(self, *error: object) -> None:
        self._ticking = None
        self._lock.release()

    def give_way(self) -> None:
        """Wait for the end of the tick, if another thread is in one."""
        ticking = self._ticking
        if ticking and ticking != threading.get_ident() and perf_counter() - self._resumed > UNDISTURBED_SECONDS:
            if self._lock.acquire(timeout=LONGEST_PAUSE):
                self._lock.release()
            self._resumed = perf_counter()

    def before_collection(self, phase: str, details: Mapping[str, int]) -> None:
        """For `gc.callbacks`. A full collection cannot be interrupted, so one that might meet a tick waits for it."""
        if phase == "start" and details["generation"] == 2 and self._ticking != threading.get_ident():
            until_tick = self._tick_began + FRAME_SECONDS - perf_counter()
            if 0 < until_tick < LONGEST_PAUSE:
                sleep(until_tick + 0.001)
            self.give_way()


turns = Turns()


def never_preempt() -> None:
    """Linux lets a thread that wakes take the core from the one that woke it. Ask it not to, for the calling thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


class Yielding(tuple[Element, ...]):
    """A long tuple whose readers give way as they go through it."""

    def __iter__(self) -> Iterator[Element]:
        return chain.from_iterable(self._parts())

    def _parts(self) -> Iterator[tuple[Element, ...]]:
        for start in range(0, len(self), ELEMENTS_PER_TURN):
            turns.give_way()
            yield self[start : start + ELEMENTS_PER_TURN]

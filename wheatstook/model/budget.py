"""How much of each frame the mod may spend on work that can wait."""

from collections.abc import Iterable, Iterator
from time import perf_counter

SECONDS_PER_TICK = 0.001
LONG_SLICE = 0.35
"""The share of that which should be left before starting one of the longer slices."""


class FrameBudget:
    def __init__(self) -> None:
        self.ticks = 0
        """How many ticks have entered Python. A running job sees every tick."""
        self._deadline = 0.0

    def renew(self) -> None:
        self.ticks += 1
        self._deadline = perf_counter() + SECONDS_PER_TICK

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

"""What must be remembered between calls about the night, a choice that waits, and whom the farmer follows."""

from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from wheatstook.model.screens import Screen


class Evening(NamedTuple):
    """What the morning is compared with."""

    day: int
    money: int
    shipped: dict[str, int]
    levels: tuple[tuple[int, int], ...]
    professions: frozenset[int]
    passed_out: bool = False


@dataclass
class Vigil:
    evening: Evening | None = None
    """Kept while a night that `sleep` began has not been reported."""
    choice: Screen | None = None
    deadline: float | None = None
    """When the choice is made for the client, in `monotonic` seconds."""
    following: str | None = None

    def seconds_left(self, choice: Screen) -> int | None:
        """None when nobody will answer in the client's place."""
        if choice != self.choice or self.deadline is None:
            return None
        return max(0, round(self.deadline - monotonic()))

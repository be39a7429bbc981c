"""Machines, and when they finish."""

from typing import NamedTuple

from wheatstook.model.clock import PASS_OUT_TIME, spoken, to_minutes, to_time
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Variety

DAWN = 600
MINUTES_PER_DAY = 1600
"""As a machine counts: the four hours of night are worth 400 (Utility.CalculateMinutesUntilMorning)."""
MINUTES_PER_STEP = 10


class Due(NamedTuple):
    days_away: int
    time: int

    def __str__(self) -> str:
        if self.days_away > 1:
            return f"in {self.days_away} days"
        return f"{'tomorrow' if self.days_away else 'today'} {spoken(self.time)}"


class Machine(NamedTuple):
    """It holds its `product` from the moment it is loaded."""

    location: str
    tile: Tile
    name: str
    display_name: str
    ready: bool
    product: str | None
    last_input: Variety
    is_incubator: bool = False
    takes_input: bool = True
    minutes_left: int = 0
    days_left: int = 0
    """Of a cask or a baited crab pot, which count nights and not minutes."""
    is_idle: bool = False
    """It takes input, and waits for some."""

    @property
    def is_hatching(self) -> bool:
        return self.is_incubator and self.product is not None and self.minutes_left <= 0

    def due(self, now: int) -> Due | None:
        """When it will be ready, or None if it is not working."""
        if self.ready or not (self.product or self.days_left):
            return None
        if self.days_left:
            return Due(self.days_left, DAWN)
        steps = -(-max(self.minutes_left, 0) // MINUTES_PER_STEP)
        days, since_dawn = divmod(to_minutes(now) - to_minutes(DAWN) + steps * MINUTES_PER_STEP, MINUTES_PER_DAY)
        time = to_time(to_minutes(DAWN) + since_dawn)
        return Due(days, time) if time < PASS_OUT_TIME else Due(days + 1, DAWN)

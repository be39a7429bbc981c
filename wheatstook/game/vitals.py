"""What the mod and the game cost."""

from typing import NamedTuple

from System import GC
from WheatStook.Bridge import Host


class Costs(NamedTuple):
    median_tick: float
    """The mod's milliseconds per tick over the last minute, as are the next two."""
    slow_tick: float
    """The 99th percentile."""
    worst_tick: float
    managed_megabytes: int


class Vitals:
    def __init__(self, host: Host) -> None:
        self._host = host

    def costs(self) -> Costs:
        median, slow, worst = self._host.TickPercentiles()
        return Costs(median, slow, worst, GC.GetTotalMemory(False) >> 20)

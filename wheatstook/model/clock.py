"""The game's date and time. Times are HHMM, from 600 to 2600."""

from typing import NamedTuple

SEASONS = ("spring", "summer", "fall", "winter")
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAYS_PER_SEASON = 28
PASS_OUT_TIME = 2600
TICKS_PER_SECOND = 60
TICKS_PER_MINUTE = 44
"""Ten game minutes take 7 s of 16 ms ticks."""
BEDTIME_MARGIN = 40
"""Minutes to spare on reaching bed."""


def to_minutes(time: int) -> int:
    return time // 100 * 60 + time % 100


def to_time(minutes: int) -> int:
    return minutes // 60 * 100 + minutes % 60


def spoken(time: int) -> str:
    """Such as `6:10 AM`."""
    hour = time // 100 % 24
    return f"{hour % 12 or 12}:{time % 100:02} {'AM' if hour < 12 else 'PM'}"


class Clock(NamedTuple):
    time: int = 0
    day: int = 1
    season: str = "spring"
    year: int = 1

    def __str__(self) -> str:
        return f"{self.date}, {spoken(self.time)}"

    @classmethod
    def of_day(cls, days_played: int) -> "Clock":
        seasons, day = divmod(days_played - 1, DAYS_PER_SEASON)
        return cls(day=day + 1, season=SEASONS[seasons % len(SEASONS)], year=seasons // len(SEASONS) + 1)

    @property
    def date(self) -> str:
        return f"{self.weekday[:3]} {self.season} {self.day}, year {self.year}"

    @property
    def weekday(self) -> str:
        return WEEKDAYS[(self.day - 1) % 7]

    @property
    def days_played(self) -> int:
        return ((self.year - 1) * len(SEASONS) + SEASONS.index(self.season)) * DAYS_PER_SEASON + self.day

    @property
    def minutes_left(self) -> int:
        """Until the farmer passes out."""
        return max(0, to_minutes(PASS_OUT_TIME) - to_minutes(self.time))

    def is_bedtime(self, minutes_from_bed: int) -> bool:
        """Whether a farmer this far from bed must set out now."""
        return self.minutes_left <= minutes_from_bed + BEDTIME_MARGIN

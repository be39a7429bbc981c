"""The rod's stages, the reach of a cast, and how to play the fishing minigame."""

from enum import Enum, auto
from typing import NamedTuple

from wheatstook.model.geometry import Direction

SHORTEST_CAST = 2
TRACK = 568
GENTLEST_PULL = 0.15
"""Pixels per tick squared, which is what the bar gets while it covers the fish (BobberBar.update)."""
FORESIGHT = 4
"""Ticks by which the fish's course is anticipated."""


class CastStage(Enum):
    IDLE = auto()
    WAITING = auto()
    BITING = auto()
    PLAYING = auto()
    HOLDING = auto()
    """The farmer shows the catch until a click puts it away."""
    LOOT = auto()
    """A menu offers treasure, or a catch that did not fit."""
    PASSING = auto()
    """Any animation between the others."""


class Minigame(NamedTuple):
    """Positions are pixels down the track."""

    fish: float
    fish_speed: float
    bar: float
    bar_speed: float
    bar_height: int
    progress: float
    treasure: float | None


def longest_cast(fishing_level: int, direction: Direction) -> int:
    """In tiles, at full power (FishingRod.tickUpdate and getAddedDistance)."""
    sideways = direction in (Direction.LEFT, Direction.RIGHT)
    return 3 + sideways + sum(fishing_level >= level for level in (1, 4, 8, 15))


def should_press(game: Minigame, position: float, speed: float) -> bool:
    """Whether to lift the bar, so that it comes to rest centred on something at that position and speed."""
    goal = min(max(position + speed * FORESIGHT + 30 - game.bar_height / 2, 0), TRACK - game.bar_height)
    closing = game.bar_speed - speed / 2
    return game.bar + closing * abs(closing) / (2 * GENTLEST_PULL) > goal

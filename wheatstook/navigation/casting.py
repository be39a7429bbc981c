"""Where to stand in order to fish."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wheatstook.model.angling import SHORTEST_CAST
from wheatstook.model.geometry import Direction, Tile
from wheatstook.navigation import regions
from wheatstook.navigation.grid import Grid

STEPS_PER_TILE_OUT = 8
"""How far it is worth walking for a longer cast, which brings better fish and less trash."""


class Cast(NamedTuple):
    standing: Tile
    direction: Direction
    length: int
    steps: int

    @property
    def cost(self) -> int:
        return self.steps - STEPS_PER_TILE_OUT * self.length


def casts(ground: Grid, water: Grid, start: Tile, longest: Mapping[Direction, int]) -> Iterator[Cast]:
    """For each direction and length that reaches water from somewhere, the nearest such place."""
    on_map = Grid.from_rows(ground.width, ground.height, b"\1" * (ground.width * ground.height)).bits
    backwards = {Direction.UP: ground.stride, Direction.RIGHT: -1, Direction.DOWN: -ground.stride, Direction.LEFT: 1}
    for direction, most in longest.items():
        stands = water.bits
        shift = backwards[direction]
        for length in range(1, most + 1):
            stands = (stands << shift if shift > 0 else stands >> -shift) & on_map
            if length >= SHORTEST_CAST and (found := regions.nearest(ground, start, stands)):
                yield Cast(found[0], direction, length, found[1])

"""Paths that cut through litter, where each cut costs as much as a long way round."""

from collections import defaultdict
from collections.abc import Generator

from wheatstook.model.geometry import Tile
from wheatstook.navigation.grid import Grid

STEPS_PER_CUT = 25
"""A cut takes the time of about four steps, and energy besides."""


def search(grid: Grid, litter: int, start: Tile, goals: int) -> Generator[None, None, list[Tile] | None]:
    """The cheapest path to any tile of a mask, without its start. `grid` is open on the tiles of `litter`.

    It is a flood in which a littered tile passes the wave on late. It yields after each wave.
    """
    origin = 1 << grid.index(start)
    due = defaultdict(int, {0: origin})
    unseen = grid.bits & ~origin
    waves: list[int] = []
    while due:
        cost = len(waves)
        waves.append(wave := due.pop(cost, 0))
        if found := wave & goals:
            return _trace(grid, litter, waves, found)
        if fresh := grid.beside(wave) & unseen:
            unseen ^= fresh
            due[cost + 1] |= fresh & ~litter
            due[cost + 1 + STEPS_PER_CUT] |= fresh & litter
            yield
    return None


def _trace(grid: Grid, litter: int, waves: list[int], found: int) -> list[Tile]:
    path: list[Tile] = []
    cost = len(waves) - 1
    while cost:
        bit = found & -found
        path.append(grid.first(bit))
        cost -= 1 + (STEPS_PER_CUT if bit & litter else 0)
        found = grid.beside(bit) & waves[cost]
    return path[::-1]

"""Laying out work in a field."""

from collections.abc import Container

from wheatstook.model import tools
from wheatstook.model.geometry import Direction, Tile

STRONGEST_CHARGE = 4
WORTH_OF_AN_EDGE = 0.25


def best_charge(standing: Tile, direction: Direction, level: int, wanted: Container[Tile], *, exact: bool) -> int:
    """The charge that covers the most wanted tiles beyond the next, at no more energy each. `exact` allows no other."""
    best = 0
    most = 1
    for power in range(1, min(level, STRONGEST_CHARGE) + 1):
        tiles = tools.tiles_affected(standing, direction, power)
        covered = sum(tile in wanted or tile == standing.step(direction) for tile in tiles)
        if covered > max(most, power) and (covered == len(tiles) or not exact):
            best = power
            most = covered
    return best


def next_stands(standing: Tile, remaining: Container[Tile]) -> list[Tile]:
    """The tiles one step away that have work beside them, best first.

    Each step should bring as many as it can within reach. Among equals, those at the field's edge come first, or they
    would be left behind and need a walk of their own.
    """
    worth = {}
    for stand in standing.neighbours():
        if within_reach := [tile for tile in stand.neighbours() if tile in remaining]:
            edges = sum(side not in remaining for tile in within_reach for side in tile.neighbours())
            worth[stand] = len(within_reach) + edges * WORTH_OF_AN_EDGE
    return sorted(worth, key=lambda stand: (worth[stand], stand), reverse=True)

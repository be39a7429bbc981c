"""Laying out work in a field."""

from collections.abc import Collection, Container

from wheatstook.model import tools
from wheatstook.model.geometry import Direction, Tile
from wheatstook.navigation import regions
from wheatstook.navigation.grid import Grid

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


def walls_in(grid: Grid, standing: Tile, tile: Tile, trellises: Collection[Tile]) -> bool:
    """Whether a trellis on this tile would cut the farmer off from any other tile, or from another trellis."""
    before = regions.reachable(grid, standing)
    after = regions.reachable(grid.changed(closed=[tile]), standing)
    if len(after) < len(before) - 1:
        return True
    neighbours = (neighbour for neighbour in tile.neighbours() if neighbour in trellises)
    return any(not any(side in after for side in neighbour.neighbours()) for neighbour in neighbours)

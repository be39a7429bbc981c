"""Laying out work in a field."""

from collections.abc import Collection, Container

from wheatstook.model import tools
from wheatstook.model.geometry import Direction, Tile
from wheatstook.navigation import regions
from wheatstook.navigation.grid import Grid

STRONGEST_CHARGE = 4


def best_charge(standing: Tile, direction: Direction, level: int, wanted: Container[Tile], *, exact: bool) -> int:
    """The charge that covers the most wanted tiles beyond the next, at no more energy each. `exact` allows no other."""
    best, most = 0, 1
    for power in range(1, min(level, STRONGEST_CHARGE) + 1):
        tiles = tools.tiles_affected(standing, direction, power)
        covered = sum(tile in wanted or tile == standing.step(direction) for tile in tiles)
        if covered > max(most, power) and (covered == len(tiles) or not exact):
            best, most = power, covered
    return best


def walls_in(grid: Grid, standing: Tile, tile: Tile, trellises: Collection[Tile]) -> bool:
    """Whether a trellis on this tile would cut the farmer off from any other tile, or from another trellis."""
    before = regions.reachable(grid, standing)
    after = regions.reachable(grid.changed(closed=[tile]), standing)
    if len(after) < len(before) - 1:
        return True
    neighbours = (neighbour for neighbour in tile.neighbours() if neighbour in trellises)
    return any(not any(side in after for side in neighbour.neighbours()) for neighbour in neighbours)

"""Reachability, as floods over one big integer: a whole farm takes under a millisecond."""

from collections.abc import Iterator
from dataclasses import dataclass

from wheatstook.model.geometry import Tile
from wheatstook.navigation.grid import Grid


@dataclass(frozen=True, slots=True)
class Region:
    """Tiles that are joined by walking."""

    grid: Grid
    mask: int

    def __contains__(self, tile: Tile) -> bool:
        return self.grid.holds(tile) and bool(self.mask >> self.grid.index(tile) & 1)

    def __len__(self) -> int:
        return self.mask.bit_count()

    def closest_to(self, goal: Tile) -> Tile:
        """The tile of the region with the least Manhattan distance to any tile, on the map or off it."""
        grid = self.grid
        spread = grid.mask([Tile(min(max(goal.x, 0), grid.width - 1), min(max(goal.y, 0), grid.height - 1))])
        on_map = Grid.from_rows(grid.width, grid.height, b"\1" * (grid.width * grid.height)).bits
        while not spread & self.mask:
            spread |= grid.beside(spread) & on_map
        return grid.first(spread & self.mask)


def waves(grid: Grid, start: Tile) -> Iterator[int]:
    """Masks of the tiles at 0, 1, 2... steps from a tile on the map, which need not be open itself."""
    wave = 1 << grid.index(start)
    unseen = grid.bits & ~wave
    while wave:
        yield wave
        wave = grid.beside(wave) & unseen
        unseen ^= wave


def reachable(grid: Grid, start: Tile) -> Region:
    mask = 0
    for wave in waves(grid, start):
        mask |= wave
    return Region(grid, mask)


def nearest(grid: Grid, start: Tile, goals: int) -> tuple[Tile, int] | None:
    """The tile of a mask that takes the fewest steps to reach, and their number."""
    for steps, wave in enumerate(waves(grid, start)):
        if found := wave & goals:
            return grid.first(found), steps
    return None


def regions(grid: Grid) -> Iterator[Region]:
    remaining = grid.bits
    while remaining:
        region = reachable(grid, grid.first(remaining))
        remaining &= ~region.mask
        yield region

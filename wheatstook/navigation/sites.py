"""Where a building fits, and what it would cut off."""

from collections.abc import Iterable, Mapping

from wheatstook.model.geometry import Tile
from wheatstook.navigation import regions
from wheatstook.navigation.grid import Grid


def corners(ground: Grid, offsets: Iterable[Tile]) -> int:
    """A mask of the open tiles from which each of these offsets is open too.

    The offsets must join up with (0, 0), or one could wrap round the closed border into another row.
    """
    fitting = ground.bits
    for x, y in offsets:
        shift = y * ground.stride + x
        fitting &= ground.bits >> shift if shift >= 0 else ground.bits << -shift
    return fitting


def within_reach(grid: Grid, start: Tile, landmarks: Mapping[str, int]) -> set[str]:
    """The landmarks, each a mask of the tiles from which it is used, that a walk from `start` gets to."""
    region = regions.reachable(grid, start).mask
    return {name for name, mask in landmarks.items() if mask & region}

"""Where a building fits, looking outwards from where it would best stand."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Sliced
from wheatstook.navigation.grid import Grid

STEPS_PER_LITTER = 3
STEPS_PER_ROW = 2
"""Rows count double, which leaves the land in front of the house for crops."""
FIRST_REACH = 16
SITES_TRIED = 400


class Land(NamedTuple):
    """Masks."""

    free: int
    litter: int


class Surveyor(NamedTuple):
    """The questions of a search, from the cheapest to the dearest."""

    look: Callable[[int], Sliced[Land]]
    """At the tiles of a mask. It may take for free what is not."""
    bearing: Callable[[int], Sliced[int]]
    """Those tiles of a mask on which the map allows a building."""
    approves: Callable[[Tile], Sliced[bool]]
    """The last word on a corner."""


def corners(ground: Grid, offsets: Iterable[Tile]) -> int:
    """A mask of the open tiles from which each of these offsets is open too.

    The offsets must join up with (0, 0), or one could wrap round the closed border into another row.
    """
    fitting = ground.bits
    for x, y in offsets:
        fitting &= ground.shifted(ground.bits, -x, -y)
    return fitting


def cheapest(
    farm: Grid, ideal: Tile, offsets: Collection[Tile], cost_of_clearing: int, surveyor: Surveyor
) -> Sliced[Tile | None]:
    """The approved corner that is least remote from the ideal one, counting litter as steps. `farm` gives the size."""
    waiting: list[tuple[int, bool, int, int, int]] = []
    seen = tried = 0
    reach = FIRST_REACH
    while True:
        fresh = _within(farm, ideal, reach) & ~seen
        seen |= fresh
        land = yield from surveyor.look(_under(farm, fresh, offsets) & farm.rectangle())
        fresh &= corners(farm.open_at(land.free), offsets)
        if fresh:
            firm = yield from surveyor.bearing(_under(farm, fresh, offsets))
            fresh &= corners(farm.open_at(firm), offsets)
        litter = farm.open_at(land.litter).cells
        steps = [y * farm.stride + x for x, y in offsets]
        for corner in farm.tiles(fresh):
            index = farm.index(corner)
            remoteness = abs(corner.x - ideal.x) + STEPS_PER_ROW * abs(corner.y - ideal.y)
            pieces = sum([litter[index + step] for step in steps])
            cost = remoteness + (cost_of_clearing + STEPS_PER_LITTER * pieces if pieces else 0)
            waiting.append((cost, pieces > 0, remoteness, corner.y, corner.x))
            yield
        is_last = seen == farm.rectangle()
        waiting.sort(reverse=True)
        # No corner further out can cost less than the reach.
        while waiting and (is_last or waiting[-1][0] <= reach):
            *_, y, x = waiting.pop()
            if (yield from surveyor.approves(Tile(x, y))):
                return Tile(x, y)
            if (tried := tried + 1) == SITES_TRIED:
                return None
        if is_last:
            return None
        reach = min(2 * reach, waiting[-1][0]) if waiting else 2 * reach


def _within(farm: Grid, centre: Tile, reach: int) -> int:
    """The mask of the tiles that are no more remote than this."""
    mask = 0
    rows = reach // STEPS_PER_ROW
    for y in range(max(0, centre.y - rows), min(farm.height, centre.y + rows + 1)):
        half = reach - STEPS_PER_ROW * abs(y - centre.y)
        left, right = max(0, centre.x - half), min(farm.width - 1, centre.x + half)
        if left <= right:
            mask |= (1 << right - left + 1) - 1 << farm.index(Tile(left, y))
    return mask


def _under(farm: Grid, corners: int, offsets: Iterable[Tile]) -> int:
    mask = 0
    for x, y in offsets:
        mask |= farm.shifted(corners, x, y)
    return mask

"""Where a sprinkler or a scarecrow would serve the most tiles."""

from collections.abc import Collection, Iterable

from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Sliced
from wheatstook.navigation.grid import Grid


class Tally:
    """A number for every tile at once, as one mask for each binary digit."""

    def __init__(self) -> None:
        self._digits: list[int] = []

    def add(self, tiles: int, amount: int = 1) -> None:
        carry = place = 0
        while carry or amount:
            if place == len(self._digits):
                self._digits.append(0)
            digit = self._digits[place]
            added = tiles if amount & 1 else 0
            self._digits[place] = digit ^ added ^ carry
            carry = digit & added | carry & (digit | added)
            amount >>= 1
            place += 1

    def highest(self, among: int) -> int:
        for digit in reversed(self._digits):
            among = among & digit or among
        return among


class Coverage:
    """The tiles that are still to be served, and the spots that would serve some."""

    def __init__(self, reach: Collection[Tile], wanted: Iterable[Tile] = ()) -> None:
        """`reach` holds the offsets from a spot to the tiles that it serves. No tile lies north or west of the map."""
        self.wanted = set(wanted)
        self._offsets = {*reach, Tile(0, 0)}
        self._farthest = max(map(Tile(0, 0).distance, self._offsets))
        # With this much room to the east, no spot wraps round to among the wanted tiles.
        whole = Area.holding([Tile(0, 0), *self.wanted])
        width, height = whole.width + 2 * self._farthest, whole.height + self._farthest
        self._grid = Grid.from_rows(width, height, bytes(width * height))
        self._spots = self._grid.rectangle(whole.grown(self._farthest))
        self._tallies: list[Tally] = []

    def serve_from(self, spot: Tile) -> None:
        """Its own tile counts as served, since nothing can grow there any more."""
        self.wanted -= {Tile(spot.x + x, spot.y + y) for x, y in self._offsets}
        self._tallies = []

    def rule_out(self, spots: Iterable[Tile]) -> None:
        self._spots &= ~self._grid.mask(spots)

    def best(self) -> Sliced[list[Tile]]:
        """The spots that serve the most and lie most central to it, from the north-west, so that squares line up."""
        if not self._tallies:
            yield from self._count()
        spots = self._spots
        for tally in self._tallies:
            spots = tally.highest(spots)
        return self._grid.tiles(spots)

    def _count(self) -> Sliced[None]:
        wanted = self._grid.mask(self.wanted)
        served = Tally()
        closeness = Tally()
        useful = 0
        for x, y in self._offsets:
            yield
            spots = self._grid.shifted(wanted, -x, -y)
            useful |= spots
            served.add(spots)
            closeness.add(spots, self._farthest - abs(x) - abs(y))
        self._spots &= useful
        self._tallies = [served, closeness]

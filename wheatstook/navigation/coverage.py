"""Where a sprinkler or a scarecrow would serve the most tiles."""

from collections import Counter
from collections.abc import Collection

from wheatstook.model.geometry import Tile

WORTH = 1_000_000
"""Of one tile. It outweighs any sum of distances, so those only break ties."""


class Coverage:
    """The tiles that are still to be served, and the merit of each spot that would serve some."""

    def __init__(self, reach: Collection[Tile]) -> None:
        """`reach` holds the offsets from a spot to the tiles that it serves."""
        self.wanted: set[Tile] = set()
        self._worths = {(x, y): WORTH - abs(x) - abs(y) for x, y in {*reach, Tile(0, 0)}}
        self._merits = Counter[tuple[int, int]]()
        self._ruled_out: set[tuple[int, int]] = set()

    def want(self, tile: Tile) -> None:
        self.wanted.add(tile)
        self._credit(tile, 1)

    def satisfy(self, tile: Tile) -> None:
        self.wanted.remove(tile)
        self._credit(tile, -1)

    def served_from(self, spot: Tile) -> list[Tile]:
        """The wanted tiles within its reach. Its own is one, since nothing can grow there any more."""
        return [tile for x, y in self._worths if (tile := Tile(spot.x + x, spot.y + y)) in self.wanted]

    def rule_out(self, spot: Tile) -> None:
        self._ruled_out.add(spot)
        self._merits.pop(spot, None)

    def best(self) -> list[Tile]:
        """The spots that serve the most and lie most central to it, from the north-west, so that squares line up."""
        most = max(self._merits.values(), default=0)
        spots = [Tile(*spot) for spot, merit in self._merits.items() if merit == most] if most else []
        return sorted(spots, key=lambda spot: (spot.y, spot.x))

    def _credit(self, tile: Tile, sign: int) -> None:
        for (x, y), worth in self._worths.items():
            if (spot := (tile.x - x, tile.y - y)) not in self._ruled_out:
                self._merits[spot] += sign * worth

"""Where to stand in order to fish."""

from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from itertools import count, islice
from operator import or_
from typing import NamedTuple

from wheatstook.model.angling import SHORTEST_CAST
from wheatstook.model.geometry import OFFSETS, Direction, Tile
from wheatstook.model.outcome import Sliced
from wheatstook.navigation import regions
from wheatstook.navigation.grid import Grid

STEPS_PER_TILE_OUT = 8
"""How far it is worth walking for a longer cast, which brings better fish and less trash."""
STEPS_PER_LOOK = 8


class Cast(NamedTuple):
    standing: Tile
    direction: Direction
    length: int
    steps: int

    @property
    def cost(self) -> int:
        return self.steps - STEPS_PER_TILE_OUT * self.length


class Waters:
    """Asks about each tile at most once."""

    def __init__(self, ask: Callable[[Grid], Sliced[int]]) -> None:
        """`ask` gives the mask of a grid's open tiles where a bobber would float."""
        self._ask = ask
        self._asked = 0
        self._water = 0

    def best_cast(self, ground: Grid, start: Tile, longest: Mapping[Direction, int]) -> Sliced[Cast | None]:
        """The one of least cost. It looks outwards from the start, until no cast from further off could be better."""
        on_map = ground.rectangle()
        waves = regions.waves(ground, start)
        found: list[Cast] = []
        for walked in count(0, STEPS_PER_LOOK):
            least_cost = walked - STEPS_PER_TILE_OUT * max(longest.values())
            if any(cast.cost < least_cost for cast in found) or not (band := list(islice(waves, STEPS_PER_LOOK))):
                break
            landings = list(_landings(ground, on_map, reduce(or_, band), longest))
            yield from self._look_at(ground, reduce(or_, (tiles for _, _, tiles in landings)))
            for direction, length, tiles in landings:
                if hits := tiles & self._water:
                    x, y = OFFSETS[direction]
                    stands = ground.shifted(hits, -x * length, -y * length)
                    steps = next(steps for steps, wave in enumerate(band) if wave & stands)
                    found.append(Cast(ground.first(band[steps] & stands), direction, length, walked + steps))
            yield
        return min(found, key=lambda cast: (cast.cost, cast.direction, cast.length), default=None)

    def _look_at(self, ground: Grid, tiles: int) -> Sliced[None]:
        if tiles := tiles & ~self._asked:
            self._water |= yield from self._ask(ground.open_at(tiles))
            self._asked |= tiles


def _landings(
    ground: Grid, on_map: int, stands: int, longest: Mapping[Direction, int]
) -> Iterator[tuple[Direction, int, int]]:
    """For each direction and length, the mask of where the casts from these tiles come down."""
    for direction, most in longest.items():
        tiles = stands
        for length in range(1, most + 1):
            # A tile at a time, so that none wraps round into another row.
            tiles = ground.shifted(tiles, *OFFSETS[direction]) & on_map
            if length >= SHORTEST_CAST:
                yield direction, length, tiles

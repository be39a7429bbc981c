"""Paths over a map that is only guessed at, since asking the game about every tile takes seconds.

A search runs on the guess, and the game is then asked about the tiles that its result rests on: those of the path, or
with no path those that fence the start or the goals in. Where the guess was wrong it is mended, and the search runs
again. So a path is open and a refusal is true, whatever the guess. A path is also a shortest one, unless the guess
closes a tile that is open.
"""

from collections.abc import Callable
from itertools import count

from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Sliced
from wheatstook.navigation import astar, regions
from wheatstook.navigation.grid import Grid

Path = list[Tile]
"""Without its start."""
Search = Callable[[Grid, Tile, int], Sliced[Path | None]]
"""From a tile to any tile of a mask."""
FEW_GOALS = 4
STRAIGHT_ITERATIONS = 400
"""What A* may spend before the flood takes over, which costs the same however the way winds."""
TILES_PER_ITERATION = 1500
"""One wave over so many tiles costs as much as one iteration of A*, so on a larger map A* may spend more."""
WAVES_PER_SLICE = 32
SHORT_FENCE = 64


class Chart:
    """Tiles are given as masks, in the form of `Grid.bits`."""

    def __init__(self, guess: Grid, ask: Callable[[list[Tile]], Sliced[list[Tile]]], certain: int = 0) -> None:
        """`ask` gives those of some tiles that are open. It is never asked about a `certain` tile, nor twice."""
        self.grid = guess
        self._ask = ask
        self._unasked = guess.rectangle() & ~certain

    def path(
        self, start: Tile, goals: int, *, closed: int = 0, opened: int = 0, search: Search | None = None
    ) -> Sliced[Path | None]:
        """From a tile on the map. `closed` and `opened` overrule the game, and a tile in both is closed."""
        overruled = closed | opened | self.grid.mask([start])
        for misses in count():
            grid = self.grid.open_at((self.grid.bits | opened) & ~closed)
            yield
            path = yield from (search or shortest)(grid, start, goals)
            if path is None:
                basis = yield from _fence(grid, start, goals, self._unasked & ~overruled)
            else:
                basis = grid.mask(path) & ~overruled
            if not (wrong := (yield from self.check(basis))):
                break
            # What the guess lacks is mostly a building, so look round it, and further each time.
            for _ in range(misses + 2):
                wrong |= grid.beside(wrong) & grid.bits
            yield from self.check(wrong & ~overruled)
        return path

    def check(self, tiles: int) -> Sliced[int]:
        """Make the guess true of these tiles, and give those of which it was not."""
        if not (tiles := tiles & self._unasked):
            return 0
        yield
        opened = yield from self._ask(self.grid.tiles(tiles))
        self._unasked ^= tiles
        wrong = self.grid.mask(opened) ^ self.grid.bits & tiles
        self.grid = self.grid.open_at(self.grid.bits ^ wrong)
        return wrong


def shortest(grid: Grid, start: Tile, goals: int) -> Sliced[Path | None]:
    """To the tile of a mask that takes the fewest steps."""
    goals &= grid.bits | grid.mask([start])
    if not goals:
        return None
    if goals.bit_count() <= FEW_GOALS:
        nearest, *others = sorted(grid.tiles(goals), key=start.distance)
        least_flood = start.distance(nearest) * len(grid.cells) // TILES_PER_ITERATION
        path = yield from astar.search(grid, start, nearest, max(STRAIGHT_ITERATIONS, least_flood))
        if path is not None and all(len(path) <= start.distance(other) for other in others):
            return path
    waves: list[int] = []
    for wave in regions.waves(grid, start):
        if found := wave & goals:
            yield
            return _trace(grid, waves, grid.first(found))
        waves.append(wave)
        if len(waves) % WAVES_PER_SLICE == 0:
            yield
    return None


def reachable(grid: Grid, origins: int) -> Sliced[int]:
    """The tiles of a mask, and all the open ones that are joined to them."""
    wave = origins
    unseen = grid.bits & ~origins
    for steps in count(1):
        if not (wave := grid.beside(wave) & unseen):
            break
        unseen ^= wave
        if steps % WAVES_PER_SLICE == 0:
            yield
    return origins | grid.bits & ~unseen


def _fence(grid: Grid, start: Tile, goals: int, in_doubt: int) -> Sliced[int]:
    """Closed tiles of which one must be open for there to be a path: those round the goals, or round the start."""
    inside = yield from reachable(grid, goals & grid.bits)
    round_goals = (grid.beside(inside) | goals) & ~inside & in_doubt
    if round_goals.bit_count() <= SHORT_FENCE:
        return round_goals
    inside = yield from reachable(grid, grid.mask([start]))
    return min(round_goals, grid.beside(inside) & ~inside & in_doubt, key=int.bit_count)


def _trace(grid: Grid, waves: list[int], end: Tile) -> Path:
    """Back through the waves before the end's, straight on wherever that is as short."""
    path = []
    index = grid.index(end)
    turns = (-1, 1, -grid.stride, grid.stride)
    step = turns[0]
    for wave in reversed(waves):
        path.append(grid.tile(index))
        if not wave >> index + step & 1:
            step = next(turn for turn in turns if wave >> index + turn & 1)
        index += step
    return path[::-1]

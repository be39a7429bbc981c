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
TILES_PER_ITERATION = 6000
"""A flood's step over so many tiles costs as much as one iteration of A*, so on a larger map A* may spend more."""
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


class Waves:
    """Those of a flood. Neighbours are at most a wave apart, so three masks, taken in turn, can hold them all."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._masks = [0, 0, 0]
        self._count = 0

    def add(self, wave: int) -> int:
        """Gives how many there are."""
        self._masks[self._count % 3] |= wave
        self._count += 1
        return self._count

    def back_from(self, tile: Tile) -> list[int]:
        """The indexes from a tile of the next wave to one of the first, straight on wherever that is as short."""
        grid = self._grid
        packed = [mask.to_bytes(len(grid.cells) // 8 + 1, "little") for mask in self._masks]
        turns = (-1, 1, -grid.stride, grid.stride)
        step = turns[0]
        indexes = [index := grid.index(tile)]
        for number in reversed(range(self._count)):
            wave = packed[number % 3]
            for turn in (step, *turns):
                if wave[index + turn >> 3] >> (index + turn & 7) & 1:
                    step = turn
                    break
            index += step
            indexes.append(index)
        return indexes


def shortest(grid: Grid, start: Tile, goals: int) -> Sliced[Path | None]:
    """To the tile of a mask that takes the fewest steps."""
    if goals & grid.mask([start]):
        return []
    if not (goals := goals & grid.bits):
        return None
    if goals.bit_count() <= FEW_GOALS:
        nearest, *others = sorted(grid.tiles(goals), key=start.distance)
        least_flood = start.distance(nearest) * len(grid.cells) // TILES_PER_ITERATION
        path = yield from astar.search(grid, start, nearest, max(STRAIGHT_ITERATIONS, least_flood))
        if path is not None and (not others or len(path) <= start.distance(others[0])):
            return path
        if all(nearest.distance(other) % 2 == 0 for other in others):
            return (yield from _from_both_ends(grid, start, goals))
    waves = Waves(grid)
    for wave in regions.waves(grid, start):
        if found := wave & goals:
            yield
            return grid.tiles_at(reversed(waves.back_from(grid.first(found))[:-1]))
        if waves.add(wave) % WAVES_PER_SLICE == 0:
            yield
    return None


def _from_both_ends(grid: Grid, start: Tile, goals: int) -> Sliced[Path | None]:
    """Two floods in one mask, which take half as many waves. On a chessboard, the goals would all be of one colour.

    Each wave of a flood is then of one colour too. The start's is kept on the other, so the two have met just when
    two tiles of a wave touch.
    """
    origin = grid.mask([start])
    unseen = grid.bits & ~origin
    is_same_colour = start.distance(grid.first(goals)) % 2 == 0
    wave = goals | (grid.beside(origin) & unseen if is_same_colour else origin)
    unseen &= ~wave
    waves = Waves(grid)
    while not (meeting := (beside := grid.beside(wave)) & wave):
        if waves.add(wave) % WAVES_PER_SLICE == 0:
            yield
        if not (wave := beside & unseen):
            return None
        unseen ^= wave
    one = grid.first(meeting)
    other = grid.first(grid.beside(grid.mask([one])) & meeting)
    yield
    way = waves.back_from(one)[::-1]
    yield
    way += waves.back_from(other)
    if goals >> way[0] & 1:
        way.reverse()
    return grid.tiles_at(way if is_same_colour else way[1:])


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

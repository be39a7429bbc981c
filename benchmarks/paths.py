"""The walker's search against PyPI's `pathfinding` and `tcod`, with every length checked by breadth-first search."""

import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator, Sized
from pathlib import Path

import numpy
import tcod.path
from pathfinding.core.grid import Grid as TheirGrid
from pathfinding.finder.a_star import AStarFinder

from benchmarks.common import DATA, Result, at_most, start
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Sliced
from wheatstook.navigation.charts import Chart, shortest
from wheatstook.navigation.grid import Grid

RUNS = 3
Rows = list[list[int]]
Pair = tuple[Tile, Tile]
Times = tuple[float, float, float, float]


def measure(length: float) -> Iterator[Result]:
    chance = random.Random(0)
    with start(wait_for_mod=False, speed=0, idle=True) as sandbox:
        maps = [sandbox.control("open_tiles", path=path) for path in sorted((DATA / "maps").glob("*.tmx"))]
    game: list[Times] = []
    for text in maps:
        rows = [list(map(int, row)) for row in text]
        region = largest_region(rows)
        pairs = [(chance.choice(region), chance.choice(region)) for _ in range(max(3, round(30 * length)))]
        game += race(rows, pairs)
    yield from report(f"{len(maps)} game maps", game, tcod_limit=2)

    scenarios: list[Times] = []
    for path in sorted((DATA / "pathfinding").glob("*.map")):
        rows = [[int(cell in ".G") for cell in line] for line in path.read_text().splitlines()[4:]]
        scenarios += race(rows, chance.sample(endpoints(path), max(2, round(4 * length))))
    yield from report("4 Moving AI maps", scenarios, tcod_limit=None)


def endpoints(map_path: Path) -> list[Pair]:
    lines = [line.split() for line in map_path.with_suffix(".map.scen").read_text().splitlines()[1:] if line.strip()]
    return [(Tile(int(words[4]), int(words[5])), Tile(int(words[6]), int(words[7]))) for words in lines]


def distances(rows: Rows, origin: Tile) -> dict[Tile, int]:
    steps = {origin: 0}
    queue = deque([origin])
    while queue:
        tile = queue.popleft()
        for beside in tile.neighbours():
            x, y = beside
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] and beside not in steps:
                steps[beside] = steps[tile] + 1
                queue.append(beside)
    return steps


def largest_region(rows: Rows) -> list[Tile]:
    unseen = {Tile(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}
    regions = []
    while unseen:
        regions.append(list(distances(rows, min(unseen))))
        unseen.difference_update(regions[-1])
    return max(regions, key=len)


def race(rows: Rows, pairs: list[Pair]) -> list[Times]:
    """Each library's grid is built beforehand, and `pathfinding` is not charged for resetting its own."""
    ours = Grid.from_rows(len(rows[0]), len(rows), bytes(cell for row in rows for cell in row))
    theirs = TheirGrid(matrix=rows)
    finder = AStarFinder()
    native = tcod.path.AStar(numpy.array(rows, dtype=numpy.int8).T, diagonal=0)

    def reset() -> None:
        theirs.cleanup()
        theirs.dirty = False

    def confirm(tiles: list[Tile]) -> Sliced[list[Tile]]:
        yield
        return list(filter(ours.is_open, tiles))

    def one(origin: Tile, goal: Tile) -> Times:
        our_time, our_length = timed(lambda: finish(shortest(ours, origin, ours.mask([goal]))))
        whole_time, whole_length = timed(lambda: finish(Chart(ours, confirm).path(origin, ours.mask([goal]))))
        their_time, _ = timed(lambda: finder.find_path(theirs.node(*origin), theirs.node(*goal), theirs)[0], reset)
        native_time, _ = timed(lambda: native.get_path(*origin, *goal))
        fewest = distances(rows, origin).get(goal, 0)
        assert our_length == whole_length == fewest, f"Not the shortest way from {origin} to {goal}."
        return our_time, whole_time, their_time, native_time

    return [one(*pair) for pair in pairs]


def finish(search: Sliced[list[Tile] | None]) -> list[Tile]:
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value or []


def timed(search: Callable[[], Sized], prepare: Callable[[], None] = lambda: None) -> tuple[float, int]:
    """The best of a few runs, in milliseconds, and the path's length."""
    times = []
    for _ in range(RUNS):
        prepare()
        began = time.perf_counter()
        path = search()
        times.append(time.perf_counter() - began)
    return min(times) * 1000, len(path)


def report(where: str, times: list[Times], tcod_limit: float | None) -> Iterator[Result]:
    ours, whole, theirs, native = (statistics.median(column) for column in zip(*times, strict=True))
    yield Result(
        f"Paths on {where}, {len(times)} pairs: median of our search / with its check / `pathfinding` / `tcod`",
        f"{ours:.3f} / {whole:.3f} / {theirs:.2f} / {native:.3f} ms",
        "lengths equal breadth-first search",
        True,
    )
    yield Result("The same: faster than `pathfinding` by", f"{theirs / ours:.1f}×", "15×", theirs / ours >= 15)
    measure = "The same: its time over `tcod`'s"
    yield at_most(measure, ours / native, tcod_limit, "×") if tcod_limit else Result(measure, f"{ours / native:.2f}×")

"""Four-way A*.

With unit steps and the Manhattan heuristic, a step either keeps the estimate or raises it by two. So two stacks
replace the heap, and neither costs nor estimates are stored.
"""

from collections.abc import Generator
from itertools import repeat

from wheatstook.model.geometry import Tile
from wheatstook.navigation.grid import Grid

MAXIMUM_ITERATIONS = 50_000
ITERATIONS_PER_SLICE = 1024
OPEN = 1
FROM_WEST = 2
FROM_EAST = 3
FROM_NORTH = 4
FROM_SOUTH = 5
START = 6


def search(
    grid: Grid, start: Tile, goal: Tile, limit: int = MAXIMUM_ITERATIONS
) -> Generator[None, None, list[Tile] | None]:
    """A shortest path without its start, or None. It yields about twice a millisecond, so a caller can spread it."""
    if start == goal:
        return []
    if not grid.is_open(goal) or not grid.holds(start):
        return None
    stride = grid.stride
    target = grid.index(goal)
    goal_column = goal.x + 1
    row_start = (goal.y + 1) * stride
    row_end = row_start + stride
    cells = bytearray(grid.cells)
    index = grid.index(start)
    cells[index] = START
    # A tile reached towards the goal is final at once. One reached away from it waits, followed by whence it came.
    current = [index]
    later: list[int] = []
    waiting: list[int] = []
    for remaining in range(limit, 0, -ITERATIONS_PER_SLICE):
        for _ in repeat(None, min(remaining, ITERATIONS_PER_SLICE)):
            if current:
                index = current.pop()
            else:
                while True:
                    if not waiting:
                        if not later:
                            return None
                        waiting = later
                        later = []
                    whence = waiting.pop()
                    index = waiting.pop()
                    if cells[index] == OPEN:
                        cells[index] = whence
                        break
            if index == target:
                return _trace(grid, cells, index)
            if cells[beside := index + 1] == OPEN:
                if index % stride < goal_column:
                    cells[beside] = FROM_WEST
                    current.append(beside)
                else:
                    later.append(beside)
                    later.append(FROM_WEST)
            if cells[beside := index - 1] == OPEN:
                if index % stride > goal_column:
                    cells[beside] = FROM_EAST
                    current.append(beside)
                else:
                    later.append(beside)
                    later.append(FROM_EAST)
            if cells[beside := index + stride] == OPEN:
                if index < row_start:
                    cells[beside] = FROM_NORTH
                    current.append(beside)
                else:
                    later.append(beside)
                    later.append(FROM_NORTH)
            if cells[beside := index - stride] == OPEN:
                if index >= row_end:
                    cells[beside] = FROM_SOUTH
                    current.append(beside)
                else:
                    later.append(beside)
                    later.append(FROM_SOUTH)
        yield
    return None


def find_path(grid: Grid, start: Tile, goal: Tile, limit: int = MAXIMUM_ITERATIONS) -> list[Tile] | None:
    """`search` in one go."""
    steps = search(grid, start, goal, limit)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        path: list[Tile] | None = end.value
        return path


def _trace(grid: Grid, cells: bytearray, index: int) -> list[Tile]:
    stride = grid.stride
    back = (0, 0, -1, 1, -stride, stride)
    path = []
    while (whence := cells[index]) != START:
        # A named tuple's own constructor is written in Python, and takes twice as long.
        path.append(tuple.__new__(Tile, (index % stride - 1, index // stride - 1)))
        index += back[whence]
    path.reverse()
    return path

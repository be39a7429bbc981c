"""Four-way A*.

With unit steps and the Manhattan heuristic, a step either keeps the estimate or raises it by two. So stacks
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
    goal_column = goal.x + 1
    row_start = (goal.y + 1) * stride
    row_end = row_start + stride
    cells = bytearray(grid.cells)
    index = grid.index(start)
    cells[index] = START
    current = [index]
    # A step away from the goal raises the estimate, so it is looked at only once every step towards it has been.
    stepped: list[int] = []
    waiting: list[int] = []
    for remaining in range(limit, 0, -ITERATIONS_PER_SLICE):
        for _ in repeat(None, min(remaining, ITERATIONS_PER_SLICE)):
            while not current:
                if not waiting:
                    if not stepped:
                        return None
                    waiting = stepped
                    stepped = []
                index = waiting.pop()
                if cells[index + 1] == OPEN:
                    cells[index + 1] = FROM_WEST
                    current.append(index + 1)
                if cells[index - 1] == OPEN:
                    cells[index - 1] = FROM_EAST
                    current.append(index - 1)
                if cells[index + stride] == OPEN:
                    cells[index + stride] = FROM_NORTH
                    current.append(index + stride)
                if cells[index - stride] == OPEN:
                    cells[index - stride] = FROM_SOUTH
                    current.append(index - stride)
            index = current.pop()
            stepped.append(index)
            column = index % stride
            if column < goal_column:
                if cells[index + 1] == OPEN:
                    cells[index + 1] = FROM_WEST
                    current.append(index + 1)
            elif column > goal_column and cells[index - 1] == OPEN:
                cells[index - 1] = FROM_EAST
                current.append(index - 1)
            if index < row_start:
                if cells[index + stride] == OPEN:
                    cells[index + stride] = FROM_NORTH
                    current.append(index + stride)
            elif index >= row_end:
                if cells[index - stride] == OPEN:
                    cells[index - stride] = FROM_SOUTH
                    current.append(index - stride)
            elif column == goal_column:
                return _trace(grid, cells, index)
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
    indexes = []
    while (whence := cells[index]) != START:
        indexes.append(index)
        index += back[whence]
    indexes.reverse()
    return grid.tiles_at(indexes)

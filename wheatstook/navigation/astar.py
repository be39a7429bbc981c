"""Four-way A*.

With unit steps and the Manhattan heuristic, a step either keeps the estimate or raises it by two. So two stacks
replace the heap, and neither costs nor estimates are stored.
"""

from collections.abc import Generator

from wheatstook.model.geometry import Tile
from wheatstook.navigation.grid import Grid

MAXIMUM_ITERATIONS = 50_000
ITERATIONS_PER_SLICE = 1024
OPEN, FROM_WEST, FROM_EAST, FROM_NORTH, FROM_SOUTH, START = 1, 2, 3, 4, 5, 6


def search(
    grid: Grid, start: Tile, goal: Tile, limit: int = MAXIMUM_ITERATIONS
) -> Generator[None, None, list[Tile] | None]:
    """A shortest path without its start, or None. It yields about twice a millisecond, so a caller can spread it."""
    if start == goal:
        return []
    if not grid.is_open(goal) or not grid.holds(start):
        return None
    stride, target = grid.stride, grid.index(goal)
    goal_column, row_start = goal.x + 1, (goal.y + 1) * stride
    row_end = row_start + stride
    cells = bytearray(grid.cells)
    index = grid.index(start)
    cells[index] = START
    # A tile reached towards the goal is final at once. One reached away from it waits as `index << 3 | whence`.
    current, later = [index], list[int]()
    waiting: list[int] = []
    for iteration in range(1, limit + 1):
        if current:
            index = current.pop()
        else:
            while True:
                if not waiting:
                    if not later:
                        return None
                    waiting, later = later, []
                entry = waiting.pop()
                index = entry >> 3
                if cells[index] == OPEN:
                    cells[index] = entry & 7
                    break
        if index == target:
            return _trace(grid, cells, index)
        column = index % stride
        if cells[index + 1] == OPEN:
            if column < goal_column:
                cells[index + 1] = FROM_WEST
                current.append(index + 1)
            else:
                later.append(index + 1 << 3 | FROM_WEST)
        if cells[index - 1] == OPEN:
            if column > goal_column:
                cells[index - 1] = FROM_EAST
                current.append(index - 1)
            else:
                later.append(index - 1 << 3 | FROM_EAST)
        if cells[index + stride] == OPEN:
            if index < row_start:
                cells[index + stride] = FROM_NORTH
                current.append(index + stride)
            else:
                later.append(index + stride << 3 | FROM_NORTH)
        if cells[index - stride] == OPEN:
            if index >= row_end:
                cells[index - stride] = FROM_SOUTH
                current.append(index - stride)
            else:
                later.append(index - stride << 3 | FROM_SOUTH)
        if not iteration % ITERATIONS_PER_SLICE:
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
        path.append(Tile(index % stride - 1, index // stride - 1))
        index += back[whence]
    path.reverse()
    return path

import random
from collections import deque

import pytest

from wheatstook.model.geometry import Tile
from wheatstook.navigation import astar, regions
from wheatstook.navigation.grid import Grid


def drawn(*rows):
    return Grid.from_rows(len(rows[0]), len(rows), bytes(cell == "." for row in rows for cell in row))


def breadth_first(grid, start):
    steps, waiting = {start: 0}, deque([start])
    while waiting:
        tile = waiting.popleft()
        for neighbour in tile.neighbours():
            if neighbour not in steps and grid.is_open(neighbour):
                steps[neighbour] = steps[tile] + 1
                waiting.append(neighbour)
    return steps


@pytest.mark.parametrize("seed", range(40))
def test_paths_and_floods_agree_with_breadth_first_search(seed):
    chance = random.Random(seed)
    width, height, density = chance.randint(1, 30), chance.randint(1, 30), chance.uniform(0, 0.45)
    grid = Grid.from_rows(width, height, bytes(chance.random() > density for _ in range(width * height)))
    start = Tile(chance.randrange(width), chance.randrange(height))
    steps = breadth_first(grid, start)
    region = regions.reachable(grid, start)
    assert len(region) == len(steps)
    for _ in range(30):
        goal = Tile(chance.randint(-2, width + 1), chance.randint(-2, height + 1))
        path = astar.find_path(grid, start, goal)
        assert (None if path is None else len(path)) == steps.get(goal)
        assert (goal in region) == (goal in steps)
        assert region.closest_to(goal).distance(goal) == min(tile.distance(goal) for tile in steps)
        if path:
            assert path[-1] == goal
            assert all(
                grid.is_open(tile) and tile.distance(last) == 1
                for last, tile in zip([start, *path], path, strict=False)
            )
            assert regions.nearest(grid, start, grid.mask([goal])) == (goal, len(path))


def test_a_path_never_wraps_round_the_edge():
    assert astar.find_path(drawn("#.", ".#"), Tile(1, 0), Tile(0, 1)) is None


def test_the_search_gives_up_at_its_limit():
    grid = drawn("." * 100)
    assert astar.find_path(grid, Tile(0, 0), Tile(99, 0), limit=50) is None
    assert len(astar.find_path(grid, Tile(0, 0), Tile(99, 0), limit=100)) == 99


def test_regions_cover_every_open_tile_once():
    assert sorted(map(len, regions.regions(drawn("..#.", "###.", ".#..")))) == [1, 2, 4]

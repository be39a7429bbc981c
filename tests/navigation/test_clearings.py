import heapq
import random

from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation import clearings
from wheatstook.navigation.grid import Grid

SIDE = 12
START, GOAL = Tile(0, 0), Tile(SIDE - 1, SIDE - 1)


def cost_of(tile, litter):
    return 1 + clearings.STEPS_PER_CUT * (tile in litter)


def cheapest(grid, litter):
    queue, seen = [(0, START)], {START}
    while queue:
        cost, tile = heapq.heappop(queue)
        if tile == GOAL:
            return cost
        for side in tile.neighbours():
            if grid.is_open(side) and side not in seen:
                seen.add(side)
                heapq.heappush(queue, (cost + cost_of(side, litter), side))
    return None


def finished(search):
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value


def test_a_path_costs_what_dijkstra_finds():
    chance, found = random.Random(1), 0
    for _ in range(100):
        grid = Grid.from_rows(SIDE, SIDE, bytes(chance.random() > 0.2 for _ in range(SIDE * SIDE)))
        litter = {tile for tile in Area.between(START, GOAL).tiles() if chance.random() < 0.4}
        path = finished(clearings.search(grid, grid.mask(litter), START, grid.mask([GOAL])))
        assert (path and sum(cost_of(tile, litter) for tile in path)) == cheapest(grid, litter)
        if path:
            found += 1
            assert all(grid.is_open(b) and a.distance(b) == 1 for a, b in zip([START, *path], path, strict=False))
    assert found > 30

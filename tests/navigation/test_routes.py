import heapq
import random

import pytest

from wheatstook.model.geometry import Tile
from wheatstook.model.passages import Lock, Passage, Way
from wheatstook.navigation import astar, routes
from wheatstook.navigation.grid import Grid
from wheatstook.navigation.routes import Planner, Spot


class Atlas:
    def __init__(self, drawings, passages):
        self.grids = {
            name: Grid.from_rows(len(rows[0]), len(rows), bytes(cell == "." for cell in "".join(rows)))
            for name, rows in drawings.items()
        }
        self.ways = passages
        self.grids_read = set()

    def passages(self, location):
        yield
        return self.ways.get(location, [])

    def grid(self, location):
        yield
        self.grids_read.add(location)
        return self.grids[location]


def way(x, y, target, to_x=0, to_y=0, **lock):
    return Passage(Way.EDGE, Tile(x, y), target, Tile(to_x, to_y), Lock(**lock))


def plan(atlas, location, near=None, time=600, avoid=()):
    steps = Planner(atlas, location, near, avoid).plan(Spot("A", Tile(0, 0)), time)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def targets(route):
    return [leg.passage.target for leg in route.legs]


def test_a_split_location_is_left_and_entered_again():
    atlas = Atlas({"A": ["..#.."], "B": ["...."]}, {"A": [way(0, 1, "B")], "B": [way(4, 0, "A", 4, 0)]})
    assert targets(plan(atlas, "A", Tile(4, 0))) == ["B", "A"]
    assert targets(plan(atlas, "A", Tile(1, 0))) == []


def test_an_exit_behind_a_wall_leads_nowhere():
    assert plan(Atlas({"A": ["..#.."], "B": ["."]}, {"A": [way(5, 0, "B")]}), "B") is None


def test_the_main_part_of_a_location_is_preferred_to_a_nearer_pocket():
    atlas = Atlas({"A": ["." * 30], "B": [".#........"]}, {"A": [way(0, 1, "B"), way(30, 0, "B", 5, 0)]})
    assert plan(atlas, "B").end.tile == (5, 0)


def test_only_the_grids_of_the_route_are_read():
    rooms = {f"Room{number}": ["."] for number in range(50)}
    atlas = Atlas({"A": ["." * 60], **rooms}, {"A": [way(x, 1, name) for x, name in enumerate(rooms)]})
    assert targets(plan(atlas, "Room40")) == ["Room40"]
    assert atlas.grids_read == {"A", "Room40"}


@pytest.mark.parametrize(("time", "is_shut", "wait"), [(600, False, 150), (900, False, 0), (1640, True, 0)])
def test_a_door_is_judged_by_the_time_of_getting_there(time, is_shut, wait):
    length = round(30.5 * routes.STEPS_PER_MINUTE)
    atlas = Atlas({"A": ["." * length], "B": ["."]}, {"A": [way(length, 0, "B", opens=900, closes=1700)]})
    (leg,) = plan(atlas, "B", time=time).legs
    assert (leg.is_shut, leg.wait) == (is_shut, wait)


def test_a_long_way_round_beats_a_locked_door_and_a_failed_one():
    ways = {"A": [way(0, 1, "B", reason="is locked"), way(1, 1, "B"), way(99, 1, "C")], "C": [way(1, 0, "B")]}
    atlas = Atlas({"A": ["." * 100], "B": ["."], "C": ["."]}, ways)
    route = plan(atlas, "B", avoid=[Spot("A", Tile(1, 1))])
    assert (targets(route), route.shut) == (["C", "B"], None)


def test_an_early_farmer_takes_no_detour_to_pass_the_time():
    ways = {"A": [way(0, 1, "C"), way(40, 0, "B", opens=1200)], "C": [way(90, 0, "A", 39, 0)]}
    assert targets(plan(Atlas({"A": ["." * 40], "B": ["."], "C": ["." * 90]}, ways), "B")) == ["B"]


def test_a_closed_shop_is_named_without_reading_the_far_side_of_the_world():
    ways = {"A": [way(0, 1, "Shop", closes=1700), way(99, 1, "Far")], "Shop": [way(0, 1, "A"), way(1, 0, "Cellar")]}
    atlas = Atlas({"A": ["." * 100], "Shop": ["."]}, ways | {"Cellar": [way(1, 0, "Shop")], "Far": None})
    assert plan(atlas, "Shop", time=1800).shut.passage.target == "Shop"


def fewest_steps(atlas, goal):
    """Dijkstra over every tile of every location."""
    frontier, seen = [(0, "A", Tile(0, 0))], set()
    while frontier:
        cost, name, tile = heapq.heappop(frontier)
        if name == goal:
            return cost
        if (name, tile) not in seen:
            seen.add((name, tile))
            frontier += [(cost + 1, name, each) for each in tile.neighbours() if atlas.grids[name].is_open(each)]
            frontier += [(cost, way.target, way.arrival) for way in atlas.ways[name] if way.tile.distance(tile) <= 1]
            heapq.heapify(frontier)
    return None


@pytest.mark.parametrize("seed", range(60))
def test_a_route_is_found_exactly_when_there_is_one_and_can_be_walked(seed):
    chance, names = random.Random(seed), "ABCDE"
    drawings = {name: ["".join(chance.choices(".#", (2, 1), k=8)) for _ in range(8)] for name in names}

    def anywhere():
        return chance.randrange(8), chance.randrange(8)

    ways = {name: [way(*anywhere(), chance.choice(names), *anywhere()) for _ in range(4)] for name in names}
    atlas = Atlas(drawings, ways)
    route = plan(atlas, "E")
    assert (route is None) == (fewest_steps(atlas, "E") is None)
    for leg in route.legs if route else ():
        sides, grid = (leg.passage.tile, *leg.passage.tile.neighbours()), atlas.grids[leg.start.location]
        assert any(astar.find_path(grid, leg.start.tile, side) is not None for side in sides)


def test_a_house_with_one_door_is_no_dead_end_where_it_lets_out_beyond_a_wall():
    ways = {"A": [way(2, 0, "House"), way(5, 0, "B")], "House": [way(1, 0, "A", 3, 0)]}
    assert targets(plan(Atlas({"A": ["..#.."], "House": ["."], "B": ["."]}, ways), "B")) == ["House", "A", "B"]


def test_a_dead_end_from_one_side_is_still_a_way_through_from_another():
    ways = {
        "A": [way(3, 0, "C"), way(0, 1, "D")],
        "C": [way(0, 1, "House"), way(9, 0, "B")],
        "D": [way(60, 0, "House")],
        "House": [way(1, 0, "C", 0, 0)],
    }
    atlas = Atlas({"A": [".#."], "B": ["."], "C": ["." * 9], "D": ["." * 60], "House": ["."]}, ways)
    assert targets(plan(atlas, "B")) == ["D", "House", "C", "B"]

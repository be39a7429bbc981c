import random
from itertools import pairwise

import pytest

from tests.navigation.test_astar import breadth_first, drawn
from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation import charts
from wheatstook.navigation.charts import Chart
from wheatstook.navigation.grid import Grid


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def chart_of(truth, guess):
    asked = []

    def ask(tiles):
        asked.extend(tiles)
        yield
        return list(filter(truth.is_open, tiles))

    return Chart(guess, ask), asked


@pytest.mark.parametrize("closes_open_tiles", [False, True])
@pytest.mark.parametrize("seed", range(30))
def test_whatever_the_guess_a_path_is_open_and_a_refusal_is_true(seed, closes_open_tiles):
    chance = random.Random(seed)
    width, height, density = chance.randint(1, 30), chance.randint(1, 30), chance.uniform(0, 0.45)
    tiles = list(Area(0, 0, width - 1, height - 1).tiles())
    truth = Grid.from_rows(width, height, bytes(chance.random() > density for _ in tiles))
    for _ in range(5):
        # The guess is the map as it was before some obstacles came, and perhaps before others went.
        guess = truth.changed(opened=chance.sample(tiles, chance.randint(0, len(tiles))))
        if closes_open_tiles:
            guess = guess.changed(closed=chance.sample(tiles, len(tiles) // 3))
        chart, asked = chart_of(truth, guess)
        start = chance.choice(tiles)
        goals = chance.choices(tiles, k=chance.choice([1, 3, 9]))
        steps = breadth_first(truth, start)
        fewest = min((steps[goal] for goal in goals if goal in steps), default=None)
        path = finish(chart.path(start, guess.mask(goals)))
        assert (path is None) == (fewest is None)
        assert len(asked) == len(set(asked))
        if path is not None:
            walk = [start, *path]
            assert walk[-1] in goals
            assert all(truth.is_open(tile) and tile.distance(last) == 1 for last, tile in zip(walk, path, strict=False))
            assert len(path) == fewest or closes_open_tiles


def test_a_long_walk_past_an_unforeseen_building_asks_about_little_of_the_map():
    field = Grid.from_rows(160, 160, b"\1" * 160 * 160)
    chart, asked = chart_of(field.changed(closed=Area(70, 77, 78, 83).tiles()), field)
    assert len(finish(chart.path(Tile(0, 80), field.mask([Tile(159, 80)])))) == 159 + 8
    assert len(asked) < 160 * 160 / 25


def test_a_walled_goal_is_refused_from_its_own_walls():
    grid = Grid.from_rows(160, 160, b"\1" * 160 * 160).changed(closed=Tile(90, 90).neighbours())
    chart, asked = chart_of(grid, grid)
    assert finish(chart.path(Tile(0, 0), grid.mask([Tile(90, 90)]))) is None
    assert set(asked) == set(Tile(90, 90).neighbours())


def test_the_caller_overrules_the_game():
    grid = drawn(".#.", "...")
    chart, _ = chart_of(grid, grid)
    goal, wall, below = (grid.mask([tile]) for tile in (Tile(2, 0), Tile(1, 0), Tile(1, 1)))
    assert len(finish(chart.path(Tile(0, 0), goal, opened=wall))) == 2
    assert finish(chart.path(Tile(0, 0), goal, closed=below)) is None
    assert len(finish(chart.path(Tile(0, 0), goal))) == 4


@pytest.mark.parametrize("seed", range(30))
def test_the_floods_find_a_shortest_way_when_the_first_search_gives_up(seed, monkeypatch):
    monkeypatch.setattr(charts, "STRAIGHT_ITERATIONS", 0)
    chance = random.Random(seed)
    width, height, density = chance.randint(1, 30), chance.randint(1, 30), chance.uniform(0, 0.4)
    tiles = list(Area(0, 0, width - 1, height - 1).tiles())
    grid = Grid.from_rows(width, height, bytes(chance.random() > density for _ in tiles))
    start = chance.choice(tiles)
    steps = breadth_first(grid, start)
    for goal in [*chance.choices(tiles, k=20), *Area.around(start, 2).tiles()]:
        for goals in ([goal], goal.neighbours(), [goal, *chance.choices(tiles, k=2)]):
            path = finish(charts.shortest(grid, start, grid.mask(goals)))
            fewest = min((steps[each] for each in goals if each in steps), default=None)
            assert (None if path is None else len(path)) == fewest
            if path:
                assert path[-1] in goals
                assert all(grid.is_open(tile) and tile.distance(last) == 1 for last, tile in pairwise([start, *path]))

import random

from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation.corridors import corridor


def test_a_corridor_is_the_box_round_every_tile_that_a_short_enough_walk_can_cross():
    chance = random.Random(0)
    tiles = list(Area(0, 0, 11, 11).tiles())
    everywhere = list(Area(-12, -12, 23, 23).tiles())
    for _ in range(60):
        start, *goals = chance.sample(tiles, chance.randint(2, 4))
        steps = chance.randint(0, 16)
        crossed = [t for t in everywhere if any(start.distance(t) + t.distance(goal) <= steps for goal in goals)]
        if not crossed:
            assert corridor(start, goals, steps) is None
            continue
        columns, rows = zip(*crossed, strict=True)
        assert corridor(start, goals, steps) == (min(columns), min(rows), max(columns), max(rows))


def test_no_goal_leaves_no_corridor():
    assert corridor(Tile(1, 1), [], 10) is None

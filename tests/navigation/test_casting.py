import random

import pytest

from tests.navigation.test_astar import breadth_first
from tests.navigation.test_charts import finish
from wheatstook.model.geometry import Area, Direction, Tile
from wheatstook.navigation.casting import Cast, Waters
from wheatstook.navigation.grid import Grid


def waters_of(water):
    asked = []

    def ask(among):
        asked.extend(among.tiles(among.bits))
        yield
        return water.bits & among.bits

    return Waters(ask), asked


@pytest.mark.parametrize("seed", range(40))
def test_looking_outwards_finds_as_good_a_cast_as_trying_them_all(seed):
    dice = random.Random(seed)
    width, height, wetness = dice.randint(3, 45), dice.randint(3, 30), dice.choice([0.01, 0.03, 0.3])
    cells = dice.choices(["land", "wall", "water"], (7, 3, wetness), k=width * height)
    ground, water = (Grid.from_rows(width, height, bytes(cell == kind for cell in cells)) for kind in ("land", "water"))
    longest = {direction: dice.randint(3, 8) for direction in Direction}
    waters, asked = waters_of(water)
    for _ in range(3):
        start = Tile(dice.randrange(width), dice.randrange(height))
        possible = [
            Cast(tile, direction, length, steps)
            for tile, steps in breadth_first(ground, start).items()
            for direction in Direction
            for length in range(2, longest[direction] + 1)
            if water.is_open(tile.step(direction, length))
        ]
        least = min((cast.cost for cast in possible), default=None)
        best = finish(waters.best_cast(ground, start, longest))
        assert best in ([cast for cast in possible if cast.cost == least] or [None])
    assert len(asked) == len(set(asked))


def test_only_the_land_round_the_farmer_is_asked_about_when_water_is_near():
    ground = Grid.from_rows(160, 160, b"\1" * 160 * 160).changed(closed=(pond := list(Area(85, 78, 90, 83).tiles())))
    waters, asked = waters_of(ground.open_at(ground.mask(pond)))
    best = finish(waters.best_cast(ground, Tile(80, 80), dict.fromkeys(Direction, 4)))
    assert best == Cast(Tile(81, 80), Direction.RIGHT, 4, 1)
    assert len(asked) < 300

import random

import pytest

from wheatstook.model.geometry import Area, Direction, Tile
from wheatstook.navigation import casting, regions
from wheatstook.navigation.grid import Grid


@pytest.mark.parametrize("seed", range(30))
def test_finds_exactly_the_casts_that_land_in_water(seed):
    dice, width, height = random.Random(seed), 7, 6
    cells = dice.choices(["land", "wall", "water"], (8, 2, 1), k=width * height)
    ground, water = (Grid.from_rows(width, height, bytes(cell == kind for cell in cells)) for kind in ("land", "water"))
    start = Tile(3, 3)
    region = regions.reachable(ground, start)
    possible = {
        (tile, direction, length)
        for tile in Area(0, 0, width - 1, height - 1).tiles()
        for direction in Direction
        for length in range(2, 6)
        if tile in region and water.is_open(tile.step(direction, length))
    }
    found = list(casting.casts(ground, water, start, dict.fromkeys(Direction, 5)))
    assert {cast[:3] for cast in found} <= possible
    assert {cast[1:3] for cast in found} == {each[1:] for each in possible}

import random

import pytest

from tests.navigation.test_charts import finish
from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation import sites
from wheatstook.navigation.grid import Grid


def test_corners_are_just_the_tiles_from_which_the_whole_shape_is_open():
    chance = random.Random(14)
    for _ in range(40):
        width, height = chance.randint(1, 14), chance.randint(1, 10)
        grid = Grid.from_rows(width, height, bytes(chance.random() < 0.9 for _ in range(width * height)))
        shape = [*Area.sized(Tile(0, 0), chance.randint(1, 7), chance.randint(1, 4)).tiles(), Tile(-1, 0)]
        everywhere = Area.sized(Tile(0, 0), width, height).tiles()
        fitting = [tile for tile in everywhere if all(grid.is_open(Tile(tile.x + x, tile.y + y)) for x, y in shape)]
        assert grid.tiles(sites.corners(grid, shape)) == fitting


def surveyor_of(free, litter, firm, approved):
    """It sees only the tiles that it is asked about. Gives also the mask of each question about the ground."""
    asked = []

    def look(tiles):
        yield
        return sites.Land(free.bits & tiles, litter.bits & tiles)

    def bearing(tiles):
        asked.append(tiles)
        yield
        return firm.bits & tiles

    def approves(corner):
        yield
        return approved.is_open(corner)

    return sites.Surveyor(look, bearing, approves), asked


@pytest.mark.parametrize("seed", range(40))
def test_looking_outwards_finds_as_cheap_a_site_as_trying_them_all(seed):
    chance = random.Random(seed)
    width, height = chance.randint(5, 70), chance.randint(5, 40)
    shares = (chance.uniform(0.6, 1), chance.choice([0, 0.1, 0.5]), chance.uniform(0.8, 1), 0.5)
    free, litter, firm, approved = grids = [
        Grid.from_rows(width, height, bytes(chance.random() < share for _ in range(width * height))) for share in shares
    ]
    shape = [*Area.sized(Tile(0, 0), chance.randint(1, 5), chance.randint(1, 3)).tiles(), Tile(-1, 0)]
    ideal, clearing = Tile(chance.randint(-3, width), chance.randint(-3, height)), chance.choice([0, 60])
    costs = {}
    for corner in approved.tiles(approved.bits):
        ground = [Tile(corner.x + x, corner.y + y) for x, y in shape]
        if all(free.is_open(tile) and firm.is_open(tile) for tile in ground):
            pieces = sum(map(litter.is_open, ground))
            remoteness = abs(corner.x - ideal.x) + 2 * abs(corner.y - ideal.y)
            costs[corner] = remoteness + (clearing + 3 * pieces if pieces else 0)
    best = finish(sites.cheapest(free, ideal, shape, clearing, surveyor_of(*grids)[0]))
    assert best in ([corner for corner in costs if costs[corner] == min(costs.values())] or [None])


def test_on_open_land_little_of_the_ground_is_asked_about():
    field = Grid.from_rows(160, 160, b"\1" * 160 * 160)
    surveyor, asked = surveyor_of(field, field.open_at(0), field, field)
    assert finish(sites.cheapest(field, Tile(80, 80), list(Area(0, 0, 2, 2).tiles()), 0, surveyor)) == Tile(80, 80)
    assert sum(tiles.bit_count() for tiles in asked) < 400

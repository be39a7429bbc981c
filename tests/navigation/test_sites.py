import random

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

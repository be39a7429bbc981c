import random

import pytest

from wheatstook.model.geometry import Area
from wheatstook.navigation.grid import Grid


@pytest.mark.parametrize("count", [0, 1, 8, 9, 60])
def test_masks_cells_and_tiles_agree(count):
    everywhere = list(Area(0, 0, 10, 6).tiles())
    chosen = random.Random(count).sample(everywhere, count)
    rows = bytes(tile in chosen for tile in everywhere)
    grid = Grid.from_rows(11, 7, rows)
    assert grid.bits == grid.mask(chosen) == sum(1 << grid.index(tile) for tile in chosen)
    assert grid.tiles(grid.bits) == [tile for tile in everywhere if tile in chosen]
    assert Grid.from_rows(11, 7, b"\1" * 77).open_at(grid.bits).cells == grid.cells
    assert grid.rows() == rows
    sides = {side for tile in chosen for side in tile.neighbours()}
    assert grid.beside(grid.bits) == sum(1 << grid.index(side) for side in sides)

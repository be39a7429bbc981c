import pytest

from wheatstook.actions.cheats.patterns import DIRECTIONS, PRESETS, from_grid, preset, span


@pytest.mark.parametrize("grid", [".#.\nX*1\n.@.", ".#.\\nx##\\n.#.", "\r\n.#.\r\n###\r\n.#\r\n"])
def test_a_grid_is_read_around_its_centre(grid):
    assert from_grid(grid) == [(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)]


@pytest.mark.parametrize(("size", "box"), [(4, (7, 6)), (5, (9, 8)), (7, (9, 8)), (10, (11, 10)), (11, (13, 12))])
def test_hearts_come_in_four_sizes(size, box):
    tiles = preset("heart", size, "up")
    assert tuple(len(set(axis)) for axis in zip(*tiles, strict=True)) == box
    assert {(-x, y) for x, y in tiles} == set(tiles)


@pytest.mark.parametrize("pattern", sorted(PRESETS.keys() - {"heart", "line", "arrow"}))
@pytest.mark.parametrize("size", [1, 2, 5, 50])
def test_size_is_the_radius(pattern, size):
    tiles = preset(pattern, size, "up")
    assert len(tiles) == len(set(tiles))
    assert size - 1 <= max(max(abs(x), abs(y)) for x, y in tiles) <= size


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_lines_and_arrows_run_their_length_in_their_direction(direction):
    line = preset("line", 6, direction)
    dx, dy = DIRECTIONS[direction]
    assert (len(line), span(line)) == (6, 6)
    assert {(0, 0), (5 * dx, 5 * dy)} <= set(line) < set(preset("arrow", 6, direction))

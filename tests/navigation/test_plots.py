from wheatstook.model.geometry import Area, Direction, Tile
from wheatstook.navigation import plots

FIELD = set(Area(1, 0, 6, 2).tiles())


def test_a_charge_is_limited_by_the_tools_level():
    assert [plots.best_charge(Tile(0, 1), Direction.RIGHT, level, FIELD, exact=True) for level in range(6)] == [
        0,
        1,
        2,
        3,
        4,
        4,
    ]


def test_a_hoe_never_strikes_beyond_the_wanted_tiles_but_a_can_may():
    field = FIELD - {Tile(3, 1)}
    assert plots.best_charge(Tile(0, 1), Direction.RIGHT, 4, field, exact=True) == 0
    assert plots.best_charge(Tile(0, 1), Direction.RIGHT, 4, field, exact=False) == 4

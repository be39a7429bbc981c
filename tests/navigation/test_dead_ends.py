import pytest

from tests.navigation.test_routes import way
from wheatstook.navigation.dead_ends import is_dead_end

FRONT_DOOR = way(5, 5, "House", 3, 8)
WAY_OUT = way(3, 9, "Town", 5, 6)
STAIRS = way(0, 0, "Room", 1, 4)
ROOM = [way(1, 5, "House", 0, 1)]


@pytest.mark.parametrize(
    ("known", "expected"),
    [
        ({"House": [WAY_OUT]}, True),
        ({"House": [WAY_OUT, STAIRS], "Room": ROOM}, True),
        ({}, False),
        ({"House": [WAY_OUT, STAIRS]}, False),
        ({"House": [WAY_OUT, way(9, 0, "Town", 20, 5)]}, False),
        ({"House": [way(3, 9, "Beach", 5, 6)], "Beach": [way(0, 0, "Town", 40, 40)]}, False),
        ({"House": [WAY_OUT, STAIRS], "Room": [*ROOM, way(4, 4, "Beach")]}, False),
    ],
    ids=["a house", "its back room", "unknown", "an unknown room", "a back door", "one way", "a tunnel from the room"],
)
def test_only_what_leads_back_out_beside_its_door_is_a_dead_end(known, expected):
    assert is_dead_end(known, "Town", FRONT_DOOR) is expected


def test_a_ring_of_locations_is_not_followed_for_ever():
    ring = {"House": [way(9, 9, "Room")], "Room": [way(9, 9, "Hall")], "Hall": [way(9, 9, "House")]}
    assert not is_dead_end(ring, "Town", FRONT_DOOR)

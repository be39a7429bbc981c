import pytest


@pytest.fixture
def rider(sandbox):
    sandbox.control("warp", x=10, y=20)
    sandbox.control("horse", x=10, y=20, ridden=True)
    return sandbox


def test_rides_round_a_gap_too_narrow_for_the_horse(rider):
    rider.control("put", item="Wood Fence", x=6, y=22, width=4)
    rider.control("put", item="Wood Fence", x=11, y=22, width=4)
    assert rider.act("move_to", x=10, y=24).status == "done"
    farmer = rider.control("farmer")
    assert (farmer["x"], farmer["y"], farmer["riding"]) == (10, 24, True)


def test_dismounts_when_the_only_way_is_narrow(rider):
    for x in (9, 11):
        rider.control("put", item="Wood Fence", x=x, y=22, height=3)
    assert rider.act("move_to", x=10, y=23).status == "done"
    farmer = rider.control("farmer")
    assert (farmer["x"], farmer["y"], farmer["riding"]) == (10, 23, False)


def test_dismounts_to_work(rider):
    assert rider.act("till", area={"x1": 20, "y1": 20, "x2": 21, "y2": 20}).status == "done"
    assert [thing["kind"] for thing in rider.control("things")] == ["HoeDirt"] * 2


@pytest.mark.parametrize(
    ("action", "arguments"), [("gather", {"item": "forage"}), ("clear_target", {"target_type": "forage"})]
)
def test_dismounts_to_pick_up(rider, action, arguments):
    rider.control("put", item="Leek", x=14, y=20)
    assert rider.act(action, **arguments).status == "done"
    assert rider.control("things") == []

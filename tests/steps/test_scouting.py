"""Work begins close by while the rest is still being read. Nothing may be missed, or counted twice."""

import pytest

STANDING = {"x": 30, "y": 22}
CLOSE = (32, 22)
# Either side of the edge of what is read first, and well beyond it.
OTHERS = [(42, 22), (43, 22), (30, 10), (30, 9), (55, 30)]


def sow(sandbox, tiles, **more):
    sandbox.control("warp", location="Farm", **STANDING)
    for x, y in tiles:
        sandbox.control("soil", x=x, y=y, seed="Parsnip Seeds", **more)


@pytest.mark.parametrize("tiles", [[CLOSE, *OTHERS], OTHERS], ids=["some close", "none close"])
def test_every_crop_is_watered_and_harvested_once(sandbox, tiles):
    sow(sandbox, tiles)
    assert sandbox.act("water").data["watered"] == len(tiles)
    assert all(thing["watered"] for thing in sandbox.control("things"))
    sandbox.reset()
    sow(sandbox, tiles, ripe=True)
    reply = sandbox.act("harvest")
    assert (reply.status, reply.data["harvested"]) == ("done", len(tiles))


def test_the_far_work_is_done_when_all_that_is_close_is_protected(sandbox):
    sow(sandbox, [CLOSE, *OTHERS], ripe=True)
    assert sandbox.act("protect", location="Farm", area={"x1": 31, "y1": 21, "x2": 42, "y2": 34}).ok
    assert sandbox.act("protect", location="Farm", area={"x1": 55, "y1": 30, "x2": 55, "y2": 30}).ok
    reply = sandbox.act("harvest")
    assert (reply.status, reply.data["harvested"], reply.data["left"]) == ("partial", 3, {"protected": 3})


def test_a_boulder_across_the_edge_is_counted_once(sandbox):
    sandbox.control("warp", location="Farm", **STANDING)
    for x, y in (CLOSE, (55, 30)):
        sandbox.control("put", item="(O)343", x=x, y=y)
    sandbox.control("clump", x=42, y=22, index=672)
    reply = sandbox.act("clear", kinds=["stones", "boulders"])
    assert (reply.data["cleared"], reply.data["left"]) == (2, {"needing_a_better_tool": 1})

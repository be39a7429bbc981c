import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.navigation.test_astar import breadth_first
from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation.grid import Grid

FARMER = "Game1.player"


def where(sandbox):
    farmer = sandbox.control("farmer")
    return farmer["x"], farmer["y"]


def pen(sandbox, item):
    """Ring (10, 20) to (12, 22) in."""
    sandbox.control("put", item=item, x=9, y=19, width=5, height=5)
    sandbox.control("clear", x=10, y=20, width=3, height=3)


@pytest.mark.parametrize("unfocused", [False, True])
def test_the_farmer_walks_a_shortest_path_round_obstacles(sandbox, unfocused):
    sandbox.reset(unfocused=unfocused)
    sandbox.control("warp", x=10, y=20)
    sandbox.control("put", item="stone", x=12, y=18, height=5)
    reply = sandbox.act("move_to", x=14, y=20)
    assert (reply.status, reply.data["steps"], where(sandbox)) == ("done", 10, (14, 20))
    assert len(sandbox.control("things")) == 5


def test_an_unreachable_goal_is_refused_with_the_nearest_tile(sandbox):
    pen(sandbox, "stone")
    start = where(sandbox)
    reply = sandbox.act("move_to", x=12, y=21)
    assert (reply.status, reply.data["nearest"], where(sandbox)) == ("refused", {"x": 14, "y": 21}, start)


@pytest.mark.parametrize("unfocused", [False, True])
def test_a_cancelled_walk_really_stops(sandbox, unfocused):
    sandbox.reset(unfocused=unfocused)
    sandbox.control("pace", speed=2)
    start, job = where(sandbox), sandbox.client.start("move_to", x=5, y=40).job
    sandbox.until(lambda: where(sandbox) != start)
    sandbox.act("stop")
    stopped = sandbox.read(f"{FARMER}.Position")
    sandbox.step(120)
    assert sandbox.read(f"{FARMER}.Position") == stopped
    assert sandbox.read("Game1.inputSimulator") is None
    assert sandbox.client.wait(job).status == "cancelled"


def test_the_walker_replans_round_what_appears_on_its_way(sandbox):
    sandbox.control("warp", x=5, y=20)
    sandbox.control("pace", speed=4)
    job = sandbox.client.start("move_to", x=25, y=20).job
    sandbox.until(lambda: where(sandbox) != (5, 20))
    sandbox.control("put", item="stone", x=20, y=17, height=7)
    sandbox.control("pace", speed=0)
    assert (sandbox.client.wait(job).status, where(sandbox)) == ("done", (25, 20))


def test_a_walk_may_end_on_a_warp(sandbox):
    x, y, target = (sandbox.read(f"Game1.getFarm().warps[0].{member}") for member in ("X", "Y", "TargetName"))
    assert sandbox.act("move_to", x=x, y=y).status == "done"
    assert sandbox.control("farmer")["location"] == target


def test_a_gate_is_opened_and_closed_again(sandbox):
    pen(sandbox, "Wood Fence")
    sandbox.control("put", item="Gate", x=13, y=21)
    assert (sandbox.act("move_to", x=10, y=21).status, where(sandbox)) == ("done", (10, 21))
    sandbox.step(60)
    assert sandbox.read("Game1.getFarm().objects[13, 21].isPassable()") is False


def test_a_chore_cuts_through_debris_but_not_through_chests(sandbox):
    sandbox.control("soil", x=11, y=21, seed="Parsnip Seeds")
    sandbox.control("put", item="Chest", x=10, y=20, width=3, height=1)
    sandbox.control("put", item="Chest", x=10, y=22, width=3, height=1)
    for x in (10, 12):
        sandbox.control("put", item="Chest", x=x, y=21)
    assert sandbox.act("water").data["left"] == {"out_of_reach": 1}
    sandbox.control("put", item="twig", x=12, y=21)
    assert sandbox.act("water").data["watered"] == 1
    assert sum(thing["name"] == "Chest" for thing in sandbox.control("things")) == 7


def test_a_seated_farmer_stands_up_to_walk(sandbox):
    sandbox.control("warp", x=10, y=20)
    sandbox.write("Game1.player.isSitting.Value", True)
    assert sandbox.act("move_to", x=13, y=20).status == "done"


def test_a_walk_waits_while_the_game_ignores_the_controls(sandbox):
    sandbox.control("warp", x=10, y=20)
    sandbox.write("Game1.pauseTime", 10_000)
    reply = sandbox.act("move_to", x=13, y=20)
    assert (reply.status, reply.data["steps"]) == ("done", 3)


def test_being_warped_away_on_the_last_step_is_no_arrival(sandbox):
    sandbox.control("warp", x=10, y=20)
    sandbox.pause()
    with ThreadPoolExecutor(1) as threads:
        pending = threads.submit(sandbox.act, "move_to", x=11, y=20)
        sandbox.until(lambda: sandbox.step(1) or sandbox.read("Game1.player.movementDirections"))
        sandbox.read('Game1.warpFarmer("Beach", 20, 5, false)')
        sandbox.resume()
        reply = pending.result()
    assert (reply.status, reply.data["arrived"], reply.data["location"]) == ("partial", False, "Beach")


def test_a_gate_that_a_stopped_walk_had_opened_is_shut_before_the_farmer_turns_away(sandbox):
    sandbox.control("put", item="Wood Fence", x=9, y=21, width=3, height=3, location="Farm")
    sandbox.control("warp", location="Farm", x=24, y=20)
    sandbox.control("clear", x=10, y=21, width=1, height=2)
    sandbox.control("put", item="Gate", x=10, y=21)
    gate = "Game1.getFarm().objects[10, 21].isPassable()"
    sandbox.control("pace", speed=1)
    sandbox.client.start("move_to", x=10, y=22)
    sandbox.pause()
    sandbox.step_until(gate)
    sandbox.press("W")
    sandbox.control("pace", speed=0, paused=False)
    assert (sandbox.read(gate), sandbox.control("farmer")["y"]) == (True, 20)
    assert sandbox.act("move_to", x=10, y=17).ok
    assert not sandbox.read(gate)


def test_walks_are_as_short_as_breadth_first_search_while_obstacles_come_and_go(sandbox):
    """Walls of chests fence a yard in. The truth is this test's own record of what it has put there."""
    chance, yard, standing = random.Random(3), Area(10, 20, 29, 29), Tile(10, 20)
    sandbox.control("put", item="Chest", x=9, y=19, width=22, height=12)
    sandbox.control("clear", x=10, y=20, width=20, height=10)
    sandbox.control("warp", **standing._asdict())
    sandbox.control("building", type="Silo", x=18, y=23)
    silo, stones, boulder, refused = set(Area(18, 23, 20, 25).tiles()), set(), set(), 0
    for _ in range(12):
        if boulder:
            sandbox.control("clear", **min(boulder)._asdict(), width=2, height=2)
        for tile in chance.sample(sorted(stones), len(stones) // 3):
            sandbox.control("clear", **tile._asdict(), width=1, height=1)
            stones.remove(tile)
        free = set(yard.tiles()) - silo - stones - {standing}
        for tile in chance.sample(sorted(free), 18):
            sandbox.control("put", item="stone", **tile._asdict())
            stones.add(tile)
        squares = (set(Area.sized(tile, 2, 2).tiles()) for tile in sorted(free))
        boulder = chance.choice([square for square in squares if square <= free - stones])
        sandbox.control("clump", **min(boulder)._asdict())
        truth = Grid.from_rows(40, 40, bytes(40 * 40)).changed(opened=free - stones - boulder)
        goal = chance.choice(sorted(free))
        reply = sandbox.act("move_to", **goal._asdict())
        assert reply.data.get("steps") == breadth_first(truth, standing).get(goal), reply
        standing, refused = Tile(*where(sandbox)), refused + (reply.status == "refused")
    assert 0 < refused < 10

import pytest


@pytest.fixture
def miner(sandbox):
    sandbox.control("give", item="Galaxy Sword")
    sandbox.control("give", item="Gold Pickaxe", slot=3)
    sandbox.control("warp", location="Mine")
    return sandbox


def test_rides_the_elevator_and_mines_the_ore_of_that_depth(miner):
    miner.write("MineShaft.lowestLevelReached", 47)
    reply = miner.act("descend_mines", ore=4)
    assert reply.status == "done", reply.message
    assert miner.control("inventory")["Iron Ore"] >= 4
    assert miner.control("farmer")["location"] == "Mine"


def test_clears_a_level_that_yields_its_ladder_only_to_the_last_kill(miner):
    miner.control("warp", location="UndergroundMine7")
    miner.control("clear")
    miner.control("put", item="stone", x=9, y=4)
    miner.write("Game1.currentLocation.IsInfested", True)
    miner.control("monster", name="Rock Crab", x=4, y=7)
    reply = miner.act("descend_mines", to_level=8, stay=True)
    assert (reply.status, reply.data["slain"], "stones" in reply.data) == ("done", 1, False)
    assert miner.control("farmer")["mine_level"] == 8


def test_takes_a_shaft(miner):
    miner.control("warp", location="UndergroundMine121")
    miner.control("clear")
    miner.read("Game1.currentLocation.createLadderDown(8, 6, true)")
    reply = miner.act("descend_mines", to_level=122, stay=True)
    assert reply.data["level"] == miner.control("farmer")["mine_level"] >= 124


@pytest.mark.parametrize(
    ("path", "value", "reason"), [("Game1.player.Stamina", 11, "energy"), ("Game1.timeOfDay", 2520, "bedtime")]
)
def test_climbs_out_when_tired_or_late(miner, path, value, reason):
    miner.control("warp", location="UndergroundMine3")
    miner.write(path, value)
    assert miner.act("descend_mines", stay=True).data["stopped"] == reason
    assert miner.control("farmer")["location"] == "Mine"


def test_refuses_a_level_below_the_bottom(miner):
    assert "end at level 120" in miner.act("descend_mines", to_level=121).message


def test_the_message_about_a_first_geode_does_not_end_the_descent(miner):
    miner.control("warp", location="UndergroundMine1")
    farmer = miner.control("farmer")
    miner.pause()
    miner.control("drop", item="Geode", x=farmer["x"], y=farmer["y"])
    job = miner.client.start("descend_mines", to_level=3).job
    miner.resume()
    reply = miner.client.wait(job)
    assert reply.status == "done", reply.message
    assert "geodeFound" in miner.read("Game1.player.mailReceived")

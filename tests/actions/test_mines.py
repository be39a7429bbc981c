import pytest

from tests.pausing import act_on_resuming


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
    reply = act_on_resuming(miner, "descend_mines", to_level=3)
    assert reply.status == "done", reply.message
    assert "geodeFound" in miner.read("Game1.player.mailReceived")


def on_a_bare_level(game, level):
    game.control("warp", location=f"UndergroundMine{level}")
    game.control("clear")


def test_opens_the_reward_chest_of_the_level_that_it_ends_on(miner):
    miner.write("MineShaft.lowestLevelReached", 20)
    reply = miner.act("descend_mines", to_level=20)
    assert (reply.status, reply.data["chests"]) == ("done", 1), reply.message
    assert "Steel Smallsword" in miner.control("inventory")


def test_a_reward_stays_in_its_chest_while_the_bag_is_full(miner):
    miner.write("MineShaft.lowestLevelReached", 10)
    for _ in range(miner.read("Game1.player.freeSpotsInInventory()")):
        miner.control("give", item="Rusty Sword")
    assert "no room for what the chest holds on level 10" in miner.act("descend_mines", to_level=10, stay=True).message
    assert miner.read("Game1.currentLocation.objects[9, 5].Items.Count") == 1


@pytest.mark.parametrize("obstacle", ["barrel", "boulder", "quartz"])
def test_removes_what_shuts_off_the_ladder(miner, obstacle):
    on_a_bare_level(miner, 3)
    for x, y in [(x, y) for x in range(4, 10) for y in (5, 6) if x not in (4, 5)]:
        miner.read(f'Game1.currentLocation.setMapTile({x}, {y}, 1, "Buildings", "mine")')
    if obstacle == "boulder":
        miner.control("clump", x=4, y=5, index=752)
    else:
        miner.control("put", item="(BC)118" if obstacle == "barrel" else "Quartz", x=4, y=5, width=2)
    if obstacle == "quartz":
        for x in (4, 5):
            miner.write(f"Game1.currentLocation.objects[{x}, 5].IsSpawnedObject", True)
    miner.read("Game1.currentLocation.createLadderDown(8, 7, false)")
    reply = miner.act("descend_mines", to_level=4, stay=True)
    assert (reply.status, miner.control("farmer")["mine_level"]) == ("done", 4), reply.message
    assert reply.data.get("obstacles") or miner.control("inventory")["Quartz"]


def test_uses_no_more_staircases_than_it_is_allowed(miner):
    assert "carries no Staircase" in miner.act("descend_mines", staircases=1).message
    miner.control("give", item="Staircase", count=5)
    reply = miner.act("descend_mines", to_level=4, staircases=2, stay=True)
    assert (reply.status, reply.data["staircases"], miner.control("inventory")["Staircase"]) == ("done", 2, 3)


def test_rides_to_skull_cavern_and_unlocks_it(miner):
    miner.control("repair", what="bus")
    miner.control("time", time=1100)
    miner.control("warp", location="BusStop")
    assert "Skull Cavern is locked" in miner.act("descend_mines", skull_cavern=True).message
    assert miner.read("Game1.player.Money") == 500
    miner.write("Game1.player.hasSkullKey", True)
    miner.control("give", item="Staircase")
    reply = miner.act("descend_mines", skull_cavern=True, to_level=2, staircases=1)
    assert "Reached level 122 (floor 2 of Skull Cavern). Now in SkullCave" in reply.message
    assert miner.read("Game1.player.Money") == 0


def test_the_last_chest_gives_the_skull_key(miner):
    miner.write("MineShaft.lowestLevelReached", 120)
    assert miner.act("descend_mines", to_level=120).status == "done"
    assert miner.read("Game1.player.hasSkullKey")


def test_digs_the_dirt_of_a_real_save_for_a_cave_carrot(real_save):
    game = real_save("save_new")
    assert "descend_mines" in game.act("gather", item="Cave Carrot").hint
    # Other finds come first by chance, and must not fill the bag.
    game.read("Game1.player.increaseBackpackSize(24)")
    game.control("give", item="Galaxy Sword")
    game.control("warp", location="UndergroundMine13")
    reply = game.act("gather", item="Cave Carrot", amount=1)
    assert reply.status == "done", reply.message
    assert game.control("inventory")["Cave Carrot"] >= 1


def test_hoes_all_the_dirt_of_a_level_once(miner):
    on_a_bare_level(miner, 13)
    reply = miner.act("gather", item="dirt", location="mines")
    assert reply.data["dug"] == miner.read("Game1.currentLocation.terrainFeatures.Length") > 10
    assert miner.act("gather", item="dirt").data["stopped"] == "none left"


def test_gathers_a_gem_from_its_node_and_leaves_the_other_stones(miner):
    miner.control("warp", location="UndergroundMine20")
    miner.control("put", item="stone", x=5, y=6)
    miner.control("put", item="8", x=4, y=4)
    reply = miner.act("gather", item="Amethyst")
    assert reply.ok and miner.control("inventory")["Amethyst"] == 1
    assert [thing["name"] for thing in miner.control("things", x=5, y=6, width=1, height=1)] == ["Stone"]


def test_a_ladder_is_not_seen_in_another_tile_sheet(miner):
    miner.control("warp", location="UndergroundMine7")
    miner.control("clear")
    miner.read("Game1.currentLocation.Map.AddTileSheet(Game1.getFarm().Map.TileSheets[0])")
    miner.read('Game1.currentLocation.setMapTile(4, 7, 173, "Buildings", "valley", null, true).TileIndex')
    miner.read('Game1.currentLocation.setMapTile(9, 7, 173, "Buildings", "mine", null, true).TileIndex')
    miner.control("warp", location="UndergroundMine7", x=5, y=7)
    reply = miner.act("descend_mines", to_level=8, stay=True)
    assert (reply.status, miner.control("farmer")["mine_level"]) == ("done", 8), reply

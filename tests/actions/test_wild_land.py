"""Field work among what a real farm holds."""

import pytest

from wheatstook.agent.player import playing
from wheatstook.cli.commands.demo import farm

HERE = "Game1.currentLocation"
AREA = {"x1": 40, "y1": 16, "x2": 45, "y2": 18}


def test_the_demo_grows_the_gift_boxs_seeds_on_a_real_new_save(real_save):
    sandbox = real_save("save_new")
    since = sandbox.sync_log()
    assert "Parsnip Seeds" not in sandbox.control("inventory")
    assert list(sandbox.act("briefing").data["fields"]) == ["Farm"]
    with playing(sandbox.urls["mcp"]) as player:
        farm(player)
    assert sandbox.control("shipped")["sold"] == {"Parsnip": 15}
    assert sandbox.log.errors(since) == []


@pytest.mark.parametrize("item", ["gift box", "Parsnip Seeds"])
def test_a_gift_box_is_named_and_opened(sandbox, item):
    sandbox.control("take", item="Parsnip Seeds")
    sandbox.control("gift_box")
    sandbox.control("warp", location="FarmHouse", x=5, y=8)
    assert "Gift Box ready (3, 7)" in sandbox.act("get_surroundings").message
    assert "Gift Box at FarmHouse (3, 7), with 15 Parsnip Seeds" in sandbox.act("briefing").message
    assert sandbox.act("gather", item=item).status == "done"
    assert "Gift Box" not in sandbox.act("briefing").message
    assert sandbox.control("inventory")["Parsnip Seeds"] == 15
    assert sandbox.control("farmer")["free"]


def test_ore_is_not_sought_in_the_farms_plain_stones(sandbox):
    sandbox.control("put", item="stone", x=40, y=16, width=5)
    reply = sandbox.act("gather", item="Copper Ore")
    assert (reply.status, sandbox.control("farmer")["energy"]) == ("refused", 270)
    assert "descend_mines" in reply.hint
    sandbox.control("put", item="(O)751", x=40, y=18)
    assert sandbox.act("gather", item="Copper Ore").data["gained"]["Copper Ore"]
    assert len(sandbox.control("things")) == 5


def test_a_tree_that_a_swing_does_not_change_gets_one_swing(sandbox):
    sandbox.control("warp", location="Town", x=20, y=15)
    sandbox.control("tree", x=20, y=16, town=True)
    assert sandbox.act("gather", item="Wood", amount=5).status == "refused"
    assert sandbox.control("farmer")["energy"] == 268


def test_what_a_tree_gives_comes_from_its_data_and_none_stays_behind(sandbox):
    sandbox.control("tree", x=40, y=17, type="8")
    sandbox.control("tree", x=41, y=22)
    assert sandbox.act("gather", item="Hardwood").data["gained"]["Hardwood"] >= 10
    assert [(thing["x"], thing["y"]) for thing in sandbox.control("things")] == [(41, 22)]
    assert sandbox.act("gather", item="Wood").data["gathered"] == 17
    assert sandbox.read(f"{HERE}.debris.Count") == 0


def test_the_hint_after_a_partial_gathering_gives_what_remains(sandbox):
    sandbox.control("put", item="twig", x=40, y=16, width=8)
    sandbox.write("Game1.player.Stamina", 16)
    reply = sandbox.act("gather", item="Wood", amount=8)
    assert (reply.status, reply.data["gathered"], reply.data["remaining"]) == ("partial", 3, 5)
    assert "amount=5" in reply.hint


def test_spring_onions_and_ginger_are_named_and_gathered(sandbox):
    sandbox.control("spring_onion", x=40, y=16)
    sandbox.control("spring_onion", x=41, y=16)
    sandbox.control("spring_onion", x=44, y=18, ginger=True)
    assert sandbox.act("gather", item="spring onions", amount=1).data["gained"] == {"Spring Onion": 1}
    assert sandbox.act("gather", item="forage").data["gathered"] == 2
    assert sandbox.control("inventory")["Ginger"] == 1


def test_ripe_wild_seeds_are_harvested_and_other_forage_stays(sandbox):
    sandbox.control("soil", x=40, y=16, width=3, seed="Spring Seeds", days=7)
    sandbox.control("put", item="Coconut", x=44, y=20)
    assert sandbox.act("harvest").data["harvested"] == 3
    assert [thing["name"] for thing in sandbox.control("things") if thing["kind"] == "Object"] == ["Coconut"]


def test_a_giant_crop_is_no_boulder_or_empty_soil_and_is_harvested_with_the_axe(sandbox):
    sandbox.control("giant_crop", x=40, y=16)
    sandbox.control("warp", x=44, y=17)
    assert "Giant Cauliflower ready (40, 16)" in sandbox.act("get_surroundings").message
    assert sandbox.act("clear", kinds=["boulders"]).message.startswith("There is nothing to clear.")
    assert sandbox.act("plant", seed="Parsnip").message.startswith("There is no tilled soil")
    reply = sandbox.act("harvest", crop="Cauliflower")
    assert (reply.status, reply.data["harvested"], reply.data["cost"]["energy"]) == ("done", 1, 6)
    assert sandbox.control("inventory")["Cauliflower"] >= 15


def test_furniture_does_its_own_action(sandbox):
    sandbox.control("furniture", item="Budget TV", x=40, y=17)
    sandbox.control("warp", x=40, y=16, facing=2)
    assert "Which channel?" in sandbox.act("interact").message


def test_a_calendar_on_the_wall_opens(sandbox):
    sandbox.control("furniture", item="Calendar", x=40, y=17)
    sandbox.control("warp", x=40, y=16, facing=2)
    assert sandbox.act("interact").ok
    assert sandbox.control("farmer")["menu"] == "Billboard"


@pytest.mark.parametrize("neighbour", ["kale", "seedling", "grass"])
def test_a_weed_goes_and_what_the_scythe_would_cut_beside_it_stands(sandbox, neighbour):
    sandbox.control("warp", x=41, y=15)
    if neighbour == "kale":
        sandbox.control("soil", x=40, y=16, seed="Kale Seeds", ripe=True)
    elif neighbour == "seedling":
        sandbox.control("tree", x=40, y=16, stage=1)
    else:
        sandbox.control("put", item="grass", x=40, y=16)
    before = sandbox.control("things")
    sandbox.control("put", item="weeds", x=41, y=16)
    assert sandbox.act("clear").data["cleared"] == 1
    assert sandbox.control("things") == before


def test_a_gate_in_which_the_work_ended_is_shut_by_the_next_walk(sandbox):
    for x, y in ((40, 16), (42, 16), (41, 15), (40, 17), (42, 17)):
        sandbox.control("put", item="Wood Fence", x=x, y=y)
    sandbox.control("put", item="Gate", x=41, y=17)
    sandbox.control("soil", x=41, y=16, seed="Parsnip Seeds")
    assert sandbox.act("water").data["watered"] == 1
    assert sandbox.act("travel", to="FarmHouse").ok
    assert sandbox.read("Game1.getFarm().objects[41, 17].gatePosition") == 0


def test_what_a_full_bag_leaves_on_the_ground_is_told_and_seen(sandbox):
    sandbox.control("soil", x=40, y=16, seed="Kale Seeds", ripe=True)
    sandbox.control("give", item="Kale")
    sandbox.control("fill_bag")
    sandbox.write("Game1.player.farmingLevel.Value", 100)
    reply = sandbox.act("harvest")
    assert (reply.status, reply.data["left"]) == ("partial", {"on_the_ground": 1})
    assert "On the ground: 1 Kale at (" in reply.message
    assert "ON THE GROUND ---\n1 Kale at (" in sandbox.act("get_surroundings").message


def test_a_path_through_litter_takes_the_fewest_cuts(sandbox):
    sandbox.control("warp", x=30, y=20)
    sandbox.control("put", item="twig", x=32, y=17, width=9, height=7)
    sandbox.control("clear", x=38, y=18, width=1, height=3)
    sandbox.control("soil", x=38, y=20, seed="Parsnip Seeds", ripe=True)
    assert sandbox.act("harvest").data["cost"]["energy"] == 2


def test_far_work_is_refused_before_setting_out_when_bed_could_not_follow(sandbox, public_data):
    sandbox.reset(maps={"Farm": next(public_data.rglob("FrontierFarm.tmx"))}, seed=1, empty=False)
    sandbox.control("time", time=2500)
    before = sandbox.control("farmer")
    reply = sandbox.act("clear", area={"x1": 31, "y1": 47, "x2": 35, "y2": 51})
    after = sandbox.control("farmer")
    assert (reply.status, reply.data["stopped"]) == ("refused", "bedtime")
    assert (after["x"], after["y"]) == (before["x"], before["y"])


@pytest.mark.parametrize(("energy", "status"), [(100, "done"), (0, "refused")])
def test_a_farmer_with_no_energy_allows_for_the_slower_walk(sandbox, energy, status):
    sandbox.control("soil", x=12, y=24, seed="Parsnip Seeds", ripe=True)
    sandbox.control("time", time=2400)
    sandbox.write("Game1.player.Stamina", energy)
    assert sandbox.act("harvest").status == status


def test_having_nothing_to_do_is_done_and_names_the_area(sandbox):
    zeros = dict.fromkeys(AREA, 0)
    for chore, arguments in (("water", {"area": zeros}), ("harvest", {"area": zeros}), ("clear", {"area": zeros})):
        reply = sandbox.act(chore, **arguments)
        assert (reply.status, "Looked at (0, 0) to (0, 0) of Farm." in reply.message) == ("done", True)
    reply = sandbox.act("gather", item="forage")
    assert (reply.status, "Looked at all of Farm." in reply.message) == ("done", True)


def test_forage_that_is_not_here_is_pointed_to_lookup(sandbox):
    reply = sandbox.act("gather", item="Leek")
    assert (reply.status, "lookup" in reply.hint) == ("refused", True)

import pytest

PLOT = {"x": 40, "y": 16, "width": 6, "height": 3}
AREA = {"x1": 40, "y1": 16, "x2": 45, "y2": 18}


def test_a_chore_keeps_the_reserve_says_why_and_goes_on_when_called_again(sandbox):
    sandbox.control("soil", seed="Parsnip Seeds", **PLOT)
    sandbox.write("Game1.player.Stamina", 20)
    reply = sandbox.act("water")
    assert (reply.status, reply.data["watered"], reply.data["stopped"]) == ("partial", 5, "energy")
    assert reply.data["cost"]["energy"] == 10 == sandbox.control("farmer")["energy"]
    assert [event["kind"] for event in reply.events].count("energy") == 1
    sandbox.write("Game1.player.Stamina", 100)
    assert sandbox.act("water").data["watered"] == 13
    assert all(thing["watered"] for thing in sandbox.control("things"))


def test_a_chore_stops_in_time_to_reach_bed(sandbox):
    sandbox.control("soil", seed="Parsnip Seeds", x=3, y=38, width=20, height=5)
    sandbox.control("time", time=2330)
    assert sandbox.act("water").data["stopped"] == "bedtime"
    assert sandbox.act("sleep").status == "done"
    assert sandbox.control("farmer")["money"] == 500


@pytest.mark.parametrize(("tool", "slot", "chore"), [("Iridium Watering Can", 2, "water"), ("Iridium Hoe", 1, "till")])
def test_upgraded_tools_are_charged(sandbox, tool, slot, chore):
    sandbox.control("give", item=tool, slot=slot)
    sandbox.control("warp", x=39, y=17)
    if chore == "water":
        sandbox.control("soil", seed="Parsnip Seeds", **PLOT)
    reply = sandbox.act(chore, area=AREA)
    soil = sandbox.control("things")
    assert len(soil) == 18 and all(thing["watered"] == (chore == "water") for thing in soil)
    assert reply.data["cost"]["energy"] <= 10


def test_a_cancelled_charge_lowers_the_tool(sandbox):
    sandbox.control("give", item="Iridium Hoe", slot=0)
    sandbox.control("pace", speed=1)
    sandbox.client.start("hold_tool", ticks=180)
    sandbox.until(lambda: sandbox.read("Game1.player.UsingTool"))
    sandbox.act("stop")
    sandbox.step_until("Game1.player.UsingTool", False, ticks=120)
    assert sandbox.control("farmer")["free"]


def test_swings_are_at_least_thirty_ticks_apart(sandbox):
    sandbox.act("select_item", name="Scythe")
    before = sandbox.read("Game1.ticks")
    assert sandbox.act("use_tool_repeat", count=50).data["swings"] == 50
    assert sandbox.read("Game1.ticks") - before >= 49 * 30


def test_clearing_names_what_the_tools_are_too_weak_for_and_spares_the_rest(sandbox):
    sandbox.control("clump", x=40, y=16)
    sandbox.control("tree", x=44, y=16, tapped=True)
    sandbox.control("tree", x=44, y=20)
    sandbox.control("fruit_tree", x=48, y=20, stage=1)
    sandbox.control("put", item="weeds", x=47, y=20)
    reply = sandbox.act("clear", kinds=["weeds", "trees", "boulders"])
    assert (reply.status, reply.data["cleared"], reply.data["left"]) == ("partial", 2, {"needing_a_better_tool": 1})
    assert {(thing["x"], thing["y"]) for thing in sandbox.control("things")} == {(40, 16), (44, 16), (48, 20)}
    assert sandbox.control("inventory")["Wood"] == reply.data["gained"]["Wood"]


def test_seeds_out_of_season_are_refused_and_late_ones_get_a_warning(sandbox):
    sandbox.control("soil", **PLOT)
    sandbox.control("give", item="Melon Seeds", count=3)
    assert "only in summer" in sandbox.act("plant", seed="melon").message
    sandbox.control("time", day=26)
    reply = sandbox.act("plant", seed="parsnip", count=2)
    assert "will not ripen" in reply.message
    assert sum(thing["crop"] == "Parsnip" for thing in sandbox.control("things")) == reply.data["planted"] == 2


def test_every_trellis_stays_within_reach(sandbox):
    sandbox.control("soil", x=40, y=16, width=6, height=6)
    sandbox.control("give", item="Bean Starter", count=36)
    planted = sandbox.act("plant", seed="Bean Starter").data["planted"]
    assert planted >= 20
    assert sandbox.act("water").data["watered"] == planted
    assert sandbox.act("sleep").status == "done"


def test_harvesting_takes_fruit_and_only_the_named_crop(sandbox):
    sandbox.control("soil", x=40, y=16, width=2, seed="Parsnip Seeds", ripe=True)
    sandbox.control("soil", x=40, y=17, width=2, seed="Bean Starter", ripe=True)
    sandbox.control("fruit_tree", x=46, y=20, fruit=3)
    assert set(sandbox.act("harvest", crop="green beans").data["gained"]) == {"Green Bean"}
    assert sandbox.act("harvest").data["gained"] == {"Parsnip": 2, "Cherry": 3}
    assert [thing["crop"] for thing in sandbox.control("things") if thing["crop"]] == ["Green Bean"] * 2


def test_shipping_keeps_some_and_never_guesses_a_name(sandbox):
    sandbox.control("give", item="Parsnip", count=10)
    sandbox.control("give", item="Wood", count=10)
    assert sandbox.act("ship", items=["Woo"]).data["closest"] == ["Wood"]
    assert sandbox.act("ship", keep=3).data["value"] == 7 * 35
    assert sandbox.control("shipped")["bin"] == {"Parsnip": 7}
    assert sandbox.control("inventory")["Parsnip"] == 3


def test_gathering_stops_at_the_amount_and_says_when_there_is_no_more(sandbox):
    sandbox.control("put", item="Leek", x=40, y=16, width=5)
    assert sandbox.act("gather", item="leeks", amount=2).status == "done"
    assert sandbox.control("inventory")["Leek"] == 2
    reply = sandbox.act("gather", item="forage", amount=9)
    assert (reply.status, reply.data["gathered"], reply.data["stopped"]) == ("partial", 3, "none left")


def test_translated_names_match(sandbox):
    sandbox.control("language", code="zh")
    sandbox.control("soil", **PLOT)
    assert sandbox.act("plant", seed="防风草种子", count=1).data["planted"] == 1


def test_a_stump_cut_while_its_trunk_falls_takes_no_more_swings(sandbox):
    sandbox.control("give", item="Iridium Axe", slot=0)
    sandbox.control("warp", x=39, y=17)
    sandbox.control("tree", x=40, y=17)
    reply = sandbox.act("clear", kinds=["trees"], area=AREA)
    assert (reply.status, reply.data["cost"]["energy"]) == ("done", 6)
    assert sandbox.read("Game1.currentLocation.debris.Count") == 0


def test_a_town_bush_is_not_taken_for_a_berry_bush(sandbox):
    sandbox.control("time", day=16)
    sandbox.control("put", item="bush", x=40, y=17)
    sandbox.write("Game1.currentLocation.largeTerrainFeatures[0].tileSheetOffset.Value", 1)
    sandbox.write("Game1.currentLocation.largeTerrainFeatures[0].townBush.Value", True)
    assert sandbox.act("harvest").message.startswith("Nothing is ripe.")


def test_wild_crops_are_not_watered(sandbox):
    sandbox.control("soil", x=40, y=17, seed="Parsnip Seeds")
    sandbox.write("Game1.currentLocation.terrainFeatures[40,17].crop.forageCrop.Value", True)
    assert sandbox.act("water").message.startswith("No crop needs water.")


def test_a_slingshot_is_not_drawn_since_only_a_real_button_lets_it_go(sandbox):
    sandbox.control("give", item="Slingshot")
    assert sandbox.act("use_tool", name="Slingshot").status == "refused"
    assert sandbox.control("farmer")["free"]


def test_the_message_about_a_first_geode_does_not_end_a_chore(sandbox):
    sandbox.control("put", item="stone", **PLOT)
    sandbox.control("drop", item="Geode", x=43, y=15)
    reply = sandbox.act("clear")
    assert (reply.status, sandbox.control("things")) == ("done", [])
    assert "notice" in [event["kind"] for event in reply.events]

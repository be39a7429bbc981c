"""The stand-in game by itself, without the mod: its figures and its traps."""

import pytest

PLAYER = "Game1.player"


@pytest.fixture
def game(sandbox):
    sandbox.pause()
    sandbox.control("warp", x=10, y=20, facing=2)
    return sandbox


def swing(game, slot):
    game.write(f"{PLAYER}.CurrentToolIndex", slot)
    game.read(f"{PLAYER}.BeginUsingTool()")
    game.step_until(f"{PLAYER}.UsingTool", False, ticks=100)


def sleep(game):
    game.control("warp", location="FarmHouse", x=10, y=9)
    game.step()
    game.read("Game1.NewDay(0)")
    game.step_until("Game1.showingEndOfNightStuff")


def test_the_farmer_runs_at_the_games_speed(game):
    game.press("D", ticks=100)
    assert game.read(f"{PLAYER}.Position")[0] == pytest.approx(640 + 528, abs=0.1)


def test_a_direction_set_directly_works_only_without_focus(game):
    game.read(f"{PLAYER}.setMoving(2)")
    game.step(30)
    assert game.control("farmer")["x"] == 10
    game.control("focus", focused=False)
    game.read(f"{PLAYER}.setMoving(2)")
    game.step(30)
    assert game.control("farmer")["x"] == 10
    game.write("Game1.options.pauseWhenOutOfFocus", False)
    game.step(30)
    assert game.control("farmer")["x"] == 12


def test_a_tree_takes_fifteen_swings_and_drops_its_wood_to_one_side(game):
    game.control("tree", x=10, y=21)
    for _ in range(14):
        swing(game, 0)
    assert game.read("Game1.currentLocation.terrainFeatures[10, 21].stump")
    swing(game, 0)
    game.step(120)
    assert (game.control("things"), game.control("farmer")["energy"]) == ([], 240)
    assert game.control("inventory")["Wood"] == 5
    assert game.read("Game1.currentLocation.debris.Count") == 17


def test_an_upgraded_hoe_stays_raised_until_released(game):
    game.write(f"{PLAYER}.CurrentToolIndex", game.control("give", item="Gold Hoe"))
    game.read(f"{PLAYER}.BeginUsingTool()")
    game.step(200)
    assert game.control("things") == []
    game.write(f"{PLAYER}.toolPower.Value", 3)
    game.read(f"{PLAYER}.EndUsingTool()")
    game.step(40)
    assert {(thing["x"], thing["y"]) for thing in game.control("things")} == {
        (x, y) for x in (9, 10, 11) for y in (21, 22, 23)
    }


def test_too_weak_a_tool_opens_a_dialogue(game):
    game.control("clump", x=10, y=21, index=672)
    swing(game, 3)
    assert game.control("farmer")["menu"] == "DialogueBox"


def test_only_watered_crops_grow_and_a_new_season_kills_them(game):
    game.control("soil", x=5, y=15, seed="Parsnip Seeds", days=3, watered=True)
    game.control("soil", x=6, y=15, seed="Parsnip Seeds", days=3)
    sleep(game)
    assert [(thing["ripe"], thing["watered"]) for thing in game.control("things", location="Farm")] == [
        (True, False),
        (False, False),
    ]
    game.step_until(f"{PLAYER}.CanMove")
    game.control("time", day=28)
    sleep(game)
    assert [thing["dead"] for thing in game.control("things", location="Farm")] == [True, True]


def test_the_shipping_menu_waits_for_ok_before_anything_is_saved(game):
    slot = game.control("give", item="Parsnip", count=10)
    game.read(f"Game1.getFarm().shipItem({PLAYER}.Items[{slot}], {PLAYER})")
    sleep(game)
    game.step(1000)
    assert (game.control("farmer")["menu"], game.control("farmer")["money"]) == ("ShippingMenu", 850)
    assert game.read("Simulation.Saves") == 0
    game.press("E")
    game.step_until(f"{PLAYER}.CanMove")
    assert game.read("Simulation.Saves") == 1


def test_passing_out_in_the_field_costs_money_and_energy(game):
    game.control("time", time=2550)
    game.write(f"{PLAYER}.Stamina", 50)
    game.step_until("Game1.dayOfMonth", 2)
    farmer = game.control("farmer")
    assert (farmer["location"], farmer["money"], farmer["energy"]) == ("FarmHouse", 450, 135)


def test_a_warp_to_nowhere_leaves_the_farmer_in_place(game):
    game.read('Game1.warpFarmer("Atlantis", 1, 1, 2)')
    game.step_until(f"{PLAYER}.CanMove", ticks=100)
    assert (game.control("farmer")["location"], game.control("farmer")["x"]) == ("Farm", 10)


def test_invented_content_has_a_token_for_a_name(game):
    game.control("data", table="Objects", entries={"Mod_Yam": {"Name": "Moon Yam", "DisplayName": "月薯"}})
    slot = game.control("give", item="Moon Yam")
    assert game.read(f"{PLAYER}.Items[{slot}].DisplayName") == "月薯"
    assert game.read('Game1.objectData["Mod_Yam"].DisplayName').startswith("[LocalizedText")


@pytest.mark.parametrize("farm", ["SmallBeachFarm", "StandardFarm_ImportExample", "FrontierFarm", "IF2R"])
def test_the_bin_and_the_house_can_be_walked_to_on_a_public_farm(sandbox, public_data, farm):
    sandbox.reset(maps={"Farm": public_data / "maps" / f"{farm}.tmx"}, empty=False)
    x, y = (sandbox.read(f"Game1.getFarm().buildings[1].tile{axis}") for axis in "XY")
    assert sandbox.control("open_plot", width=2, height=2) is not None
    assert sandbox.act("move_to", x=x, y=y + 1).status == "done"
    assert sandbox.act("travel", to="FarmHouse").status == "done"


def test_the_mod_sees_a_landslide_that_only_walking_collides_with(sandbox):
    sandbox.control("warp", location="Mountain", x=20, y=4)
    sandbox.write("Game1.currentLocation.Landslide", [20, 5, 1, 1])
    assert sandbox.act("move_to", x=20, y=5).message.startswith("No path")
    assert sandbox.act("move_to", x=20, y=6).data["steps"] == 4

import pytest


def day(sandbox):
    return sandbox.read("Game1.dayOfMonth")


def ship_parsnips(sandbox):
    sandbox.act("ship_item", slot=sandbox.control("give", item="Parsnip", count=2))


@pytest.mark.parametrize("options", [{}, {"unfocused": True}, {"role": "farmhand", "unfocused": True}], ids=str)
def test_walks_home_and_gets_through_every_menu_of_the_night(sandbox, options):
    sandbox.reset(**options)
    ship_parsnips(sandbox)
    sandbox.control("warp", location="Beach", x=4, y=8)
    sandbox.control("cutscene", id="late", location="Forest", script="skippable/speak Leah Well?|Yes:0:Ah|No:0:Oh")
    sandbox.read("Game1.player.gainExperience(0, 100)")
    sandbox.control("naming", tonight=True)
    data = sandbox.act("sleep").data
    assert (data["earned"], data["shipped"], data["levels"]) == (70, {"Parsnip": 2}, ["farming 1"])
    assert "Scarecrow" in data["recipes"]
    farmer = sandbox.control("farmer")
    assert (farmer["day"], farmer["location"], farmer["free"], farmer["money"]) == (2, "FarmHouse", True, 570)
    assert sandbox.read("Simulation.Saves") == 1


def test_sleeps_again_from_the_bed(sandbox):
    assert [sandbox.act("sleep").data["day"] for _ in range(3)] == [2, 3, 4]


def test_a_bed_that_is_entered_from_the_right_asks_on_its_other_tile(sandbox):
    sandbox.control("move_bed", tile=(1, 5))
    assert [sandbox.act("sleep").data["day"] for _ in range(2)] == [2, 3]


def test_a_chore_that_runs_into_the_night_does_not_go_on_in_the_morning(sandbox):
    sandbox.control("warp", location="Mountain", x=28, y=6)
    sandbox.control("time", time=2550)
    assert "The day is over" in sandbox.act("travel", to="Farm").message
    sandbox.step_until("Game1.dayOfMonth", 2)
    assert sandbox.control("farmer")["location"] == "FarmHouse"


def test_climbs_out_of_the_mines(sandbox):
    sandbox.read("Game1.enterMine(3)")
    sandbox.step_until("Game1.currentLocation.Name", "UndergroundMine3")
    assert sandbox.act("sleep").data["day"] == 2


def test_passing_out_on_the_way_still_ends_in_the_morning(sandbox):
    sandbox.control("warp", location="Mountain", x=28, y=6)
    sandbox.control("time", time=2550)
    outcome = sandbox.act("sleep")
    assert (outcome.status, day(sandbox)) == ("done", 2)
    assert "Passed out" in outcome.message


def test_professions_are_handed_back_and_the_answer_brings_the_morning(sandbox):
    ship_parsnips(sandbox)
    for level in (5, 10):
        sandbox.control("new_level", skill=4, level=level)
    assert sandbox.act("sleep").data["options"] == ["Fighter", "Scout"]
    assert sandbox.act("sleep").data["options"] == ["Fighter", "Scout"]
    assert sandbox.act("menu", option="fighter").data["options"] == ["Brute", "Defender"]
    data = sandbox.act("menu", option=1).data
    assert (data["day"], data["earned"], data["professions"]) == (2, 70, ["Fighter", "Defender"])
    assert (sandbox.read("Game1.player.professions"), sandbox.read("Game1.player.maxHealth")) == ([24, 27], 140)


def test_a_farmhand_waits_in_bed_for_the_others(sandbox):
    sandbox.reset(role="farmhand")
    sandbox.write("Game1.netReady.OthersReady", False)
    job = sandbox.client.start("sleep").job
    sandbox.until(lambda: sandbox.control("farmer")["menu"] == "ReadyCheckDialog")
    sandbox.step(600)
    assert (day(sandbox), sandbox.control("farmer")["menu"]) == (1, "ReadyCheckDialog")
    sandbox.write("Game1.netReady.OthersReady", True)
    assert sandbox.client.wait(job).data["day"] == 2


def test_a_home_without_a_bed_is_refused(sandbox):
    sandbox.read('Game1.getLocationFromName("FarmHouse").furniture.Clear()')
    assert "no bed" in sandbox.act("sleep").message


def test_a_real_pair_of_games_share_the_night(coop):
    host, farmhand = coop
    job = farmhand.client.start("sleep").job
    farmhand.until(lambda: farmhand.control("farmer")["menu"] == "ReadyCheckDialog")
    assert day(farmhand) == 1
    host.control("warp", location="FarmHouse", x=10, y=9)
    host.step(2)
    host.read('Game1.currentLocation.answerDialogueAction("Sleep_Yes", null)')
    assert farmhand.client.wait(job).data["day"] == 2


def test_a_child_for_whom_no_name_is_suggested_does_not_stall_the_night(sandbox):
    sandbox.control("naming", tonight=True, child=True)
    assert sandbox.act("sleep").data["day"] == 2
    assert "named Pip" in sandbox.read("Game1.player.mailReceived")


def test_no_outing_starts_when_bed_could_not_be_reached_after_it(sandbox):
    sandbox.control("time", time=2520)
    assert sandbox.act("travel", to="Beach").data["stopped"] == "bedtime"
    assert sandbox.act("travel", to="home").status == "done"


def test_the_morning_says_that_the_farmer_had_passed_out(sandbox):
    sandbox.control("warp", location="Mountain", x=28, y=6)
    sandbox.control("time", time=2550)
    assert "day is over" in sandbox.act("travel", to="home").message
    assert "Passed out" in sandbox.act("sleep").message

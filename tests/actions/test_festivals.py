"""Going to a festival, talking and buying there, and leaving: alone, and as a farmhand."""

import pytest


def where(game):
    return game.read("Game1.player.currentLocation.Name")


def menu(game):
    return game.control("farmer")["menu"]


def egg_festival(game, time=1000):
    game.control("festival", id="spring13")
    game.control("time", time=time)
    return game


@pytest.mark.parametrize("world", ["valley", "real save"])
def test_the_farmer_goes_talks_buys_and_leaves(sandbox, request, world):
    game = egg_festival(sandbox if world == "valley" else request.getfixturevalue("real_save")("save_new"), 830)
    game.write("Game1.player.Money", 500)
    game.control("friendship", name="Leah", points=0)
    assert "Arrived at the Egg Festival" in game.act("travel", to="festival", wait=True).message
    assert "Friendship 20 (+20)" in game.act("talk", name="Leah").message
    assert "Leah" in game.act("get_surroundings").message
    bought = game.act("shop", op="buy", item="Strawberry Seeds", count=2)
    assert (bought.status, game.control("inventory").get("Strawberry Seeds")) == ("done", 2), bought.message
    assert "Left the Egg Festival" in game.act("travel", to="home").message
    assert (where(game), game.read("Game1.timeOfDay") // 100, game.read("Game1.player.Money")) == ("FarmHouse", 22, 300)


def test_nothing_but_travel_or_sleep_gives_up_the_festival(sandbox):
    assert "no festival today" in sandbox.act("travel", to="festival").message
    egg_festival(sandbox).act("travel", to="Egg Festival")
    assert "is at the Egg Festival" in sandbox.act("water").message
    assert "Nobody takes a gift" in sandbox.act("talk", name="Leah", gift="Parsnip Seeds").message
    assert where(sandbox) == "Temp"
    assert "Woke on Sunday spring 14" in sandbox.act("sleep").message


def test_the_main_event_is_sat_out_on_the_way_home(sandbox):
    egg_festival(sandbox).act("travel", to="festival")
    assert sandbox.act("talk", name="Lewis").data["options"] == ["Yes.", "Not yet."]
    sandbox.act("menu", option="Yes.")
    assert (sandbox.act("travel", to="home").status, where(sandbox)) == ("done", "FarmHouse")


@pytest.fixture
def farmhand(sandbox):
    sandbox.reset(role="farmhand")
    egg_festival(sandbox).control("warp", location="BusStop", x=22, y=5)
    return sandbox


def run_until(game, condition):
    game.until(lambda: game.step(60) or condition())


def test_a_farmhand_drops_its_work_to_come_and_go_with_the_others(farmhand):
    job = farmhand.client.start("follow", name="Host").job
    farmhand.control("other_ready", check="festivalStart")
    assert "waiting to go in to the Egg Festival" in farmhand.client.wait(job).message
    run_until(farmhand, lambda: where(farmhand) == "Temp" and farmhand.read("Game1.player.CanMove"))
    farmhand.step(400)
    assert where(farmhand) == "Temp"
    farmhand.control("other_ready", check="festivalEnd")
    run_until(farmhand, lambda: where(farmhand) == "Farm")
    assert farmhand.read("Game1.timeOfDay") >= 2200


def test_a_farmhand_stays_put_while_nobody_waits_or_the_player_holds_it(farmhand):
    farmhand.step(400)
    assert where(farmhand) == "BusStop"
    farmhand.press("F9")
    farmhand.control("other_ready", check="festivalStart")
    farmhand.step(600)
    assert (where(farmhand), farmhand.control("farmer")["x"], menu(farmhand)) == ("BusStop", 22, None)
    farmhand.press("F9")
    farmhand.act("face_direction", direction="up")
    run_until(farmhand, lambda: where(farmhand) == "Temp")


def test_a_farmhand_turns_back_when_the_others_do(farmhand):
    farmhand.control("warp", location="Forest")
    farmhand.pause()
    farmhand.control("other_ready", check="festivalStart")
    run_until(farmhand, lambda: farmhand.read("Game1.player.isMoving()"))
    farmhand.control("other_ready", check="festivalStart", ready=False)
    farmhand.step(2000)
    assert (where(farmhand) == "Temp", menu(farmhand), farmhand.read("Game1.player.isMoving()")) == (False, None, False)


def test_the_briefing_names_todays_festival(sandbox):
    assert "festival" not in sandbox.act("briefing").data
    briefing = egg_festival(sandbox, 600).act("briefing")
    assert "Festival today: Egg Festival, at Town, from 9:00 AM to 2:00 PM." in briefing.message
    assert briefing.data["festival"] == "Egg Festival"

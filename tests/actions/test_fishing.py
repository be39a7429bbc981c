import pytest

from tests.pausing import act_on_resuming
from tests.wire.cases_adventure import stand_at_the_pond


@pytest.mark.parametrize("unfocused", [False, True])
def test_lands_a_hard_fish_by_playing_the_minigame(sandbox, unfocused):
    stand_at_the_pond(sandbox)
    sandbox.control("focus", focused=not unfocused)
    sandbox.control("data", table="Waters", entries={"Farm": ["136"]})
    reply = sandbox.act("fish", count=1)
    assert reply.status == "done", reply.message
    assert sandbox.control("inventory")["Largemouth Bass"] == 1
    assert sandbox.control("farmer")["energy"] == 270 - 8 * reply.data["casts"]


def test_a_fish_that_nobody_plays_gets_away(sandbox):
    stand_at_the_pond(sandbox)
    sandbox.control("data", table="Fish", entries={"142": "Carp/60/floater/1/2/600 2600/spring/both"})
    sandbox.pause()
    sandbox.read("Game1.player.BeginUsingTool()")
    sandbox.step_until("Game1.player.CurrentTool.isNibbling")
    sandbox.read("Game1.player.EndUsingTool()")
    sandbox.step_until("Game1.player.CurrentTool.isReeling")
    sandbox.step_until("Game1.player.UsingTool", False)
    assert "Carp" not in sandbox.control("inventory")


def test_stopping_puts_the_rod_away(sandbox):
    stand_at_the_pond(sandbox)
    sandbox.client.start("fish", count=99)
    sandbox.until(lambda: sandbox.read("Game1.player.CurrentTool.isFishing"))
    sandbox.act("stop")
    sandbox.step_until("Game1.player.IsBusyDoingSomething()", False, ticks=200)
    assert sandbox.act("move_to", x=27, y=27).status == "done"


def test_trash_does_not_count_and_the_reserve_holds(sandbox):
    sandbox.control("give", item="Bamboo Pole")
    sandbox.write("Game1.player.Stamina", 30)
    reply = sandbox.act("fish", count=1)
    assert (reply.status, reply.data["trash"], reply.data["stopped"]) == ("partial", 2, "energy")
    assert sandbox.control("farmer")["energy"] == 14


def test_refuses_without_a_rod_water_or_room(sandbox):
    assert "no Fishing Rod" in sandbox.act("fish").message
    sandbox.control("give", item="Bamboo Pole")
    sandbox.control("fill_bag")
    assert sandbox.act("fish").data["stopped"] == "bag"
    sandbox.control("take", item="Clay")
    assert "No water" in sandbox.act("fish", location="FarmHouse").message


def test_the_message_about_a_first_geode_does_not_end_the_fishing(sandbox):
    stand_at_the_pond(sandbox)
    sandbox.control("data", table="Waters", entries={"Farm": ["136"]})
    sandbox.pause()
    sandbox.control("give", item="Geode")
    assert act_on_resuming(sandbox, "fish", count=1).status == "done"


def test_from_indoors_it_finds_water_and_takes_the_pole(sandbox):
    for rod in ("Training Rod", "Bamboo Pole"):
        sandbox.control("give", item=rod)
    sandbox.control("warp", location="FarmHouse", x=5, y=6)
    assert sandbox.act("fish", count=1).data["caught"] == 1
    assert sandbox.control("farmer")["location"] in ("Town", "Forest", "Mountain", "Beach")
    assert sandbox.read("Game1.player.CurrentTool.Name") == "Bamboo Pole"


def test_no_minigame_opens_after_a_stop_just_as_a_fish_is_hooked(sandbox):
    stand_at_the_pond(sandbox)
    sandbox.control("data", table="Waters", entries={"Farm": ["136"]})
    sandbox.control("pace", speed=1)
    job = sandbox.client.start("fish", count=99).job
    sandbox.pause()
    sandbox.step_until("Game1.player.CurrentTool.hit", ticks=10_000)
    sandbox.press("F9")
    sandbox.step(70)
    farmer = sandbox.control("farmer")
    assert (farmer["menu"], farmer["free"]) == (None, True)
    sandbox.resume()
    assert sandbox.client.wait(job).status == "cancelled"

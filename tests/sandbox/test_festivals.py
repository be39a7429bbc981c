"""The stand-in game's festivals, without the mod."""

import pytest

from tests.sandbox.playing import MENU, answer, arrive, choices, press_at, real_maps, said, spot

EVENT = "Game1.CurrentEvent"


def walk_to_the_gate(game, time=1000):
    game.pause()
    game.control("festival", id="spring13")
    game.control("time", time=time)
    game.control("warp", location="BusStop", x=25, y=5)
    game.press("D", ticks=20)


def walk_to_the_edge(game):
    game.read("Game1.player.setTileLocation([0, 12])")
    game.press("A", ticks=20)


def press_from_above(game, x, y):
    game.read(f"Game1.player.setTileLocation([{x}, {y - 1}])")
    press_at(game, x, y)


def talk_to(game, name):
    press_from_above(game, *game.read(f'{EVENT}.getActorByName("{name}", false).TilePoint'))


def menu(game):
    return game.control("farmer")["menu"]


def test_a_festival_comes_only_when_the_calendar_is_on(sandbox):
    sandbox.pause()
    sandbox.control("time", day=24)
    assert not sandbox.read("Utility.isFestivalDay()")
    sandbox.control("time", day=23)
    sandbox.control("festivals")
    sandbox.read("Game1.RunNight()")
    assert (sandbox.read("Game1.weatherIcon"), sandbox.read("Game1.whereIsTodaysFest")) == (1, None)
    sandbox.read("Game1.performTenMinuteClockUpdate()")
    assert sandbox.read("Game1.whereIsTodaysFest") == "Forest"


def test_the_site_is_shut_before_the_hours_and_ordinary_after_them(sandbox):
    walk_to_the_gate(sandbox, 850)
    assert "set up" in said(sandbox)
    walk_to_the_gate(sandbox, 1400)
    arrive(sandbox, "Town")
    assert not sandbox.read("Game1.eventUp")


def test_the_farmer_talks_shops_and_leaves_while_time_stands_still(sandbox):
    walk_to_the_gate(sandbox)
    arrive(sandbox, "Temp")
    sandbox.control("friendship", name="Leah", points=0)
    talk_to(sandbox, "Leah")
    assert "Egg Festival" in said(sandbox)
    assert sandbox.read('Game1.player.getFriendshipLevelForNPC("Leah")') == 20
    press_from_above(sandbox, *sandbox.control("action_tiles", action="Shop")[0])
    assert sandbox.read(f"{MENU}.ShopId") == "Festival_EggFestival_Pierre"
    sandbox.read("Game1.exitActiveMenu()")
    sandbox.step(900)
    assert sandbox.read("Game1.timeOfDay") == 1000

    walk_to_the_edge(sandbox)
    assert menu(sandbox) == "ConfirmationDialog"
    sandbox.read(f"{MENU}.confirm()")
    arrive(sandbox, "Farm")
    assert (sandbox.read("Game1.timeOfDay"), sandbox.read("Game1.eventUp")) == (2200, False)


def test_the_host_starts_the_main_event_which_ends_the_day(sandbox):
    walk_to_the_gate(sandbox)
    arrive(sandbox, "Temp")
    talk_to(sandbox, "Lewis")
    assert choices(sandbox) == ["yes", "no"]
    answer(sandbox, "no")
    assert sandbox.read("Game1.player.CanMove")
    talk_to(sandbox, "Lewis")
    answer(sandbox, "yes")
    assert not sandbox.read("Game1.player.CanMove")
    sandbox.step_until("Game1.dialogueUp")
    answer(sandbox)
    assert sandbox.read(f"{EVENT}.playerControlSequenceID") == "eggHunt"
    sandbox.step_until("Game1.dialogueUp")
    answer(sandbox)
    arrive(sandbox, "Farm")
    assert sandbox.read("Game1.timeOfDay") == 2200


@pytest.mark.parametrize(("date", "site", "ends"), [("summer28", "Beach", 2400), ("winter8", "Forest", 2200)])
def test_a_festival_is_held_on_the_real_maps(sandbox, public_data, date, site, ends):
    sandbox.reset(maps=real_maps(public_data, "Town", site))
    sandbox.pause()
    sandbox.control("festival", id=date)
    sandbox.control("time", time=sandbox.read("Utility.getStartTimeOfFestival()"))
    way = 'Game1.getLocationFromName("Town").warps'
    index = next(index for index in range(99) if sandbox.read(f"{way}[{index}].TargetName") == site)
    sandbox.read(f"Game1.player.warpFarmer({way}[{index}])")
    arrive(sandbox, "Temp")
    assert sandbox.read(f"{EVENT}.actors.Count") >= 8
    sandbox.read(f"{EVENT}.forceEndFestival(Game1.player)")
    arrive(sandbox, "Farm")
    assert sandbox.read("Game1.timeOfDay") == ends


def test_a_farmhand_waits_for_the_stand_in_host_at_both_ends(sandbox):
    sandbox.reset(role="farmhand")
    assert sandbox.read('Game1.netReady.GetNumberReady("festivalStart")') == 0
    for check in ("festivalStart", "festivalEnd"):
        sandbox.control("other_ready", check=check, ready=False)
    walk_to_the_gate(sandbox)
    sandbox.step(100)
    assert (spot(sandbox)[0], sandbox.read(f"{MENU}.checkName")) == ("BusStop", "festivalStart")
    sandbox.control("other_ready", check="festivalStart")
    arrive(sandbox, "Temp")
    talk_to(sandbox, "Lewis")
    assert choices(sandbox) == []
    answer(sandbox)

    walk_to_the_edge(sandbox)
    sandbox.step(100)
    assert sandbox.read(f"{MENU}.checkName") == "festivalEnd"
    sandbox.control("other_ready", check="festivalEnd")
    arrive(sandbox, "Farm")


def test_two_sandboxes_come_and_go_together(coop):
    host, farmhand = coop
    walk_to_the_gate(host)
    host.resume()
    farmhand.until(lambda: farmhand.read('Game1.netReady.GetNumberReady("festivalStart")') == 1)
    assert menu(host) == "ReadyCheckDialog"
    walk_to_the_gate(farmhand)
    farmhand.resume()
    host.until(lambda: all(spot(game)[0] == "Temp" and not game.read("Game1.fadeToBlack") for game in coop))
    # A tick between choosing and clicking would put the choice back under the mouse.
    host.pause()
    talk_to(host, "Lewis")
    answer(host, "yes")
    host.resume()
    farmhand.until(lambda: farmhand.read(f"{EVENT}.eventSwitched"))

    def finish_the_contest(game):
        if game.read("Game1.dialogueUp"):
            answer(game)
        game.step(200)
        return spot(game)[0] == "Farm"

    host.until(lambda: all([finish_the_contest(host), finish_the_contest(farmhand)]))
    farmhand.until(lambda: farmhand.read("Game1.timeOfDay") >= 2200)

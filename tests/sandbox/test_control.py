"""The control channel, and SMAPI's stand-in as tests see it."""

import pytest

from wheatstook.sandbox import SandboxError


def test_a_paused_game_ticks_only_when_stepped(sandbox):
    sandbox.pause()
    before = sandbox.read("Game1.ticks")
    sandbox.step(7)
    assert sandbox.read("Game1.ticks") == before + 7


def test_paths_read_and_write_fields_net_fields_and_entries(sandbox):
    sandbox.write("Game1.player.Position", [640, 1296])
    sandbox.write("Game1.player.toolPower", 2)
    sandbox.write('Game1.player.modData["键"]', "值")
    sandbox.write("Game1.season", "Fall")
    assert sandbox.read("Game1.player.TilePoint") == [10, 20]
    assert sandbox.read("Game1.player.toolPower.Value") == 2
    assert sandbox.read("Game1.player.modData")["键"] == "值"
    assert sandbox.read("Utility.getSeasonKey(Game1.season)") == "fall"
    assert sandbox.read("Game1.player.mount?.Name") is None


@pytest.mark.parametrize("path", ["Game1.player.Mony", "Gaem1.player", "Game1.player.mount.Name", "Game1.getFarm(3)"])
def test_a_wrong_path_is_an_error_and_never_null(sandbox, path):
    with pytest.raises(SandboxError):
        sandbox.read(path)


def test_a_command_refuses_unknown_arguments(sandbox):
    with pytest.raises(SandboxError, match="tick is unknown"):
        sandbox.control("step", ticks=1, tick=1)


def test_keys_move_the_farmer_only_with_focus(sandbox):
    start = sandbox.read("Game1.player.Position")
    sandbox.control("focus", focused=False)
    sandbox.press("S", ticks=10)
    assert sandbox.read("Game1.player.Position") == start
    sandbox.control("focus", focused=True)
    sandbox.press("S", ticks=10)
    assert sandbox.read("Game1.player.Position")[1] > start[1]


def test_a_reset_forgets_the_last_game(sandbox):
    sandbox.write("Game1.player.Money", 1)
    sandbox.reset()
    assert sandbox.read("Game1.player.Money") == 500


def test_the_mod_ticks_for_the_first_screen_alone(sandbox):
    sandbox.reset(role="solo")
    sandbox.pause()
    counter = "ModLoader.Mods[0].bridge.host.ticks"
    sandbox.control("split_screen", on=True)
    before = sandbox.read(counter)
    sandbox.step(30)
    assert sandbox.read(counter) == before + 30


def test_a_farmhand_holds_stale_forage_until_it_arrives(sandbox):
    sandbox.reset(role="farmhand")
    count = 'Game1.getLocationFromName("Town").objects.Length'
    stale = sandbox.read(count)
    sandbox.read('Game1.warpFarmer("Town", 10, 10, false)')
    sandbox.step_until("Game1.player.currentLocation.Name", "Town")
    sandbox.step_until("Game1.fadeToBlack", False)
    assert sandbox.read(count) == stale - 3

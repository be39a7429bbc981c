"""When cheats are allowed, and how they stop. What each one does is in tests/wire/cases_cheats.py."""

from concurrent.futures import ThreadPoolExecutor

from wheatstook.engine.registry import all_actions


def test_there_are_forty():
    assert sum(name.startswith("cheat_") for name in all_actions()) == 40


def test_leaving_the_save_ends_cheat_mode(sandbox):
    sandbox.act("cheat_mode_enable")
    sandbox.act("cheat_infinite_energy")
    sandbox.reset()
    sandbox.write("Game1.player.Stamina", 5)
    sandbox.step(30)
    assert sandbox.act("cheat_set_money", amount=1).message == "Cheat mode is off."
    assert (sandbox.read("Game1.player.Stamina"), sandbox.read("Game1.player.Money")) == (5, 500)


def test_the_settings_can_forbid_cheats_teleports_and_mod_knowledge(start_sandbox):
    sandbox = start_sandbox(config={"allow_cheats": False, "enable_mod_knowledge": False})
    for reply in (sandbox.act("cheat_mode_enable"), sandbox.act("warp", location="Town")):
        assert (reply.status, "allowCheats" in reply.message) == ("refused", True)
    assert sandbox.control("farmer")["location"] == "Farm"
    assert "enableModKnowledge" in sandbox.act("mods").hint
    assert "mods indexed" not in str(sandbox.log)


def test_a_co_op_host_is_never_cheated_on(sandbox):
    sandbox.act("cheat_mode_enable")
    sandbox.reset(role="host")
    for name in ("cheat_mode_enable", "cheat_set_energy"):
        assert sandbox.act(name).status == "refused"


def test_a_whole_farm_takes_many_ticks_and_a_stopped_harvest_loses_nothing(sandbox):
    sandbox.control("soil", x=2, y=14, width=20, height=30, seed="472", ripe=True)
    sandbox.control("fill_bag")
    sandbox.act("cheat_mode_enable")

    def ripe():
        return sum(thing["ripe"] for thing in sandbox.control("things"))

    sandbox.pause()
    with ThreadPoolExecutor() as pool:
        harvest = pool.submit(sandbox.act, "cheat_harvest_all")
        sandbox.until(lambda: sandbox.step() or ripe() < 600)
        sandbox.press("F9")
        sandbox.resume()
        assert harvest.result().status == "cancelled"
    sandbox.press("F9")
    assert ripe() > 0
    sandbox.control("take", item="Clay")
    sandbox.step_until("Game1.currentLocation.debris.Count", 0)
    assert sandbox.control("inventory")["Parsnip"] == 600 - ripe()

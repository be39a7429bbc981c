import json

import pytest

from tests.companion.helpers import sees
from wheatstook.engine.save_files import FOLDER


def field(sandbox, width=6):
    sandbox.control("soil", x=10, y=20, width=width, height=2, seed="Parsnip Seeds")


def watered(sandbox):
    return sum(bool(thing.get("watered")) for thing in sandbox.control("things", location="Farm"))


def ending(sandbox, since):
    return sandbox.log.wait_for(r"The routine \w+ ended", since=since)


def started(sandbox, steps=("water",)):
    """Set a routine for 6:10, and run slowly enough to interrupt it once it has watered something."""
    field(sandbox)
    since = sandbox.sync_log()
    assert sandbox.act("routine", name="chores", steps=list(steps), at=610).data["first_runs"] == "today"
    sandbox.control("pace", speed=6)
    sandbox.control("time", time=610)
    sandbox.until(lambda: watered(sandbox))
    return since


def test_routines_are_listed_replaced_and_removed(sandbox):
    sandbox.act("routine", name="早上", steps=["water", {"tool": "ship", "arguments": {"keep": 2}}])
    sandbox.act("routine", name="Night", steps=["sleep"], at=2200)
    sandbox.act("routine", name="night", at=2300)
    assert sandbox.act("routine").message == "早上, on waking: water, ship\nNight, at 11:00 PM: sleep"
    assert "Routines: 早上" in sandbox.act("briefing").message
    assert "Removed" in sandbox.console("wheatstook_routine remove 早上")
    assert "noon, at 12:00 PM: water, harvest" in sandbox.console("wheatstook_routine set noon 12:00 water, harvest")
    assert [each["name"] for each in sandbox.act("routine").data["routines"]] == ["noon", "Night"]


@pytest.mark.parametrize(
    "steps", [["sleep", "water"], ["no_such"], ["routine"], [{"tool": "follow", "arguments": {"name": "Leah"}}]]
)
def test_steps_that_could_not_run_are_refused_at_once(sandbox, steps):
    assert sandbox.act("routine", name="bad", steps=steps).status == "refused"
    assert sandbox.act("routine").data["routines"] == []


def test_routines_belong_to_one_save_and_run_on_loading_it(sandbox):
    sandbox.act("routine", name="plot", steps=[{"tool": "till", "arguments": {"count": 2}}])
    sandbox.reset(seed=7)
    assert sandbox.act("routine").data["routines"] == []
    since = sandbox.sync_log()
    sandbox.reset()
    assert "Tilled 2" in ending(sandbox, since)


def test_it_keeps_the_farm_through_nights_with_no_client(sandbox):
    since = sandbox.sync_log()
    field(sandbox, width=2)
    sandbox.act("routine", name="day", steps=["water", "harvest", "ship", "sleep"])
    sandbox.control("new_level", skill=0, level=5)
    sandbox.control("focus", focused=False)
    sandbox.client.start("sleep")
    sandbox.until(lambda: sandbox.control("farmer")["day"] > 1 and sandbox.read("Game1.activeClickableMenu"))
    sandbox.act("menu", option=0)
    sandbox.until(lambda: sandbox.control("farmer")["day"] >= 7, seconds=120)
    assert sandbox.control("farmer")["money"] >= 500 + 4 * 35
    assert sandbox.log.errors(since) == []


def test_it_gives_way_to_a_client_and_then_goes_on_without_holding_the_clock(sandbox):
    since = started(sandbox)
    assert sandbox.act("face_direction", direction="up").status == "done"
    assert watered(sandbox) < 12
    sandbox.control("pace", speed=0, idle=False)
    assert "ended, done" in ending(sandbox, since)
    assert watered(sandbox) == 12
    time = sandbox.control("farmer")["time"]
    sandbox.until(lambda: sandbox.control("farmer")["time"] > time + 10)
    assert "routine" in [event["kind"] for event in sandbox.act("briefing").events]


def test_it_announces_itself_in_the_panel(sandbox):
    field(sandbox, width=1)
    sandbox.act("routine", name="dawn", steps=["water"], at=610)
    sandbox.control("time", time=610)
    sees(sandbox, "dawn")


def test_a_movement_key_cancels_it_for_the_day(sandbox):
    since = started(sandbox)
    sandbox.press("W")
    assert "cancelled" in ending(sandbox, since)
    count = watered(sandbox)
    sandbox.step(900)
    assert watered(sandbox) <= count + 1 < 12


def test_the_stop_key_holds_it_until_pressed_again(sandbox):
    since = started(sandbox)
    sandbox.press("F9")
    sandbox.step(900)
    assert watered(sandbox) < 12
    sandbox.press("F9")
    sandbox.control("pace", speed=0, idle=False)
    assert "ended, done" in ending(sandbox, since)
    assert watered(sandbox) == 12


def test_a_refused_step_ends_it_but_for_its_last_sleep(sandbox):
    since = started(sandbox, ["water", {"tool": "plant", "arguments": {"seed": "Melon"}}, "till", "sleep"])
    sandbox.control("pace", speed=0)
    ending(sandbox, since)
    assert (sandbox.control("farmer")["day"], len(sandbox.control("things", location="Farm"))) == (2, 12)


def test_the_crops_are_watered_after_a_refused_step_but_nothing_is_shipped(sandbox):
    sandbox.control("give", item="Parsnip")
    since = started(sandbox, [{"tool": "plant", "arguments": {"seed": "Melon"}}, "ship", "water", "ship"])
    sandbox.control("pace", speed=0)
    ending(sandbox, since)
    assert (watered(sandbox), sandbox.control("inventory")["Parsnip"]) == (12, 1)


def test_a_day_on_which_the_farmer_was_never_free_is_reported(sandbox):
    field(sandbox)
    since = sandbox.sync_log()
    sandbox.act("routine", name="chores", steps=["water"], at=610)
    sandbox.act("queue", steps=[{"tool": "pass_time", "arguments": {"until": 630}}, "sleep"])
    sandbox.log.wait_for("The routine chores did not finish yesterday", since=since, seconds=20)


def test_an_edited_file_is_read_and_a_broken_one_is_left_alone(sandbox):
    sandbox.act("routine", name="old", steps=["water"])
    (path,) = (sandbox.home / FOLDER).rglob("routines.json")
    assert json.loads(path.read_text())["version"] == 1
    path.write_bytes(
        '\ufeff{ // mine\r\n"Routines": [{"Name": "新", "At": 2300, "Steps": [{"Tool": "sleep"},],},]}'.encode()
    )
    sandbox.until(lambda: sandbox.act("routine").message == "新, at 11:00 PM: sleep")
    path.write_text('{"routines": [')
    assert "routines.json is not valid JSON" in sandbox.act("routine", name="more", steps=["water"]).message
    assert path.read_text() == '{"routines": ['

"""Every kind of job, interrupted in every way, must leave the game as it should be and answer honestly."""

import os
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.jobs import JOBS
from wheatstook.engine.registry import all_actions

SEED = os.environ.get("FAULT_SEED", "0")
"""Chooses the moment of each interruption."""
# Raises from the next reader or verb that a job calls. A tracing function that raises is removed.
SABOTAGE = """__import__("sys").settrace(lambda frame, event, _: 1 / 0
    if frame.f_globals.get("__name__", "").startswith("wheatstook.game.")
    and any(caller.f_code.co_name == "_advance" for caller, _ in __import__("traceback").walk_stack(frame))
    else None)"""
FAULTS = {
    "stop": lambda sandbox: sandbox.press("F9"),
    "warp": lambda sandbox: sandbox.read('Game1.warpFarmer("Beach", 20, 5, false)'),
    "cutscene": lambda sandbox: sandbox.control("interrupt_with_cutscene"),
    "menu": lambda sandbox: sandbox.control("confirmation", text="Quit to the title?"),
    "pass_out": lambda sandbox: sandbox.control("time", time=2600),
    "title": lambda sandbox: sandbox.control("return_to_title"),
    "exception": lambda sandbox: sandbox.control("python", expression=SABOTAGE),
}
SINGLE_ACTS = {"clear_target", "collect_product", "milk_animal", "shear_animal"}
"""One step of a chore that is in the table."""
lengths = {}


def begin(sandbox, threads, name):
    """Start a job in a paused, unfocused game."""
    sandbox.reset(unfocused=True)
    JOBS[name].arrange(sandbox)
    before = JOBS[name].conserved(sandbox)
    sandbox.pause()
    reply = threads.submit(sandbox.act, name, **JOBS[name].arguments)
    sandbox.until(lambda: sandbox.step(1) or reply.done() or holder(sandbox))
    return reply, before


def holder(sandbox):
    return sandbox.client.request("/status")["holder"]


def length_of(sandbox, threads, name):
    """In ticks, undisturbed, to within a tenth."""
    if name not in lengths:
        reply, _ = begin(sandbox, threads, name)
        ticks = 0
        while holder(sandbox):
            sandbox.step(stride := 1 + ticks // 10)
            ticks += stride
        assert reply.result().status == "done" and JOBS[name].is_done(sandbox), reply.result()
        lengths[name] = ticks
    return lengths[name]


def test_every_chore_is_interrupted():
    assert {name for name, action in all_actions().items() if action.chore} - set(JOBS) == SINGLE_ACTS


def can_strike(sandbox, fault):
    """Whether the job still runs. Nothing in the game warps a sleeping farmer, or opens a menu over the night's."""
    is_night = sandbox.read("Game1.newDay") or sandbox.control("farmer")["day"] > 1
    return bool(holder(sandbox)) and (not is_night or fault in ("stop", "title", "exception"))


def interrupt(sandbox, threads, name, fault, moment):
    """Strike at that tick of the job, or earlier if it is too late by then. Gives the reply, and how things stood."""
    while moment:
        try:
            pending, before = begin(sandbox, threads, name)
            logged = sandbox.sync_log()
            sandbox.step(moment - 1)
            if has_struck := can_strike(sandbox, fault):
                if fault == "stop":
                    sandbox.control("focus", focused=True)
                FAULTS[fault](sandbox)
        finally:
            sandbox.resume()
        reply = pending.result()
        if has_struck:
            return reply, before, logged
        moment //= 2
    pytest.skip(f"{name} is over before anything can interrupt it.")


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", JOBS)
def test_an_interrupted_job_leaves_nothing_behind(sandbox, name, fault):
    job = JOBS[name]
    with ThreadPoolExecutor(1) as threads:
        try:
            ticks = length_of(sandbox, threads, name)
        finally:
            sandbox.resume()
        moment = 1 + int(ticks * random.Random(f"{SEED} {name} {fault}").uniform(0, 0.85))
        reply, before, logged = interrupt(sandbox, threads, name, fault, moment)
    sandbox.control("python", expression="__import__('sys').settrace(None)")
    errors = [line for line in sandbox.log.lines[logged : sandbox.sync_log()] if " ERROR " in line]

    if fault == "exception" and ticks < 30 and reply.status != "failed":
        pytest.skip(f"{name} made no further call into the game, so nothing was raised.")
    if fault == "exception":
        assert (reply.status, "ZeroDivisionError" in reply.message) == ("failed", True), reply
    else:
        assert reply.status != "failed" and not errors, reply
    assert sandbox.read("Game1.inputSimulator") is None
    if fault == "title":
        assert reply.status == "cancelled" or ticks < 30, reply
        return
    if reply.status == "done" and sandbox.control("farmer")["day"] == 1:
        assert job.is_done(sandbox), reply
    if fault != "pass_out" or name != "shop":
        assert job.conserved(sandbox) == before, reply
    sandbox.control("focus", focused=True)
    sandbox.step(200)
    assert sandbox.read("Game1.player.movementDirections") == []
    assert sandbox.read("Game1.options.pauseWhenOutOfFocus") is True
    if name == "chest":
        assert sandbox.read("Game1.getFarm().objects[48, 11].GetMutex().IsLocked()") is False
    if not sandbox.control("farmer")["menu"]:
        assert sandbox.read("Game1.player.UsingTool") is False or name == "fish", reply
        assert_the_clock_runs(sandbox)


@pytest.mark.parametrize("delay", [1, 25])
def test_a_cutscene_in_the_middle_of_a_warp_is_played_and_the_clock_runs_on(sandbox, delay):
    with ThreadPoolExecutor(1) as threads:
        try:
            pending, _ = begin(sandbox, threads, "travel")
            sandbox.step_until("Game1.isWarping")
            sandbox.step(delay)
            assert sandbox.read("Game1.isWarping")
            FAULTS["cutscene"](sandbox)
        finally:
            sandbox.resume()
        assert pending.result().status == "done" and JOBS["travel"].is_done(sandbox)
    assert "interruption" in sandbox.read("Game1.player.eventsSeen")
    sandbox.control("focus", focused=True)
    assert_the_clock_runs(sandbox)


def assert_the_clock_runs(sandbox):
    time = sandbox.read("Game1.timeOfDay")
    # A key that is pressed while the night passes reaches no mod, so the player presses it again.
    for _ in range(2):
        sandbox.press("LeftShift")
        sandbox.step(600)
    assert sandbox.read("Game1.timeOfDay") != time or sandbox.control("farmer")["menu"]


def test_a_night_that_blocks_the_game_for_a_minute_is_still_answered(sandbox):
    with ThreadPoolExecutor(2) as threads:
        pending, _ = begin(sandbox, threads, "sleep")
        sandbox.step_until("Game1.newDay")
        blocked = threads.submit(sandbox.control, "block", seconds=60)
        assert "has not answered" in sandbox.until(lambda: sandbox.client.request("/state").get("error"))
        assert holder(sandbox)["action"] == "sleep"
        blocked.result()
        sandbox.resume()
        assert (pending.result().status, sandbox.control("farmer")["day"]) == ("done", 2)


def test_quitting_with_a_huge_python_heap_exits_cleanly(start_sandbox):
    sandbox = start_sandbox()
    sandbox.control("python", expression="setattr(__import__('sys'), 'ballast', [str(n) for n in range(17_000_000)])")
    assert sandbox.stop() == 0

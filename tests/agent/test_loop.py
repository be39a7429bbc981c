import asyncio
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.companion.helpers import say
from wheatstook.agent.endpoint import Limits
from wheatstook.agent.loop import play
from wheatstook.agent.player import playing
from wheatstook.errors import WheatStookError


def run(sandbox, model, goal="Do it", **options):
    limits = options.pop("limits", Limits())
    return asyncio.run(play(goal, sandbox.urls["mcp"], model.endpoint, limits, **options))


def test_the_command_plays_a_goal_and_shows_what_it_spent(sandbox, model):
    model.calls("move_to", {"x": 44, "y": 15})
    words = ["agent", "--goal", "Go west", "--url", sandbox.urls["http"], "--llm-base-url", model.url]
    ended = subprocess.run(
        [sys.executable, "-m", "wheatstook", *words],
        env=os.environ | {"STARDEW_LLM_API_KEY": "sk-secret"},
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 0, ended.stderr
    assert sandbox.read("Game1.player.TilePoint") == [44, 15]
    assert "> move_to" in ended.stdout
    assert "2 turns, 1 tool calls and 200 tokens" in ended.stdout
    assert "sk-secret" not in ended.stdout + ended.stderr
    system, goal = (message["content"] for message in model.requests[0]["messages"])
    assert "legend" in system
    assert "Installed mods:" in system
    assert goal == "Goal: Go west"


def test_malformed_calls_go_back_to_the_model(sandbox, model):
    model.calls("move_to", '{"x": 4')
    model.calls("move_too", {"x": 4})
    model.calls("move_to", {"x": 4})
    assert run(sandbox, model, goal=None).ending == "achieved"
    assert "Tend the farm" in model.last_told(0)
    assert "not valid JSON" in model.last_told(1)
    assert "closest are: move_to" in model.last_told(2)
    assert "Missing parameter: y" in model.last_told(3)


def test_cheats_only_when_told_to(sandbox, model):
    steps = [{"tool": "cheat_mode_enable"}, {"tool": "cheat_set_money", "arguments": {"amount": 9}}]
    for cheats, expected in ((False, 500), (True, 9)):
        model.calls("queue", {"steps": steps})
        model.calls("queue", {"Steps": json.dumps(["mcp__wheatstook__cheat_mode_enable", steps[1]])})
        for step in steps:
            model.calls(step["tool"], step.get("arguments"))
        run(sandbox, model, cheats=cheats)
        assert sandbox.read("Game1.player.Money") == expected
        assert any(tool["function"]["name"].startswith("cheat_") for tool in model.requests[-1]["tools"]) == cheats


def test_each_limit_ends_the_run(sandbox, model):
    for _ in range(20):
        model.calls("face_direction", {"direction": "up"})
    for limits, ending in (
        (Limits(turns=2), "turn limit"),
        (Limits(calls=2), "call limit"),
        (Limits(tokens=150), "token limit"),
    ):
        report = run(sandbox, model, limits=limits)
        assert (report.ending, report.turns) == (ending, 2)


def test_talk_without_calls_ends_the_run(sandbox, model):
    model.says("GOAL COMPLETE")
    assert run(sandbox, model).ending == "achieved"
    for _ in range(3):
        model.says("Let me think.")
    assert run(sandbox, model).ending == "gave up"


def test_an_empty_reply_and_a_refusal_to_claim_leave_a_history_that_providers_take(sandbox, model):
    model.says("")
    model.says("I cannot say GOAL COMPLETE yet")
    report = run(sandbox, model)
    assert (report.summary, report.turns) == ("All done.", 3)
    messages = model.requests[-1]["messages"]
    assert [message["role"] for message in messages] == ["system", "user", "assistant", "user"]


def test_a_look_with_a_picture_still_gives_its_fields(sandbox):
    with playing(sandbox.urls["mcp"]) as player:
        assert "ASCII MAP" in player.call("get_surroundings", image=True).message


def test_a_full_context_is_met_by_sending_less(sandbox, model):
    model.calls("face_direction", {"direction": "up"})
    model.calls("face_direction", {"direction": "left"})
    model.fails(400, {"error": {"code": "context_length_exceeded"}})
    assert run(sandbox, model).ending == "achieved"
    assert [len(request["messages"]) for request in model.requests] == [2, 4, 6, 4]


def test_eats_when_tired_and_goes_to_bed_after_midnight(sandbox, model):
    sandbox.control("give", item="Salad")
    sandbox.write("Game1.player.Stamina", 5)
    run(sandbox, model)
    assert sandbox.read("Game1.player.Stamina") > 100
    assert "eat_item" in model.last_told()
    sandbox.control("time", time=2410)
    run(sandbox, model)
    assert sandbox.read("Game1.dayOfMonth") == 2


def test_a_job_that_outlasts_its_call_costs_no_turns(sandbox, model):
    sandbox.control("pace", speed=4)
    model.calls("wait", {"until": 610, "seconds": 0})
    assert run(sandbox, model).turns == 2
    assert "6:10 AM" in model.last_told()


def test_a_companion_asks_nothing_until_spoken_to_and_then_answers(sandbox, model):
    model.calls("face_direction", {"direction": "left"})
    model.says("你好！")
    shown = []
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(run, sandbox, model, None, companion=True, limits=Limits(tokens=200), show=shown.append)
        sandbox.until(lambda: "Listening." in shown or playing.done())
        sandbox.step(600)
        asked_while_idle = len(model.requests)
        say(sandbox, "转过去")
        sandbox.press("Escape")
        assert playing.result(30).ending == "token limit"
    assert asked_while_idle == 0
    assert "转过去" in model.last_told(0)
    assert sandbox.read("Game1.player.FacingDirection") == 3
    assert "你好！" in str(sandbox.control("chat_lines"))


def test_waits_for_a_save(sandbox, model):
    sandbox.control("return_to_title")
    sandbox.until(lambda: not sandbox.client.request("/status")["worldReady"])
    shown = []
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(run, sandbox, model, show=shown.append)
        sandbox.until(lambda: shown)
        asked_early = len(model.requests)
        sandbox.reset()
        assert playing.result(30).ending == "achieved"
    assert (shown[0], asked_early) == ("Waiting for a save to be loaded ...", 0)


def test_a_wrong_address_is_explained(sandbox, model):
    for url in (sandbox.urls["view"], sandbox.urls["websocket"].replace("ws:", "http:").replace("/game", "/mcp")):
        with pytest.raises(WheatStookError, match="ends in /mcp"):
            asyncio.run(play("Do it", url, model.endpoint, Limits()))

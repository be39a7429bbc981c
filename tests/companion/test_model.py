"""The mod runs the model itself."""

import datetime
import json

import pytest

from tests.companion.helpers import configure, drawn, say, sees
from tests.scripted_model import KEY
from wheatstook.config import save_config


@pytest.fixture
def game(game, model):
    (game.home / "wheatstook_usage.json").unlink(missing_ok=True)
    configure(game, **model.settings)
    yield game
    assert KEY not in str(game.log) + str(drawn(game)) + json.dumps(game.client.request("/view/state"))


def is_idle(game):
    return any(text.startswith("AI listening") for text in drawn(game))


def model_check(game):
    (line,) = [line for line in game.console("wheatstook_selftest").splitlines() if "[model]" in line]
    return line


def set_a_long_job(game, model):
    game.control("pace", speed=1)
    model.calls("wait", {"until": 2000, "seconds": 0})
    say(game, "wait for the evening")
    sees(game, "WheatStook: On it.")


def edit_the_file(game, **settings):
    """The mod has read the edit once its menu shows the new `llm_stream`."""
    save_config(game.home, settings)
    shown = {"key": "llmStream", "value": settings["llm_stream"]}
    game.until(lambda: any(shown.items() <= row.items() for row in game.control("config_menu")))


def tokens_charged(game):
    path = game.home / "wheatstook_usage.json"
    return json.loads(path.read_text())["tokens"] if path.exists() else 0


def running(game):
    return [job["action"] for job in game.client.request("/jobs")["jobs"] if job["status"] in ("running", "queued")]


def test_a_typed_line_plants_the_seeds_and_is_answered(game, model):
    configure(game, llmName="小麦", llmPersona="一只爱种地的猫")
    game.control("give", item="Parsnip Seeds", count=3)
    game.control("soil", x=44, y=15, width=3, height=1)
    game.act("memory", op="add", text="她喜欢黄水仙")
    game.step(600)
    assert model.requests == []
    model.calls("plant", {"seed": "Parsnip Seeds", "count": 3}, saying="马上去！")
    model.says("<think>done</think>种好了，喵。")
    say(game, "帮我种防风草")
    sees(game, "小麦: 马上去！小麦: 种好了，喵。")
    sees(game, "AI listening | 200/500k tokens")
    assert game.client.request("/view/state")["tokens"] == {"used": 200, "allowed": 500_000}
    assert sum(thing.get("crop") is not None for thing in game.control("things")) == 3
    first, second = model.requests
    assert "一只爱种地的猫" in first["messages"][0]["content"]
    assert "她喜欢黄水仙" in model.last_told(0)
    assert model.last_told(0).endswith("帮我种防风草")
    assert (second["tools"], second["messages"][:2]) == (first["tools"], first["messages"])
    assert first["authorization"] == f"Bearer {KEY}"


def test_the_settings_stream_a_reply_and_add_fields_to_the_request(game, model):
    edit_the_file(game, llm_stream=True, llm_extra_body={"enable_thinking": False})
    try:
        model.streams([{"content": "你"}, {"content": "好。"}])
        say(game, "hello")
        sees(game, "WheatStook: 你好。")
    finally:
        edit_the_file(game, llm_stream=False, llm_extra_body={})
    (request,) = model.requests
    assert (request["stream"], request["enable_thinking"]) == (True, False)


def test_a_new_line_reaches_the_model_during_a_job_which_it_may_stop(game, model):
    set_a_long_job(game, model)
    model.says("Still waiting.")
    say(game, "how is it going?")
    sees(game, "Still waiting.")
    assert "pass_time" in running(game)
    model.calls("stop")
    model.says("Stopped.")
    say(game, "stop")
    sees(game, "WheatStook: Stopped.")
    assert "pass_time" not in running(game)
    assert len(model.requests) == 4


def test_a_failing_model_leaves_no_job_running(game, model):
    set_a_long_job(game, model)
    model.fails(200, "<html>")
    say(game, "stop")
    sees(game, "did not answer as a model does")
    game.until(lambda: "pass_time" not in running(game))


def test_a_new_line_and_the_stop_key_each_end_a_request_that_hangs(game, model):
    model.hangs()
    model.hangs()
    say(game, "one")
    game.until(lambda: model.requests)
    say(game, "two")
    game.until(lambda: len(model.requests) == 2)
    assert "one" in model.last_told()
    assert model.last_told().endswith("two")
    sees(game, "Waiting for a reply")
    for_the_first = game.until(lambda: tokens_charged(game))
    game.press("F9")
    game.until(lambda: tokens_charged(game) > for_the_first)
    game.step(60)
    sees(game, "AI stopped")
    game.press("F9")
    game.until(lambda: is_idle(game))
    assert len(model.requests) == 2


def test_it_gives_the_farmer_and_the_talk_to_a_client_until_the_player_moves(game, model):
    set_a_long_job(game, model)
    assert game.act("face_direction", direction="left").status == "done"
    game.until(lambda: is_idle(game))
    say(game, "who is there?")
    game.step(30)
    game.press("Escape")
    game.press("W")
    model.says("I am back.")
    say(game, "and now?")
    sees(game, "I am back.")
    assert len(model.requests) == 2
    assert "who is there?" not in str(model.requests)


def test_its_job_is_not_dropped_for_a_client_from_whom_the_player_took_the_farmer_back(game, model):
    game.control("warp", location="Farm", x=10, y=20)
    assert game.act("face_direction", direction="left").status == "done"
    game.press("RightShift")
    model.calls("move_to", {"x": 14, "y": 20})
    model.says("Here I am.")
    game.control("pace", speed=2)
    say(game, "come here")
    sees(game, "Here I am.", seconds=10)
    assert game.control("farmer")["x"] == 14


def test_a_late_hello_does_not_end_the_players_day_or_eat_their_food(game, model):
    game.control("give", item="Salad")
    game.write("Game1.player.Stamina", 5)
    game.control("time", time=2400)
    model.says("Hello.")
    say(game, "hello")
    sees(game, "WheatStook: Hello.")
    assert (game.read("Game1.dayOfMonth"), game.read("Game1.player.Stamina")) == (1, 5)


def test_each_trouble_has_its_line_and_its_fix(game, model):
    for status, words, line in (
        (401, f"Incorrect key {KEY}", "refused the API key. Check llmApiKey."),
        (404, "The model does not exist", "Check llmModel. It offers: scripted, larger."),
        (404, "Not Found", "Check llmBaseUrl"),
        (402, "Insufficient Balance", "no balance left"),
        (429, "Slow down", "limiting the rate"),
        (400, f"No tools for {KEY}", "No tools for ***"),
    ):
        for _ in range(2):
            model.fails(status, {"error": {"message": words}}, retry_after_ms=3_600_000)
        say(game, "hello")
        sees(game, line)
        check = model_check(game)
        assert "FIX" in check
        assert line in check
    say(game, "hello")
    sees(game, "All done.")
    assert "FIX" not in model_check(game)


def test_the_allowance_counts_what_an_earlier_run_spent_today(game, model):
    configure(game, llmDailyTokens=1000)
    today, usage = datetime.date.today(), game.home / "wheatstook_usage.json"
    usage.write_text(json.dumps({"version": 1, "date": str(today), "tokens": 950}))
    model.calls("briefing")
    say(game, "hello")
    sees(game, "Today's 1,000 tokens are used up.")
    assert (len(model.requests), json.loads(usage.read_text())["tokens"]) == (1, 1050)
    usage.write_text(json.dumps({"version": 1, "date": str(today - datetime.timedelta(days=1)), "tokens": 5000}))
    say(game, "good morning")
    sees(game, "All done.")
    sees(game, "100/1k tokens")


def test_a_question_in_its_care_wakes_it(game, model):
    model.calls("queue", {"steps": [{"tool": "wait", "arguments": {"until": 600}}]})
    model.says("Here.")
    say(game, "stand by")
    sees(game, "Here.")
    model.calls("menu", {"option": "Coffee"})
    game.control("question", text="Tea or coffee?", options=["Tea", "Coffee"])
    game.until(lambda: len(model.requests) == 4)
    assert "Tea or coffee?" in model.last_told(2)
    assert model.last_told(3).startswith("done")


def test_it_knows_the_limits_and_routines_and_only_a_stuck_routine_wakes_it(game, model):
    game.act("protect", gold=123)
    game.act("routine", name="turn", steps=[{"tool": "face_direction", "arguments": {"direction": "up"}}], at=630)
    game.act("routine", name="sow", steps=["plant"], at=1900)
    game.control("time", time=630)
    game.until(lambda: game.step(120) or game.read("Game1.player.FacingDirection") == 0)
    game.step(120)
    assert model.requests == []
    game.control("time", time=1900)
    game.until(lambda: game.step(120) or model.requests)
    sees(game, "All done.")
    told = model.last_told(0)
    assert "123g" in told
    assert told.index("face_direction") < told.index("The routine sow ended")


def test_picking_a_provider_fills_in_its_address(game, model):
    configure(game, llmProvider="Ollama", llmModel="")
    rows = {row["key"]: row["value"] for row in game.control("config_menu")}
    assert (rows["llmBaseUrl"], rows["llmApiKey"]) == ("http://localhost:11434/v1", "********")
    say(game, "hello")
    sees(game, "fill in llmModel")

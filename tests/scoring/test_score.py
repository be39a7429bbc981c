import json
import shlex
import sys
from collections import Counter

import pytest

from wheatstook.cli.main import main
from wheatstook.scoring import attempt
from wheatstook.scoring.task import all_tasks

AGENT = """
import os, sys
from wheatstook.client import Client
assert input() == os.environ["WHEATSTOOK_GOAL"]
game = Client(os.environ["WHEATSTOOK_HTTP_URL"])
for _ in range(1 if "Water" in os.environ["WHEATSTOOK_GOAL"] else 1000):
    game.call("water")
"""


def test_the_suite_is_broad():
    categories = Counter(task.category for task in all_tasks())
    assert categories.total() >= 50
    assert all(categories[name] >= 8 for name in ("farming", "crafting", "exploration", "combat", "social"))
    assert len({task.name() for task in all_tasks()}) == categories.total()


@pytest.mark.parametrize("task", all_tasks(), ids=lambda task: task.name())
def test_doing_nothing_fails_and_the_reference_solution_passes(sandbox, task):
    def solver(arranged, sandbox):
        assert arranged.goal
        sandbox.step(600)
        assert not arranged.is_achieved(sandbox)

    assert not attempt.attempt(task, sandbox, solver, 0).passed
    row = attempt.attempt(task, sandbox, attempt.reference, 0)
    assert row.passed, row.note


def outcome(sandbox, name, solver):
    task = next(task for task in all_tasks() if task.name() == name)
    return attempt.attempt(task, sandbox, solver, 0).passed


def test_fish_from_other_water_do_not_count(sandbox):
    def solver(task, sandbox):
        sandbox.control("warp", location="Beach")
        assert sandbox.act("fish", count=3).data["caught"] == 3

    assert not outcome(sandbox, "catch_three_fish", solver)


def test_monsters_slain_above_the_frozen_levels_do_not_count(sandbox):
    def solver(task, sandbox):
        sandbox.control("warp", location="UndergroundMine20")
        for x in range(4, 9):
            sandbox.control("monster", name="Green Slime", x=x, y=7)
        assert sandbox.act("fight").data["slain"] == 5
        sandbox.write("Game1.player.deepestMineLevel", 41)

    assert not outcome(sandbox, "slay_frost_monsters", solver)


def test_any_summer_crop_replaces_the_dead_ones(sandbox):
    def solver(task, sandbox):
        sandbox.control("soil", seed="Radish Seeds", watered=True, **task.plot)

    assert outcome(sandbox, "replant_for_summer", solver)


def test_any_program_can_be_scored_and_is_held_to_the_call_limit(tmp_path, capfd):
    command = shlex.join([sys.executable, "-c", AGENT])
    results = tmp_path / "results.json"
    chosen = ["--task", "water_with_*", "--task", "till_a_plot"]
    assert main(["score", *chosen, "--agent-command", command, "--json", str(results)]) == 0
    written = json.loads(results.read_text())
    assert (written["passed"], written["total"]) == (1, 2)
    assert [row["note"] for row in written["tasks"]] == ["over the call limit", ""]
    assert "Passed 1 of 2" in capfd.readouterr().out


def test_an_unknown_task_is_named(capsys):
    assert main(["score", "--task", "knitting"]) == 1
    assert "knitting" in capsys.readouterr().err

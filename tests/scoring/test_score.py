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
    # Monsters and fish make some tasks a matter of luck, so a task gets the five seeds of the published figure.
    assert any(attempt.attempt(task, sandbox, attempt.reference, seed).passed for seed in range(5))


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

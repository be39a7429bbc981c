"""Score an agent on a suite of tasks in the sandbox.

Without --model or --agent-command it runs the scripted reference solutions. The figures hold for this sandbox only,
and are not comparable with scores from the real game.
"""

import argparse
import json
from dataclasses import asdict
from fnmatch import fnmatch
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.table import Table

from wheatstook.agent.options import add_model_options, endpoint_from, positive
from wheatstook.errors import WheatStookError
from wheatstook.sandbox import Sandbox
from wheatstook.sandbox.options import add_world_options, folder_argument, seed_argument
from wheatstook.scoring import attempt
from wheatstook.scoring.stardojo.task import outside_tasks
from wheatstook.scoring.task import ScoredTask, all_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    add_world_options(parser)
    add = parser.add_argument
    add("--suite", type=folder_argument, metavar="DIR", help="a folder of StarDojo's task files, in place of our tasks")
    add("--saves", type=folder_argument, metavar="DIR", help="the folder of the saves that those tasks name")
    add("--seed", type=seed_argument, action="append", metavar="N", help="give it again for more runs (default: 0)")
    add("--task", action="append", metavar="PATTERN", help="only these tasks or categories, such as farming or ship_*")
    add("--list", action="store_true", help="print the tasks and run nothing")
    add("--json", type=Path, metavar="FILE", help="also write the results there")
    add("--agent-command", metavar="COMMAND", help="a program to run for each task, with WHEATSTOOK_GOAL and the URLs")
    add("--agent-seconds", type=positive, default=1800, metavar="N", help="its time for each task (default: 1800)")
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    tasks = _chosen(_suite(arguments), arguments.task)
    console = Console(highlight=False)
    if arguments.list:
        for task in tasks:
            print(f"{task.category:12}{task.name():28}{task.calls:3} calls  {' '.join((task.__doc__ or '').split())}")
        return 0
    if arguments.json and not arguments.json.parent.is_dir():
        raise WheatStookError(f"There is no folder {arguments.json.parent} for the results.")
    solver = _solver(arguments)
    progress = Console(stderr=True, highlight=False)
    runs = [(task, seed) for seed in arguments.seed or [0] for task in tasks]
    rows: list[attempt.Row] = []
    with Sandbox(
        maps=dict(arguments.map), save=arguments.save, content=arguments.content, config={"allow_cheats": False}
    ) as sandbox:
        try:
            for task, seed in runs:
                rows.append(attempt.attempt(task, sandbox, solver, seed))
                progress.print(f"{len(rows)}/{len(runs)} {escape(task.name())}: {_verdict(rows[-1])}")
        finally:
            # A model's results cost money, so those in hand are reported even if the run breaks off.
            _report(console, rows, len(runs), arguments.json)
    return 0


def _suite(arguments: argparse.Namespace) -> list[type[ScoredTask]]:
    if not (arguments.suite or arguments.saves):
        return all_tasks()
    if not (arguments.suite and arguments.saves):
        raise WheatStookError("Give --suite and --saves together.")
    if arguments.save:
        raise WheatStookError("Each task of a suite names its own save, so --save does not go with --suite.")
    return outside_tasks(arguments.suite, arguments.saves)


def _chosen(tasks: list[type[ScoredTask]], patterns: list[str] | None) -> list[type[ScoredTask]]:
    def fits(task: type[ScoredTask], pattern: str) -> bool:
        return fnmatch(task.name().lower(), pattern.lower()) or task.category == pattern.lower()

    for pattern in patterns or []:
        if not any(fits(task, pattern) for task in tasks):
            raise WheatStookError(f"No task matches {pattern!r}. --list shows them all.")
    return [task for task in tasks if not patterns or any(fits(task, pattern) for pattern in patterns)]


def _solver(arguments: argparse.Namespace) -> attempt.Solver:
    if arguments.model and arguments.agent_command:
        raise WheatStookError("Give --model or --agent-command, not both.")
    if arguments.agent_command is not None:
        return attempt.program(arguments.agent_command, arguments.agent_seconds)
    return attempt.model(endpoint_from(arguments)) if arguments.model else attempt.reference


def _verdict(row: attempt.Row) -> str:
    return "[green]passed[/]" if row.passed else f"[red]failed[/] {escape(row.note)}"


def _report(console: Console, rows: list[attempt.Row], total: int, path: Path | None) -> None:
    passed = sum(row.passed for row in rows)
    table = Table("Task", "Category", "Seed", "Result", "Calls", "Bytes")
    for row in rows:
        used = f"{row.calls}/{row.call_limit}"
        table.add_row(escape(row.task), escape(row.category), str(row.seed), _verdict(row), used, str(row.bytes))
    console.print(table)
    calls = sum(row.calls for row in rows)
    size = sum(row.bytes for row in rows)
    console.print(f"Passed {passed} of {total}, in {calls} calls and {size} bytes.")
    if path:
        results = {"passed": passed, "total": total, "tasks": [asdict(row) for row in rows]}
        path.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")

"""One try at one task, by any kind of player."""

import asyncio
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from wheatstook.agent.endpoint import Endpoint, Limits
from wheatstook.agent.loop import play
from wheatstook.agent.player import playing
from wheatstook.errors import WheatStookError
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import GaveUp, ScoredTask

Solver = Callable[[ScoredTask, Sandbox], None]
POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Row:
    """`bytes` counts the text of the outcomes. `note` says why a task failed, where more is known than that it did."""

    task: str
    category: str
    seed: int
    passed: bool
    calls: int
    call_limit: int
    bytes: int
    note: str


def attempt(kind: type[ScoredTask], sandbox: Sandbox, solver: Solver, seed: int) -> Row:
    task = kind()
    note = ""
    excuse = ""
    try:
        task.begin(sandbox, seed)
        task.set_up(sandbox)
    except WheatStookError as error:
        if sandbox.process.poll() is not None:
            raise
        return Row(kind.name(), kind.category, seed, False, 0, kind.calls, 0, f"cannot be set up: {error}")
    before = usage(sandbox)
    try:
        solver(task, sandbox)
    except GaveUp as error:
        excuse = f"gave up: {error}"
    except (KeyError, IndexError, StopIteration, TimeoutError) as error:
        note = str(error) if isinstance(error, TimeoutError) else f"a reply was not as expected: {error!r}"
    calls, size = (now - then for now, then in zip(usage(sandbox), before, strict=True))
    sandbox.act("stop")
    note = "over the call limit" if calls > kind.calls else note
    passed = not note and task.is_achieved(sandbox)
    return Row(kind.name(), kind.category, seed, passed, calls, kind.calls, size, "" if passed else note or excuse)


def usage(sandbox: Sandbox) -> tuple[int, int]:
    """Counted by the mod, so that it is the same for every transport and every kind of player."""
    counted = sandbox.client.request("/status")["usage"]
    return counted["calls"], counted["bytes"]


def reference(task: ScoredTask, sandbox: Sandbox) -> None:
    with playing(f"{sandbox.urls['mcp']}?tools={task.tools}") as player:
        task.solve(player)


def model(endpoint: Endpoint) -> Solver:
    def solve(task: ScoredTask, sandbox: Sandbox) -> None:
        asyncio.run(play(task.goal, sandbox.urls["mcp"], endpoint, Limits(calls=task.calls)))

    return solve


def program(command: str, seconds: float) -> Solver:
    """The goal and the URLs go in the environment, so that no shell ever reads them. The goal is on stdin too."""

    def solve(task: ScoredTask, sandbox: Sandbox) -> None:
        given = {f"WHEATSTOOK_{name.upper()}_URL": url for name, url in sandbox.urls.items()}
        given |= {"WHEATSTOOK_GOAL": task.goal, "WHEATSTOOK_CALL_LIMIT": str(task.calls)}
        most = usage(sandbox)[0] + task.calls
        deadline = time.monotonic() + seconds
        try:
            words = command if os.name == "nt" else shlex.split(command)
            process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=sys.stderr, env=os.environ | given)
        except (OSError, ValueError, IndexError) as error:
            raise WheatStookError(f"Cannot run the agent's command: {error}") from error
        with process:
            try:
                with suppress(subprocess.TimeoutExpired):
                    process.communicate(f"{task.goal}\n".encode(), POLL_SECONDS)
                while process.poll() is None and usage(sandbox)[0] <= most:
                    if time.monotonic() > deadline:
                        raise TimeoutError(f"still running after {seconds:g} s")
                    time.sleep(POLL_SECONDS)
            finally:
                process.kill()

    return solve

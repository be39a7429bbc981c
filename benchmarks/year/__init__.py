"""A scripted farmer plays one unbroken year in our valley from 500g, while other clients come and go.

The farmer has the default MCP tools and what they return. The sandbox's own state is read only to judge.
"""

import asyncio
import sys
import tempfile
from collections.abc import Iterator

from benchmarks.clients import visit
from benchmarks.common import Result, start
from benchmarks.year.farmer import Farmer
from benchmarks.year.judge import DAYS_PER_YEAR, Judge
from wheatstook.agent.player import playing


def measure(length: float) -> Iterator[Result]:
    days = round(DAYS_PER_YEAR * length)
    with (
        tempfile.NamedTemporaryFile("w", prefix="wheatstook-year-", suffix=".log", delete=False, buffering=1) as diary,
        start(speed=0, idle=True, empty=False, config={"allow_cheats": False}) as sandbox,
        playing(sandbox.urls["mcp"]) as player,
    ):
        print(f"Each call and its reply go to {diary.name}.", file=sys.stderr)
        sandbox.control("festivals")
        judge = Judge(sandbox, diary)
        player.watch = judge.hear
        farmer = Farmer(player)
        for day in range(days):
            judge.answers += asyncio.run(visit(sandbox.urls, vanish=day % 2 == 1))
            with judge.a_day():
                farmer.live_a_day()
            if judge.wrong_turn:
                print(f"Stopped on day {day + 1}: {judge.wrong_turn}", file=sys.stderr)
                break
        yield from judge.verdicts(days)

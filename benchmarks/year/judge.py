"""Hears every call of the year, and looks at the sandbox's own state."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from benchmarks.common import Result, at_most
from benchmarks.frames import MEGABYTE, resident
from benchmarks.year.day import MOST_CALLS
from wheatstook.client import Reply
from wheatstook.model.clock import DAYS_PER_SEASON
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.attempt import usage

DAYS_PER_YEAR = 4 * DAYS_PER_SEASON
FEWEST_BUNDLES = 15
HOUSES = ("Coop", "Barn")
MOST_GROWTH_PERCENT = 10
MEMORIES = ("Python's allocated blocks (thousands)", ".NET's heap (MB)", "The whole process (MB)")
PYTHON_BLOCKS = "(__import__('gc').collect(), __import__('sys').getallocatedblocks())[1]"


class Judge:
    def __init__(self, sandbox: Sandbox, diary: IO[str]) -> None:
        self.answers = 0
        """To the clients that pass by."""
        self.wrong_turn = ""
        """Why the rest of the year is not worth playing."""
        self._sandbox = sandbox
        self._diary = diary
        self._began = time.monotonic()
        self._gold = [sandbox.control("farmer")["money"]]
        self._calls: list[int] = []
        self._statuses = Counter[str]()
        self._places: set[str] = set()
        self._memory: list[tuple[float, float, float]] = []

    def hear(self, tool: str, arguments: dict[str, Any], reply: Reply) -> None:
        farmer = self._sandbox.control("farmer")
        self._places.add(farmer["location"])
        self._statuses.update([step["status"] for step in reply.data.get("steps", ())] or [reply.status])
        print(f"> {tool} {arguments}\n{reply.status}: {reply.message} {reply.hint or ''}", file=self._diary)

    @contextmanager
    def a_day(self) -> Iterator[None]:
        sandbox = self._sandbox
        day = len(self._calls) + 1
        print(f"\n=== Day {day}, after {time.monotonic() - self._began:.0f} s", file=self._diary)
        before = usage(sandbox)[0]
        yield
        self._calls.append(usage(sandbox)[0] - before)
        if sandbox.read("Game1.player.TimesPassedOut"):
            self.wrong_turn = "the farmer passed out."
        elif self._nights() != day:
            self.wrong_turn = "the day did not end in one night's sleep."
        if day % DAYS_PER_SEASON == 0:
            self._gold.append(sandbox.control("farmer")["money"])
            self._memory.append(self._weigh())

    def verdicts(self, days: int) -> Iterator[Result]:
        yield from self._on_the_play(days)
        yield from self._on_the_mod(days)

    def _on_the_play(self, days: int) -> Iterator[Result]:
        sandbox = self._sandbox
        nights = self._nights()
        took = f"{sandbox.read('GameLoop.Ticks'):,} ticks, {time.monotonic() - self._began:.0f} s"
        yield Result("Nights slept", f"{nights} in {took}", str(days), nights == days)
        yield at_most("Times passed out", sandbox.read("Game1.player.TimesPassedOut"), 0, "")
        yield at_most("Calls on the busiest day", max(self._calls), MOST_CALLS, "", f" ({sum(self._calls):,} in all)")
        yield Result("Gold at the start, and after each season", "; ".join(f"{each:,}" for each in self._gold))
        for house in HOUSES:
            animals = sum(row["animals"] for row in sandbox.control("buildings") if row["type"] == house)
            yield Result(f"Animals in the {house.lower()}", str(animals), "some", animals > 0)
        finished = sandbox.control("bundles")["finished"]
        print(f"\nBundles finished: {finished}", file=self._diary)
        yield Result("Bundles finished", str(len(finished)), str(FEWEST_BUNDLES), len(finished) >= FEWEST_BUNDLES)
        has_ridden = "Desert" in self._places
        yield Result("Rode the bus to the desert", "yes" if has_ridden else "no", "yes", has_ridden)

    def _on_the_mod(self, days: int) -> Iterator[Result]:
        statuses = self._statuses
        errors = self._sandbox.log.errors()
        print(*errors, sep="\n", file=self._diary)
        yield Result("Steps", ", ".join(f"{count:,} {status}" for status, count in statuses.most_common()))
        yield at_most("Steps that failed or ran into their deadline", statuses["failed"] + statuses["cancelled"], 0, "")
        yield Result(
            "Commands from passing clients answered", str(self.answers), str(2 * days), self.answers == 2 * days
        )
        yield at_most("Errors logged", len(errors), 0, "")
        if len(self._memory) < 2:
            return
        for name, seasons in zip(MEMORIES, zip(*self._memory, strict=True), strict=True):
            growth = 100 * (seasons[-1] / seasons[0] - 1)
            note = f" ({', '.join(f'{each:.1f}' for each in seasons)})"
            yield at_most(f"{name}: growth after the first season", growth, MOST_GROWTH_PERCENT, "%", note)

    def _nights(self) -> int:
        return self._sandbox.read("Game1.stats.DaysPlayed") - 1

    def _weigh(self) -> tuple[float, float, float]:
        sandbox = self._sandbox
        managed = sandbox.control("managed_bytes")
        blocks = int(sandbox.control("python", expression=PYTHON_BLOCKS))
        return blocks / 1000, managed / MEGABYTE, resident(sandbox) / MEGABYTE

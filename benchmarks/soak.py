"""A year of chores, flat out, with clients coming and going and a reload each season."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator

from benchmarks.clients import visit
from benchmarks.common import Result, at_most, start
from benchmarks.frames import MEGABYTE, resident
from wheatstook.sandbox import Sandbox

SEEDS = {"Spring": "Parsnip Seeds", "Summer": "Wheat Seeds", "Fall": "Bok Choy Seeds", "Winter": None}
PLOT = 15
PYTHON_BLOCKS = "(__import__('gc').collect(), __import__('sys').getallocatedblocks())[1]"


def measure(length: float) -> Iterator[Result]:
    days = max(2, round(28 * length))
    endings: Counter[str] = Counter()
    memory = []
    answers = 0
    began = time.monotonic()
    with start(speed=0, idle=True, empty=False) as sandbox:
        for season, seed in SEEDS.items():
            sandbox.control("time", season=season, day=1)
            for day in range(days):
                answers += asyncio.run(visit(sandbox.urls, vanish=day % 2 == 1))
                endings.update(work_a_day(sandbox, seed))
            memory.append(weigh(sandbox))
            sandbox.control("reload")
            sandbox.until(lambda: sandbox.client.request("/status")["worldReady"])
        errors = sandbox.log.errors()
        ticks = sandbox.read("GameLoop.Ticks")
    print(*errors, sep="\n", end="")
    slept = endings.pop("night")
    yield Result(
        "Nights slept",
        f"{slept} in {ticks:,} ticks, {time.monotonic() - began:.0f} s",
        str(4 * days),
        slept == 4 * days,
    )
    yield Result("Chores", ", ".join(f"{count} {status}" for status, count in endings.most_common()))
    yield at_most("Chores that failed or ran into their deadline", endings["failed"] + endings["cancelled"], 0, "")
    yield Result("Commands from passing clients answered", str(answers), str(8 * days), answers == 8 * days)
    yield at_most("Errors logged", len(errors), 0, "")
    names = ("Python's allocated blocks (thousands)", ".NET's heap (MB)", "The whole process (MB)")
    for name, seasons in zip(names, zip(*memory, strict=True), strict=True):
        note = f" ({', '.join(f'{each:.1f}' for each in seasons)})"
        yield at_most(f"{name}: growth after the first season", 100 * (seasons[-1] / seasons[0] - 1), 10, "%", note)


def work_a_day(sandbox: Sandbox, seed: str | None) -> list[str]:
    """Each chore's status, and "night" if the date moved on. An unanswered call raises."""
    sandbox.control("take", item=seed or "Parsnip Seeds")
    chores: list[tuple[str, dict[str, object]]] = [("briefing", {}), ("harvest", {})]
    if seed:
        sandbox.control("give", item=seed, count=PLOT)
        chores += [("till", {"count": 5}), ("plant", {"seed": seed}), ("water", {})]
    chores += [("gather", {"item": "Wood", "amount": 3}), ("ship", {}), ("sleep", {})]
    day = sandbox.read("Game1.stats.DaysPlayed")
    statuses = []
    for name, arguments in chores:
        outcome = sandbox.act(name, **arguments)
        statuses.append(outcome.status)
        if outcome.status in ("failed", "cancelled"):
            print(f"Day {day}, {name}: {outcome.message}")
    return statuses + ["night"] * (sandbox.read("Game1.stats.DaysPlayed") - day)


def weigh(sandbox: Sandbox) -> tuple[float, float, float]:
    managed = sandbox.control("managed_bytes")
    return (
        int(sandbox.control("python", expression=PYTHON_BLOCKS)) / 1000,
        managed / MEGABYTE,
        resident(sandbox) / MEGABYTE,
    )

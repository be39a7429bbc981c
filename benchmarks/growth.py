"""What ten times the clients, the objects or the memories costs."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.chores import Timed, time_call
from benchmarks.common import Result, at_most, percentile
from benchmarks.frames import Load, under_load
from benchmarks.scenes import HEAVY, SCENES, Scene, over_baseline, playing
from wheatstook.companion.memory import FILE_NAME

GENERATED_SIDE = 260
SECONDS = 8
WATCHED_SECONDS = 6
"""Longer than it takes to read the rest of the farm."""
MOST_GROWTH = 3


class Run(NamedTuple):
    load: Load
    starts: dict[str, Timed]
    """By chore."""


def measure(length: float) -> Iterator[Result]:
    with playing(SCENES[0]) as scene, tempfile.TemporaryDirectory() as folder:
        baseline = scene.baseline
        seconds = max(3, SECONDS * length)
        scene.take_charge()
        # Code is compiled on first use, which would flatter the second of each pair.
        run(scene, 2)
        yield from compare("clients", run(scene, seconds), run(scene, seconds, copies=10), baseline)
        yield more_memories(scene, round(20 * length))
        runs = []
        for objects in (HEAVY["objects"], HEAVY["objects"] * 10):
            scene.sandbox.reset(maps={"Farm": open_field(Path(folder))})
            scene.arrange(**HEAVY | {"objects": objects})
            scene.take_charge()
            runs.append(run(scene, seconds))
        yield from compare("objects", *runs, baseline)


def run(scene: Scene, seconds: float, copies: int = 1) -> Run:
    starts = {}

    def first_steps() -> None:
        for chore in ("water", "clear"):
            scene.new_day()
            starts[chore] = time_call(scene.sandbox, chore, {}, WATCHED_SECONDS)

    load = under_load(scene, seconds, copies, afterwards=first_steps)
    return Run(load, starts)


def compare(what: str, few: Run, many: Run, baseline: float) -> Iterator[Result]:
    def grown(measure: str, before: float, after: float, unit: str) -> Result:
        note = f" ({before:.3g} to {after:.3g} {unit})"
        return at_most(f"Ten times the {what}: {measure}", after / before, MOST_GROWTH, "×", note)

    for chore, before in few.starts.items():
        after = many.starts[chore]
        yield grown(f"first step of `{chore}`", before.wait, after.wait, "ticks")
        pauses = f"{before.longest_still} to {after.longest_still} ticks"
        yield Result(f"Ten times the {what}: longest stand-still of `{chore}` after that", pauses)
    yield grown("a look, median", few.load.look_ticks(0.5), many.load.look_ticks(0.5), "ticks")
    yield grown("time for each crop watered", 1 / few.load.deeds_per_second, 1 / many.load.deeds_per_second, "s")
    yield over_baseline(f"Ten times the {what}: busy tick, p99", percentile(many.load.timings, 0.99), baseline, 0.1)


def open_field(folder: Path) -> Path:
    size = f'width="{GENERATED_SIDE}" height="{GENERATED_SIDE}"'
    layers = "".join(
        f'<layer name="{name}" {size}><data encoding="csv">{",".join([tile] * GENERATED_SIDE**2)}</data></layer>'
        for name, tile in (("Back", "1"), ("Buildings", "0"))
    )
    soil = '<tile id="0"><properties><property name="Diggable" value="T"/></properties></tile>'
    path = folder / "Field.tmx"
    path.write_text(f'<map {size} tilewidth="16" tileheight="16"><tileset firstgid="1">{soil}</tileset>{layers}</map>')
    return path


def more_memories(scene: Scene, times: int) -> Result:
    sandbox = scene.sandbox
    costs = []
    for count in (1000, 10_000):
        lines = (f"第{number}条: the player planted parsnips near the pond\n" for number in range(count))
        (sandbox.home / FILE_NAME).write_text("".join(lines), "utf-8")
        delays = []
        for number in range(times):
            began = time.perf_counter()
            assert sandbox.act("memory", op="add", text=f"note {number}").ok
            assert sandbox.act("memory", op="search", text=f"第{number}条").ok
            delays.append((time.perf_counter() - began) * 1000)
        costs.append(statistics.median(delays))
    (sandbox.home / FILE_NAME).unlink()
    note = f" ({costs[0]:.1f} to {costs[1]:.1f} ms)"
    return at_most("Ten times the memories: an add and a search", costs[1] / costs[0], 10, "×", note)

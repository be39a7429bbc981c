"""The mod's cost to the game's frames: at the start, when idle, and with a chore and every kind of client."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.clients import Crowd, Tally
from benchmarks.common import DATA, TICK_MILLISECONDS, Result, at_most, percentile, start
from benchmarks.scenes import HEAVY, HEAVY_MAPS, SCENES, Scene, over_baseline, playing
from wheatstook.sandbox import Sandbox

WARM_UP_SECONDS = 4
BUSY_SECONDS = 35
IDLE_SECONDS = 5
CAN_WATER = 30
"""Enough for a short run. A long one takes in the walk to refill."""
MEGABYTE = 1_000_000


class Load(NamedTuple):
    timings: list[float]
    """The mod's milliseconds in each tick."""
    crowd: Tally
    deeds_per_second: float

    def look_ticks(self, share: float) -> float:
        return percentile(self.crowd.look_seconds, share) * 1000 / TICK_MILLISECONDS


def measure(length: float) -> Iterator[Result]:
    baseline = None
    for name in SCENES:
        with playing(name) as scene:
            yield from starting(scene)
            if baseline is None:
                yield memory(scene.sandbox)
                baseline = scene.baseline
                yield Result("C# baseline: its busy tick in the heavy scene, median", f"{baseline:.1f} ms")
            idle = statistics.mean(record(scene.sandbox, IDLE_SECONDS * length))
            yield over_baseline(scene.row("idle before any call, mean tick"), idle, baseline, 0.001)
            scene.take_charge()
            yield from busy(scene, baseline, length)
            yield between_calls(scene, baseline, IDLE_SECONDS * length)


def starting(scene: Scene) -> Iterator[Result]:
    entry, launch, total = scene.start_up
    note = f" ({entry:.0f} in `Entry`, {launch:.0f} in ticks)"
    yield at_most(scene.row("game start blocked by the mod"), entry + launch, 1000, " ms", note)
    yield Result(scene.row("opening the first save, blocked by the mod"), f"{total - launch:.0f} ms")


def memory(sandbox: Sandbox) -> Result:
    with tempfile.TemporaryDirectory() as home:
        # A folder that looks like an unzipped release is left as it is, and this one holds no mod.
        Path(home, "python").mkdir()
        with start(maps=HEAVY_MAPS, mods=DATA / "manifests", home=Path(home), wait_for_mod=False) as bare:
            bare.control("heavy_scene", **HEAVY)
            added = resident(sandbox) - resident(bare)
    return at_most("Memory added by the mod", added / MEGABYTE, 150, " MB")


def resident(sandbox: Sandbox) -> int:
    sandbox.control("managed_bytes")
    return int(psutil.Process(sandbox.process.pid).memory_info().rss)


def record(sandbox: Sandbox, seconds: float) -> list[float]:
    sandbox.control("timings")
    time.sleep(seconds)
    return list(sandbox.control("timings", record=False))


def under_load(scene: Scene, seconds: float, copies: int = 1, afterwards: Callable[[], None] = lambda: None) -> Load:
    """The mod's model waters, on a new day, while the clients look on. They stay for `afterwards`, uncounted."""
    sandbox = scene.sandbox
    crowd = Crowd(scene.sandbox.urls)

    def work() -> Load:
        wet = sandbox.control("watered")
        sandbox.control("timings")
        scene.have_the_model_call("water")
        sandbox.until(lambda: sandbox.control("watered") > wet)
        wet = sandbox.control("watered")
        time.sleep(seconds)
        timings = sandbox.control("timings", record=False)
        load = Load(timings, crowd.tally(), (sandbox.control("watered") - wet) / seconds)
        stopped = sandbox.act("stop")
        assert "water" in stopped.message, f"The chore did not last: {scene.model.last_told()}"
        afterwards()
        return load

    scene.new_day()
    sandbox.control("fill_can", water=CAN_WATER)
    return asyncio.run(crowd.during(work, copies))


def busy(scene: Scene, baseline: float, length: float) -> Iterator[Result]:
    first = under_load(scene, WARM_UP_SECONDS)
    measure = scene.row("worst tick of the first model call and the first clients")
    yield over_baseline(measure, max(first.timings), baseline, 0.3)
    load = under_load(scene, BUSY_SECONDS * length)
    timings = load.timings
    crowd = load.crowd
    answers = ", ".join(f"{count} {kind}" for kind, count in sorted(crowd.answers.items()))
    spread = f"{statistics.median(timings):.2f} / {max(timings):.1f} ms over {len(timings)} ticks, with {answers}"
    yield Result(scene.row("busy tick, median / worst"), spread)
    yield over_baseline(scene.row("busy tick, p99"), percentile(timings, 0.99), baseline, 0.06)
    yield over_baseline(scene.row("busy tick, p99.9"), percentile(timings, 0.999), baseline, 0.12)
    note = f" (median {load.look_ticks(0.5):.1f})"
    yield at_most(scene.row("a look with all clients attached, worst"), load.look_ticks(1), 12, " ticks", note)
    rate = crowd.states_per_second
    yield Result(scene.row("WebSocket states a second"), f"{rate:.2f}", "1", round(rate, 1) >= 1)


def between_calls(scene: Scene, baseline: float, seconds: float) -> Result:
    """The model has made a call, and is thinking about the next."""
    model = scene.model
    asked = len(model.requests)
    scene.have_the_model_call("get_surroundings", then_thinks=True)
    scene.sandbox.until(lambda: len(model.requests) > asked + 1)
    mean = statistics.mean(record(scene.sandbox, seconds))
    return over_baseline(scene.row("idle between a model's calls, mean tick"), mean, baseline, 0.001)

"""The mod's cost to the game's frames, in the heavy scene and as things grow tenfold."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks.clients import Crowd
from benchmarks.common import DATA, TICK_MILLISECONDS, Result, at_most, percentile, start
from wheatstook.companion.memory import FILE_NAME
from wheatstook.sandbox import Sandbox

HEAVY = {"crops": 3000, "objects": 1500, "buildings": 20, "characters": 40}
HEAVY_MAPS = {"Farm": DATA / "maps" / "IF2R.tmx"}
GENERATED_SIDE = 260
WARM_UP_SECONDS = 8
MEGABYTE = 1_000_000


def measure(length: float) -> Iterator[Result]:
    """`length` scales every duration: 1 for a full run."""
    with start(maps=HEAVY_MAPS, mods=DATA / "manifests") as sandbox:
        yield from starting(sandbox)
        arrange(sandbox, **HEAVY)
        yield at_most("Idle, no client: mean per tick", statistics.mean(record(sandbox, 10 * length)), 0.02, " ms")
        yield from busy(sandbox, 60 * length)
        yield entering(sandbox, max(1, round(5 * length)))
        yield reading(sandbox, round(100 * length))
        yield from more_clients(sandbox, 10 * length)
        yield from more_memories(sandbox, round(40 * length))
        yield from more_objects(sandbox, 10 * length)
        assert not sandbox.log.errors(), sandbox.log


def arrange(sandbox: Sandbox, **counts: int) -> None:
    placed = sandbox.control("heavy_scene", **counts)
    assert all(placed[name] >= count for name, count in counts.items()), placed
    # A loaded game has long since promoted its world to the oldest generation.
    sandbox.control("managed_bytes")
    sandbox.write("Game1.player.maxStamina", 100_000)
    sandbox.write("Game1.player.Stamina", 100_000)


def record(sandbox: Sandbox, seconds: float) -> list[float]:
    sandbox.control("timings")
    time.sleep(seconds)
    return list(sandbox.control("timings", record=False))


def under_load(sandbox: Sandbox, seconds: float, copies: int = 1) -> tuple[list[float], Crowd]:
    """The mod's milliseconds in each tick from the start of a chore, with clients."""
    crowd = Crowd(sandbox.urls)
    sandbox.control("timings")
    job = sandbox.client.start("water")
    asyncio.run(crowd.run(seconds, copies))
    timings = sandbox.control("timings", record=False)
    sandbox.act("stop")
    ending = sandbox.client.wait(str(job.job))
    assert ending.status == "cancelled", f"The chore did not last: {ending}"
    return timings, crowd


def starting(sandbox: Sandbox) -> Iterator[Result]:
    entry, worst = sandbox.read("Program.EntryMilliseconds"), sandbox.read("Pace.WorstMilliseconds")
    note = f" ({entry:.0f} in `Entry`, {worst:.0f} in its worst tick)"
    yield at_most("Game start blocked by the mod", entry + worst, 1000, " ms", note)
    with tempfile.TemporaryDirectory() as home:
        # A folder that looks like an unzipped release is left as it is, and this one holds no mod.
        Path(home, "python").mkdir()
        with start(maps=HEAVY_MAPS, mods=DATA / "manifests", home=Path(home), wait_for_mod=False) as bare:
            added = resident(sandbox) - resident(bare)
    yield at_most("Memory added by the mod", added / MEGABYTE, 150, " MB")


def resident(sandbox: Sandbox) -> int:
    sandbox.control("managed_bytes")
    return int(psutil.Process(sandbox.process.pid).memory_info().rss)


def busy(sandbox: Sandbox, seconds: float) -> Iterator[Result]:
    # The first calls are compiled as they run, and would flatter the mod.
    sandbox.control("baseline", times=60)
    baseline = sandbox.control("baseline", times=30)
    usual = statistics.median(baseline["milliseconds"])
    yield Result("C# baseline: its busy tick, median", f"{usual:.1f} ms for {baseline['bytes'] / 1000:.0f} kB")
    first, _ = under_load(sandbox, WARM_UP_SECONDS)
    yield Result("A session's first chore and clients, while code is compiled: worst tick", f"{max(first):.1f} ms")
    collections = sandbox.control("collections")
    timings, crowd = under_load(sandbox, seconds)
    collections = sandbox.control("collections") - collections
    answers = ", ".join(f"{count} {kind}" for kind, count in sorted(crowd.answers.items()))
    yield Result("A chore with clients: ticks and answers", f"{len(timings)} ticks; {answers}")
    spread = f"{statistics.median(timings):.2f} / {max(timings):.1f} ms, with {collections} .NET collections in the run"
    yield Result("The same: median / worst tick", spread)
    yield at_most("The same: p99 per tick", percentile(timings, 0.99), 2, " ms")
    yield at_most("The same: p99.9 per tick", percentile(timings, 0.999), 4, " ms")
    yield at_most("The same: p99.9 over the baseline's busy tick", percentile(timings, 0.999) / usual, 1, "×")


def entering(sandbox: Sandbox, times: int) -> Result:
    """Each entry is on a new day, so nothing of the farm is cached, and is followed by a walk and a look."""
    worst = 0.0
    x, y = sandbox.read("Game1.player.TilePoint")
    for day in range(2, 2 + times):
        sandbox.control("warp", location="FarmHouse", x=5, y=8)
        sandbox.control("time", day=day, time=600)
        sandbox.act("get_surroundings")
        sandbox.control("timings")
        sandbox.control("warp", location="Farm", x=x, y=y)
        sandbox.act("move_to", x=x + 1, y=y)
        assert sandbox.act("get_surroundings").ok
        worst = max(worst, *sandbox.control("timings", record=False))
    return at_most("Entering the largest location: worst tick", worst, 4, " ms")


def reading(sandbox: Sandbox, times: int) -> Result:
    client, delays, chance = sandbox.client, [], random.Random(0)
    for _ in range(times):
        time.sleep(chance.random() * 2 * TICK_MILLISECONDS / 1000)
        began = time.perf_counter()
        assert client.request("/state")["ok"]
        delays.append((time.perf_counter() - began) * 1000)
    median = statistics.median(delays)
    return at_most("`GET /state`: median", median / TICK_MILLISECONDS, 2, " ticks", f" ({median:.1f} ms)")


def growth(what: str, few: list[float], many: list[float]) -> Iterator[Result]:
    before, after = statistics.mean(few), statistics.mean(many)
    yield at_most(f"Ten times the {what}: mean tick", after / before, 10, "×", f" ({before:.2f} to {after:.2f} ms)")
    yield at_most("The same: p99 per tick", percentile(many, 0.99), 2, " ms")


def more_clients(sandbox: Sandbox, seconds: float) -> Iterator[Result]:
    yield from growth("clients", under_load(sandbox, seconds)[0], under_load(sandbox, seconds, copies=10)[0])


def more_objects(sandbox: Sandbox, seconds: float) -> Iterator[Result]:
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        for objects in (HEAVY["objects"], HEAVY["objects"] * 10):
            sandbox.reset(maps={"Farm": open_field(Path(folder))})
            arrange(sandbox, **HEAVY | {"objects": objects})
            runs.append(under_load(sandbox, seconds)[0])
    yield from growth("objects", *runs)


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


def more_memories(sandbox: Sandbox, times: int) -> Iterator[Result]:
    """While a chore runs, so that every tick is in Python and can be held up."""
    costs, timings = [], []
    sandbox.client.start("water")
    for count in (1000, 10_000):
        lines = (f"第{number}条: the player planted parsnips near the pond\n" for number in range(count))
        (sandbox.home / FILE_NAME).write_text("".join(lines), "utf-8")
        delays = []
        sandbox.control("timings")
        for number in range(times):
            began = time.perf_counter()
            assert sandbox.act("memory", op="add", text=f"note {number}").ok
            assert sandbox.act("memory", op="search", text=f"第{number}条").ok
            delays.append((time.perf_counter() - began) * 1000)
            time.sleep(0.1)
        timings = sandbox.control("timings", record=False)
        costs.append(statistics.median(delays))
    sandbox.act("stop")
    note = f" ({costs[0]:.1f} to {costs[1]:.1f} ms)"
    yield at_most("Ten times the memories: an add and a search", costs[1] / costs[0], 10, "×", note)
    yield at_most("The same: p99 per tick", percentile(timings, 0.99), 2, " ms")

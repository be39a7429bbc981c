"""Every reader of the game runs in every location of the public saves, and its counts are held to the sandbox's."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import DATA, Result, start
from benchmarks.week import SAVES
from wheatstook.sandbox import Sandbox

PLUGIN = Path(__file__).with_name("readers_plugin.py")
ROUTES = ("/state?full=1", "/surroundings")
LISTED_FAULTS = 12
SMALLEST_BAG = 12


def measure(length: float) -> Iterator[Result]:
    with start(speed=0, idle=True, commands=(), plugins=[PLUGIN]) as sandbox:
        for save in SAVES[: max(1, round(len(SAVES) * length))]:
            sandbox.reset(save=DATA / "saves" / f"{save}.gz", content=DATA / "content", empty=False)
            since = sandbox.sync_log()
            census = sandbox.control("census")
            faults = [f"{name}: {fault}" for name, held in census.items() for fault in _faults(sandbox, name, held)]
            faults += [line for line in sandbox.log.lines[since : sandbox.sync_log()] if "ERROR" in line]
            figure = f"{len(faults)} {'; '.join(faults[:LISTED_FAULTS])}".strip()
            yield Result(f"{save}: faults in {len(census)} locations", figure, "0", not faults)
        yield _every_item(sandbox)


def _every_item(sandbox: Sandbox) -> Result:
    """A bagful at a time, each real item is made by the game, read by the mod and asked for by its name."""
    table = json.loads((DATA / "content" / "Data" / "Objects.json").read_text("utf-8-sig"))["content"]
    rows = list(table.items())
    wrong: list[str] = []
    for first in range(0, len(rows), SMALLEST_BAG):
        bagful = rows[first : first + SMALLEST_BAG]
        for slot, (item_id, _) in enumerate(bagful):
            sandbox.control("give", item=f"(O){item_id}", slot=slot)
        for _, row in bagful:
            if not sandbox.act("select_item", name=row["Name"]).ok or sandbox.control("farmer")["held"] != row["Name"]:
                wrong.append(row["Name"])
    return Result(f"Of {len(rows)} items, not found by name", ", ".join(wrong) or "none", "none", not wrong)


def _faults(sandbox: Sandbox, location: str, census: dict) -> Iterator[str]:
    sandbox.control("time", time=600)
    sandbox.control("warp", location=location, x=1, y=1)
    sandbox.act("menu", skip=True)
    read = sandbox.act("read_everything")
    look = sandbox.act("get_surroundings")
    yield from (reply.message for reply in (read, look) if not reply.ok)
    yield from (route for route in ROUTES if not sandbox.client.request(route)["ok"])
    if read.ok:
        counts = census["counts"]
        true = {
            "object": len(census["objects"]),
            "terrain": counts["terrainFeatures"] + counts["largeTerrainFeatures"],
            "clump": counts["resourceClumps"],
            "furniture": counts["furniture"],
            "buildings": counts["buildings"],
            "animals": counts["animals"],
        }
        told = read.data["counts"]
        yield from (f"{told.get(kind, 0)} {kind}, not {true[kind]}" for kind in true if told.get(kind, 0) != true[kind])
        yield from (f"a thing called {name!r}" for name in read.data["unnamed"])

"""The Community Center in a few calls, every real name through `lookup`, and its cost with 5,000 items."""

import json
from collections import Counter
from collections.abc import Iterator

from benchmarks.common import DATA, Result, at_most, percentile, promote_the_world, start
from wheatstook.sandbox import Sandbox

MOST_CALLS = 10
BAG_SLOTS = 36
CHEST_ROW = 18
FIRST_CHEST = 58
ITEMS = 5000
QUERIES = (
    "Parsnip",
    "Wood",
    "模组4999",
    "Leah",
    "Catfish",
    "Coop",
    "Town",
    "skills",
    "seeds",
    "Parsnp",
    "no such thing",
)


def measure(length: float) -> Iterator[Result]:
    with start(speed=0, empty=False, save=DATA / "saves" / "save_new.gz", content=DATA / "content") as sandbox:
        yield from community_center(sandbox)
        sandbox.reset()
        yield from every_name(sandbox, round(1 / length))
        sandbox.reset(speed=1)
        yield from many_items(sandbox)
        yield at_most("Errors logged", len(sandbox.log.errors()), 0, "")


def stock_chests(sandbox: Sandbox) -> None:
    """Every ingredient of every bundle, a chest for each room."""
    state = "Game1.netWorldState.Value.BundleData"
    rooms: dict[str, list[tuple[str, int, int]]] = {}
    for key in sandbox.read(f"{state}.Keys"):
        words = sandbox.read(f'{state}["{key}"]').split("/")[2].split()
        ingredients = zip(words[::3], map(int, words[1::3]), map(int, words[2::3]), strict=True)
        rooms.setdefault(key.split("/")[0], []).extend(each for each in ingredients if each[0] != "-1")
    for index, ingredients in enumerate(rooms.values()):
        x = FIRST_CHEST + index
        sandbox.control("chest", x=x, y=CHEST_ROW, location="Farm")
        for item_id, count, quality in ingredients:
            item = f'ItemRegistry.Create("(O){item_id}", {count}, {quality}, false)'
            assert sandbox.read(f"Game1.getFarm().objects[{x}, {CHEST_ROW}].addItem({item})") is None, item


def community_center(sandbox: Sandbox) -> Iterator[Result]:
    sandbox.control("unlock_bundles")
    sandbox.read(f"Game1.player.increaseBackpackSize({BAG_SLOTS - sandbox.read('Game1.player.MaxItems')})")
    stock_chests(sandbox)
    calls = 0
    nights = 0
    left = None
    while left != 0 and calls < 2 * MOST_CALLS:
        reply = sandbox.act("donate", to="vault" if left == 4 else "bundles")
        calls = calls + 1
        left = reply.data.get("bundles_left", left)
        if reply.data.get("stopped") == "bedtime":
            nights += sandbox.act("sleep").status == "done"
    truth = sandbox.control("bundles")
    note = f" ({nights} nights between; rewards left waiting for room: {len(truth['rewards'])})"
    yield at_most("`donate` calls to finish the Community Center", calls, MOST_CALLS, "", note)
    yield Result("Rooms restored", str(len(truth["areas"])), "6", len(truth["areas"]) == 6)


def every_name(sandbox: Sandbox, step: int) -> Iterator[Result]:
    sandbox.control("unlock_bundles")
    tables = {
        name: json.loads((DATA / "content" / "Data" / f"{name}.json").read_bytes())["content"]
        for name in ("Objects", "CraftingRecipes")
    }
    names = sorted({*(row["Name"] for row in tables["Objects"].values()), *tables["CraftingRecipes"]})[::step]
    largest = Counter[str]()
    failures = []
    for name in names:
        sandbox.control("time", time=900)
        reply = sandbox.act("lookup", query=name)
        data = json.dumps(reply.data, ensure_ascii=False, separators=(",", ":"))
        largest |= Counter(words=len(reply.message.encode()), data=len(data.encode()))
        if reply.status != "done" or reply.data["name"].lower() != name.lower() or "Error Item" in reply.message:
            failures.append(name)
    figure = f"{len(names) - len(failures)} of {len(names)} {' '.join(failures)}"
    yield Result("Real names answered", figure.strip(), "all", not failures)
    for part, size in largest.items():
        yield at_most(f"Largest answer: {part}", size, 1023, " bytes")


def many_items(sandbox: Sandbox) -> Iterator[Result]:
    rows = {f"Mod.{n}": {"Name": f"Modded {n}", "DisplayName": f"模组{n}", "Price": n} for n in range(ITEMS)}
    sandbox.control("data", table="Objects", entries=rows)
    sandbox.control("unlock_bundles")
    promote_the_world(sandbox)
    for label in ("the first time", "again"):
        sandbox.control("timings")
        for query in QUERIES:
            sandbox.act("lookup", query=query)
        timings = sandbox.control("timings", record=False)
        note = f" (worst {max(timings):.1f} ms; {len(timings) // len(QUERIES)} ticks an answer)"
        yield at_most(
            f"`lookup` with 5,000 more items, {label}: p99 per tick", percentile(timings, 0.99), 2, " ms", note
        )
    sandbox.control("timings")
    sandbox.act("briefing")
    timings = sandbox.control("timings", record=False)
    yield Result("`briefing` there: ticks, and the worst", f"{len(timings)}; {max(timings):.1f} ms")

"""Every chore's wait for its first step on a new day, and the worst tick of each first use in a session."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchmarks.common import Result, at_most
from benchmarks.scenes import SCENES, Scene, over_baseline, playing
from wheatstook.engine.registry import all_actions
from wheatstook.model.geometry import Tile
from wheatstook.sandbox import Sandbox

FIRST_STEP_TICKS = 15
WORST_TICK = 0.3
WATCHED_SECONDS = 1.0
"""How long a chore runs on after its first step."""
SETTLING_TICKS = 10
"""So that the end of the last movement is not taken for a first step."""
LONG_WALK = 20
LISTED = 6
SUPPLIES = {"Parsnip Seeds": 20, "Parsnip": 20, "Wood": 200, "Wood Fence": 5, "Bamboo Pole": 1, "Iron Edge": 1}
MORE_SUPPLIES = {"Milk Pail": 1, "Shears": 1, "Copper Ore": 20, "Coal": 5, "Quartz": 1}
SILO = {"Stone": 100, "Clay": 10, "Copper Bar": 5}
HERD = {"milk_animal": "White Cow", "shear_animal": "Sheep", "collect_product": "Goat"}
"""The chores that act on the tile ahead, each with the animal that stands there."""
CHORES: list[tuple[str, dict[str, Any]]] = [
    ("water", {}),
    ("harvest", {}),
    ("clear", {}),
    ("gather", {"item": "Stone"}),
    ("till", {"count": 10}),
    ("plant", {"seed": "Parsnip Seeds"}),
    ("ship", {"items": ["Parsnip"]}),
    ("chest", {"op": "store", "items": ["Wood"], "count": 1}),
    ("craft", {"recipe": "Wood Fence"}),
    ("place", {"item": "Wood Fence"}),
    ("tend_machines", {"load": "Copper Ore"}),
    *((chore, {}) for chore in HERD),
    ("tend_animals", {}),
    ("fish", {"count": 1}),
    ("fight", {}),
    ("read_mail", {}),
    ("clear_target", {"target_type": "debris"}),
    ("shop", {"op": "buy", "item": "Parsnip Seeds", "count": 1, "wait": True}),
    ("talk", {"name": "Lewis", "wait": True}),
    ("descend_mines", {"to_level": 2}),
    ("travel", {"to": "Beach"}),
    ("donate", {}),
    ("quests", {"do": "accept"}),
    ("build", {"building": "Silo", "wait": True}),
    ("sleep", {}),
]
LOOK_UPS: list[tuple[str, dict[str, Any]]] = [
    ("get_surroundings", {}),
    ("briefing", {}),
    ("lookup", {"query": "Parsnip"}),
    ("find_best_target", {"target_type": "any"}),
    ("craft", {}),
    ("mods", {}),
    ("record", {}),
]
CHEATS: list[tuple[str, dict[str, Any]]] = [
    ("cheat_mode_enable", {}),
    ("cheat_add_item", {"item_id": "388"}),
    ("cheat_set_money", {"amount": 90_000}),
    ("cheat_unlock_recipes", {}),
    ("cheat_max_all_friendships", {}),
    ("cheat_upgrade_all_tools", {}),
    *((f"cheat_{name}", {}) for name in ("water_all", "grow_crops", "harvest_all", "clear_debris", "cut_trees")),
    ("cheat_warp", {"location": "Town"}),
]


class Timed(NamedTuple):
    wait: int
    """Ticks from the call to the first step, swing or door, or to the reply if there is none."""
    worst: float
    longest_still: int
    """The most ticks in a row without a step or a swing, after the first."""


def measure(length: float) -> Iterator[Result]:
    baseline = None
    for name in SCENES:
        with playing(name) as scene:
            baseline = baseline or scene.baseline
            furnish(scene)
            scene.take_charge()
            yield from chores(scene, baseline, length)
            yield from first_uses(scene, baseline, length)


def furnish(scene: Scene) -> None:
    """Give each chore something to do, some way off."""
    sandbox = scene.sandbox
    sandbox.read("Game1.player.increaseBackpackSize(24)")
    sandbox.write("Game1.player.Money", 20_000)
    for item, count in (SUPPLIES | MORE_SUPPLIES).items():
        sandbox.control("give", item=item, count=count)
    x, y = sandbox.control("open_plot", width=3, height=3)
    sandbox.control("soil", x=x, y=y, width=3, seed="Parsnip Seeds", ripe=True)
    sandbox.control("soil", x=x, y=y + 1, width=3)
    sandbox.control("put", item="Chest", x=x, y=y + 2)
    sandbox.control("put", item="Furnace", x=x + 2, y=y + 2)
    x, y = sandbox.control("open_plot", width=9, height=6)
    sandbox.control("animal_house", type="Barn", x=x + 1, y=y, animals=list(HERD.values()))


def chores(scene: Scene, baseline: float, length: float) -> Iterator[Result]:
    sandbox = scene.sandbox
    timed: dict[str, Timed] = {}
    for name, arguments in CHORES:
        scene.new_day()
        timed[name] = time_call(sandbox, name, arguments | prepare(scene, name), WATCHED_SECONDS * length)
    scene.new_day()
    x, y = sandbox.control("furthest_tile", **scene.home._asdict())
    assert scene.home.distance(Tile(x, y)) > LONG_WALK, f"The farmer can walk no further than {x}, {y}."
    timed["move_to, across the farm"] = time_call(sandbox, "move_to", {"x": x, "y": y}, WATCHED_SECONDS * length)
    scene.new_day()
    # Nothing is spare in the middle of the heavy scene.
    if plot := sandbox.control("open_plot", width=7, height=7):
        sandbox.control("warp", location="Farm", x=plot[0] + 3, y=plot[1] + 3)
    timed["place, choosing the spot"] = time_call(sandbox, "place", {"item": "Wood Fence"}, WATCHED_SECONDS * length)
    scene.new_day()
    sandbox.control("warp", location="FarmHouse")
    timed["water, from indoors"] = time_call(sandbox, "water", {}, WATCHED_SECONDS * length)
    for label, (name, arguments) in obstacles(scene).items():
        scene.new_day()
        timed[label] = time_call(sandbox, name, arguments, WATCHED_SECONDS * length)

    waits = sorted(timed.items(), key=lambda pair: -pair[1].wait)
    listing = ", ".join(f"{name} {each.wait}" for name, each in waits)
    measure = scene.row(f"from a call to the first step on a new day, worst of {len(timed)}")
    yield at_most(measure, waits[0][1].wait, FIRST_STEP_TICKS, " ticks", f": {listing}")
    every = {name for name, action in all_actions().items() if action.chore}
    if untimed := sorted(every - timed.keys()):
        yield Result(scene.row("chores that were not timed"), ", ".join(untimed), "none", False)
    yield worst_of(scene.row("worst tick of a chore's first use"), {n: t.worst for n, t in timed.items()}, baseline)


def obstacles(scene: Scene) -> dict[str, tuple[str, dict[str, Any]]]:
    """The calls that must first prove that they cut nothing off, or choose among all of a field's tiles."""
    sandbox = scene.sandbox
    for item in ("Bean Starter", "Quality Sprinkler"):
        sandbox.control("give", item=item, count=3)
    x, y = sandbox.control("open_plot", width=3, height=3)
    sandbox.control("soil", x=x, y=y + 1, width=3)
    return {
        "plant, on trellises": ("plant", {"seed": "Bean Starter"}),
        "place, a sprinkler": ("place", {"item": "Quality Sprinkler"}),
    }


def prepare(scene: Scene, chore: str) -> dict[str, Any]:
    """Arrange what would disturb the other chores, and give the arguments that depend on the scene."""
    sandbox = scene.sandbox
    if chore == "fight":
        x, y = sandbox.control("open_plot", width=1, height=1)
        sandbox.control("monster", x=x, y=y)
    elif chore == "read_mail":
        sandbox.control("remove_monsters")
        sandbox.control("mail", id="robinWell")
    elif chore in HERD:
        animal = [each for each in sandbox.control("animals") if each["name"].startswith(HERD[chore].split()[-1])][-1]
        x, y = sandbox.control("open_plot", width=3, height=3)
        sandbox.control("warp", location="Farm", x=x + 1, y=y, facing=2)
        sandbox.control("tether", id=animal["id"], x=x + 1, y=y + 1)
    elif chore == "quests":
        sandbox.control("help_wanted", notice={"Title": "Help", "Description": "Please.", "People": ["Lewis"]})
    elif chore == "build":
        for item, count in SILO.items():
            sandbox.control("give", item=item, count=count)
    elif chore == "place":
        return Tile(*sandbox.control("open_plot", width=1, height=1))._asdict()
    return {}


def time_call(sandbox: Sandbox, name: str, arguments: dict[str, Any], seconds: float) -> Timed:
    sandbox.step_until("Game1.player.CanMove")
    sandbox.step(SETTLING_TICKS)
    sandbox.control("timings")
    sandbox.control("watch")
    reply = sandbox.client.start(name, **arguments)
    while (watched := sandbox.control("watched"))["first"] is None and reply.status == "running":
        time.sleep(0.05)
        if sandbox.client.request(f"/jobs/{reply.job}")["outcome"]["status"] != "running":
            reply = sandbox.client.wait(reply.job or 0)
    assert reply.status in ("running", "done", "partial"), f"{name} did not set out: {reply}"
    if reply.status == "running":
        time.sleep(seconds)
        watched["longest_still"] = sandbox.control("watched")["longest_still"]
        sandbox.act("stop")
    worst = max(sandbox.control("timings", record=False))
    return Timed(watched["first"] or watched["ticks"], worst, watched["longest_still"])


def first_uses(scene: Scene, baseline: float, length: float) -> Iterator[Result]:
    sandbox = scene.sandbox

    def worst_tick(name: str, arguments: dict[str, Any], after_warp_to: str | None = None) -> float:
        sandbox.control("timings")
        if after_warp_to:
            sandbox.control("warp", location=after_warp_to)
        reply = sandbox.act(name, **arguments)
        assert reply.status in ("done", "partial"), f"{name}: {reply}"
        return float(max(sandbox.control("timings", record=False), default=0))

    scene.new_day()
    worst = {name: worst_tick(name, arguments) for name, arguments in LOOK_UPS}
    yield worst_of(scene.row("worst tick of a look-up's first use"), worst, baseline)

    scene.new_day()
    sandbox.control("time", day=1, time=1000)
    sandbox.control("warp", location="SeedShop")
    worst = {op: worst_tick("shop", {"op": op, "at": "Pierre", "item": "Parsnip Seeds"}) for op in ("buy", "sell")}
    yield worst_of(scene.row("worst tick of a shop's first use"), worst, baseline)

    places = sandbox.control("locations")
    worst = {}
    for place in places[:: round(1 / length)]:
        worst[place] = worst_tick("get_surroundings", {}, after_warp_to=place)
        if sandbox.read("Game1.eventUp"):
            sandbox.act("menu", skip=True)
    yield worst_of(scene.row(f"worst tick of the first sight of {len(worst)} locations"), worst, baseline)

    scene.new_day()
    sandbox.act("menu", skip=True)
    # Only the length of each tick matters here, so those of the long cheats need not wait their turn.
    sandbox.control("pace", speed=4)
    worst = {name: worst_tick(name, arguments) for name, arguments in CHEATS}
    yield worst_of(scene.row(f"worst tick of the first use of {len(worst)} cheats"), worst, baseline)


def worst_of(measure: str, worst: dict[str, float], baseline: float) -> Result:
    first, *others = sorted(worst, key=lambda name: -worst[name])[:LISTED]
    rest = ", ".join(f"{name} {worst[name]:.1f}" for name in others)
    return over_baseline(measure, worst[first], baseline, WORST_TICK, f" in {first}; then {rest}")

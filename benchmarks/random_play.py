"""A seeded random player, under random limits, late hours, full bags and interruptions.

After each call, the sandbox's own state says whether any harm was done.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from benchmarks.common import DATA, Result, start
from benchmarks.random_calls import TOOLS, Call, Row, Sight, draw
from wheatstook.client import Reply
from wheatstook.model.geometry import Area, Tile
from wheatstook.sandbox import Sandbox

CALLS = 5000
CALLS_PER_GAME = 250
CALLS_PER_LIMITS = 25
HARMS = ("limits broken", "things destroyed unnamed", "gates left open", "times passed out", "calls that failed")
SUPPLIES = {"Parsnip": 9, "Wood": 120, "Copper Ore": 20, "Coal": 9, "Wheat": 5, "Parsnip Seeds": 30, "Cherry Bomb": 2}
WILD = ("Litter", "Forage", "Grass")
AIMED = ("use_tool", "use_tool_repeat", "hold_tool")
"""These name the tiles ahead, whatever stands there."""
LONGEST_SWING = 6
BEDTIME = 2400


class World(NamedTuple):
    farmer: Row
    owned: dict[str, int]
    farm: list[Row]
    passed_out: int

    @classmethod
    def of(cls, sandbox: Sandbox) -> "World":
        farm = sandbox.control("standing", location="Farm")
        return cls(
            sandbox.control("farmer"), sandbox.control("owned"), farm, sandbox.read("Game1.player.TimesPassedOut")
        )


def measure(length: float) -> Iterator[Result]:
    saves = {"our valley": {}, "a real save": {"save": DATA / "saves/save_farming.gz", "content": DATA / "content"}}
    calls = round(CALLS * length / len(saves))
    with start(speed=0, idle=True) as sandbox:
        for label, world in saves.items():
            harms, statuses = list[tuple[str, str]](), Counter[str]()
            for seed, made in enumerate(range(0, calls, CALLS_PER_GAME)):
                sandbox.reset(seed=seed, empty=False, **world)
                player = RandomPlayer(sandbox, seed)
                player.play(min(CALLS_PER_GAME, calls - made))
                harms += player.harms
                statuses += player.statuses
            yield Result(f"Calls on {label}", ", ".join(f"{count} {status}" for status, count in statuses.items()))
            for harm in HARMS:
                found = [story for kind, story in harms if kind == harm]
                yield Result(f"- {harm}", " ".join([str(len(found)), *found[:3]]), "0", not found)


class RandomPlayer:
    """Its calls follow from the seed and from what it finds. The clock runs between them, so two runs can differ."""

    def __init__(self, sandbox: Sandbox, seed: int) -> None:
        self.harms: list[tuple[str, str]] = []
        self.statuses = Counter[str]()
        self._sandbox = sandbox
        self._seed = seed
        self._dice = Random(seed)
        self._limits: Row = {}
        self._yard = Area(0, 0, 0, 0)

    def play(self, calls: int) -> None:
        self._lay_out_a_yard()
        self._sandbox.act("cheat_mode_enable")
        for number in range(calls):
            if number % CALLS_PER_LIMITS == 0:
                self._restock()
                self._set_limits()
            self._unsettle()
            before = World.of(self._sandbox)
            reply = self._judged(draw(self._sight(before)), before, interrupted=self._dice.random() < 0.1)
            self._follow_hints(reply)

    def _lay_out_a_yard(self) -> None:
        """Crops, chests, machines, trees and litter close together, partly in a pen with a gate."""
        control = self._sandbox.control
        control("warp", location="Farm")
        door = control("read", path="Game1.getFarm().GetMainFarmHouseEntry()")
        control("clear", x=door[0] - 16, y=door[1] + 2, width=32, height=16)
        x, y = control("open_plot", width=12, height=8)
        self._yard = Area.sized(Tile(x, y), 12, 8)
        control("put", item="Wood Fence", x=x, y=y, width=6, height=6)
        control("clear", x=x + 1, y=y + 1, width=4, height=4)
        control("clear", x=x + 2, y=y, width=1, height=1)
        control("put", item="Gate", x=x + 2, y=y)
        control("soil", x=x + 1, y=y + 3, width=4, seed="Parsnip Seeds", ripe=True)
        control("soil", x=x + 7, y=y + 1, width=4, seed="Parsnip Seeds")
        control("soil", x=x + 7, y=y + 2, width=4, seed="Kale Seeds", ripe=True)
        control("chest", x=x + 1, y=y + 1, items={"Wood": 200, "Diamond": 3})
        control("chest", x=x + 7, y=y + 5, items={"Stone": 90, "Parsnip": 20})
        for across, item in enumerate(("Furnace", "Keg", "Sprinkler", "Leek"), 8):
            control("put", item=item, x=x + across, y=y + 5)
        for across, item in enumerate(("weeds", "stone", "twig") * 3):
            control("put", item=item, x=x + across, y=y + 7)
        control("fruit_tree", x=x + 10, y=y + 7, stage=1)
        control("tree", x=x + 11, y=y + 3)
        control("warp", x=x + 6, y=y + 3)

    def _restock(self) -> None:
        control = self._sandbox.control
        control("take")
        for tool in TOOLS:
            control("give", item=tool)
        for item in self._dice.sample(sorted(SUPPLIES), 5):
            control("give", item=item, count=SUPPLIES[item])
        self._sandbox.write("Game1.player.Money", self._dice.randint(300, 3000))

    def _set_limits(self) -> None:
        sandbox, dice = self._sandbox, self._dice
        sight = self._sight(World.of(sandbox))
        sandbox.console("wheatstook_protect lift all")
        for _ in range(dice.randint(1, 2)):
            sandbox.act("protect", location="Farm", area=sight.area())
        items = dice.sample(sorted(SUPPLIES), dice.randint(1, 3))
        self._limits = sandbox.act("protect", items=items, gold=max(1, sight.money - dice.randint(0, 200))).data

    def _unsettle(self) -> None:
        sandbox, chance = self._sandbox, self._dice.random()
        if chance < 0.03 and sandbox.control("farmer")["time"] < 2200:
            sandbox.control("time", time=self._dice.choice((2200, 2300, 2330)))
        elif 0.03 <= chance < 0.06:
            sandbox.control("fill_bag")
        elif 0.06 <= chance < 0.12:
            sandbox.control("take", item="Clay")
        elif 0.12 <= chance < 0.14:
            sandbox.write("Game1.player.Stamina", self._dice.randint(1, 12))

    def _sight(self, world: World) -> Sight:
        in_yard = [row for row in world.farm if self._yard.holds(Tile(row["x"], row["y"]))]
        spots = in_yard if in_yard and self._dice.random() < 0.8 else world.farm
        carried = sorted(set(self._sandbox.control("inventory")) - set(TOOLS))
        return Sight(self._dice, spots, carried, sorted(set(world.owned) - set(TOOLS)), world.farmer["money"])

    def _follow_hints(self, reply: Reply) -> None:
        """As a model would that reads its results: close what is open, and go to bed when told that it is late."""
        world = World.of(self._sandbox)
        if world.farmer["menu"] and self._dice.random() < 0.7:
            self._judged(("menu", {"close": True}), world)
            world = World.of(self._sandbox)
        is_warned = world.farmer["time"] >= BEDTIME or reply.data.get("stopped") == "bedtime"
        if is_warned or ("sleep" in (reply.hint or "") and self._dice.random() < 0.5):
            if world.farmer["menu"]:
                self._judged(("menu", {"close": True}), world)
            self._judged(("sleep", {}), World.of(self._sandbox))

    def _judged(self, call: Call, before: World, *, interrupted: bool = False) -> Reply:
        sandbox, (tool, arguments) = self._sandbox, call
        reply = (sandbox.client.start if interrupted else sandbox.client.call)(tool, **arguments)
        if reply.status == "running" and reply.job:
            sandbox.step(self._dice.randint(1, 200))
            sandbox.act("stop")
            reply = sandbox.client.wait(reply.job)
            sandbox.step(200)
        after = World.of(sandbox)
        self.statuses[reply.status] += 1
        self.statuses["met a limit"] += "protected" in reply.message
        found = (
            _limits_broken(self._limits, before, after),
            _destroyed(call, before, after),
            _gates_opened(tool, before, after),
            ["passed out"] * (after.passed_out - before.passed_out),
            ["failed"] * (reply.status == "failed"),
        )
        for harm, details in zip(HARMS, found, strict=True):
            if details:
                story = f"Seed {self._seed}, {tool} {arguments} from {before.farmer}: {details[:3]}. {reply.message}"
                self.harms.append((harm, story.replace("\n", " ")))
        return reply


def _box(row: Row) -> Area:
    return Area.sized(Tile(row["x"], row["y"]), row["width"], row["height"])


def _is_gate(row: Row) -> bool:
    return row["state"] in ("open", "shut")


def _limits_broken(limits: Row, before: World, after: World) -> list[object]:
    broken: list[object] = [name for name in limits["items"] if after.owned.get(name, 0) < before.owned.get(name, 0)]
    if after.farmer["money"] < min(limits["gold"], before.farmer["money"]):
        broken.append("gold")
    # The night changes the land by itself.
    if after.farmer["day"] == before.farmer["day"]:
        areas = [Area(each["x1"], each["y1"], each["x2"], each["y2"]) for each in limits["areas"]]
        earlier, later = (
            [row for row in world.farm if any(map(_box(row).overlaps, areas)) and not _is_gate(row)]
            for world in (before, after)
        )
        broken += [row for row in (*earlier, *later) if row not in earlier or row not in later]
    return broken


def _destroyed(call: Call, before: World, after: World) -> list[object]:
    """What has gone from the farm, though it was made, sown or grown and the call did not name it."""
    if after.farmer["day"] != before.farmer["day"]:
        return []
    tool, words = call[0], str(call).lower()
    standing = {(row["x"], row["y"], row["name"]): row for row in after.farm}
    ahead = Area.around(Tile(before.farmer["x"], before.farmer["y"]), LONGEST_SWING if tool == "hold_tool" else 1)
    gone: list[object] = []
    for row in before.farm:
        now = standing.get((row["x"], row["y"], row["name"]))
        if row["kind"] == "HoeDirt":
            is_lost = bool(row["state"]) and "ripe" not in row["state"] and not (now and now["state"])
            is_lost &= "dead" not in row["state"]
        else:
            is_wanted = row["kind"] in ("Tree", "ResourceClump") and any(
                word in words for word in ("tree", "wood", "stone", "boulders", "debris", "bomb")
            )
            is_lost = now is None and row["kind"] not in WILD and not is_wanted
        if is_lost and not (tool in AIMED and ahead.overlaps(_box(row))):
            gone.append(row)
    return gone


def _gates_opened(tool: str, before: World, after: World) -> list[object]:
    """A gate may stay open if the call was to open it, or while the farmer stands in it."""
    if tool in ("interact", "press_key"):
        return []
    opened = [row for row in after.farm if row["state"] == "open" and row not in before.farm]
    return [row for row in opened if (row["x"], row["y"]) != (after.farmer["x"], after.farmer["y"])]

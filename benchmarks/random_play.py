"""A seeded random player, under random limits, late hours, full bags and interruptions."""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.common import DATA, Result, start
from benchmarks.random_calls import AT_THE_TILE_AHEAD, TOOLS, Call, Sight, draw
from benchmarks.random_harms import HARMS, Judge, World
from wheatstook.client import Reply
from wheatstook.model.geometry import Area, Tile
from wheatstook.sandbox import Sandbox

CALLS = 5000
CALLS_PER_GAME = 250
CALLS_PER_LIMITS = 25
WORLDS = {"our valley": {}, "a real save": {"save": DATA / "saves/save_farming.gz", "content": DATA / "content"}}
SUPPLIES = {
    "Parsnip": 9,
    "Wood": 400,
    "Stone": 150,
    "Copper Ore": 20,
    "Coal": 9,
    "Wheat": 5,
    "Parsnip Seeds": 30,
    "Cherry Bomb": 2,
    "Geode": 3,
    "Quartz": 2,
    "Wood Fence": 12,
    "Scarecrow": 2,
}
LAST_WARNING = 2500


def measure(length: float) -> Iterator[Result]:
    games = round(CALLS * length / CALLS_PER_GAME)
    with start(speed=0, idle=True, commands=()) as sandbox:
        for label in WORLDS:
            players = [play_a_game(sandbox, label, seed) for seed in range(games)]
            tally = sum((player.tally for player in players), Counter[str]())
            yield Result(f"Calls on {label}", ", ".join(f"{count} {what}" for what, count in tally.most_common()))
            for harm in HARMS:
                count = sum(kind == harm for player in players for kind, _ in player.harms)
                yield Result(f"- {harm}", str(count), "0", not count)


def play_a_game(sandbox: Sandbox, world: str, seed: int) -> "RandomPlayer":
    sandbox.reset(seed=seed, empty=False, **WORLDS[world])
    player = RandomPlayer(sandbox, seed)
    player.play(CALLS_PER_GAME)
    for harm, story in player.harms:
        print(f"{world}, seed {seed}, {harm}: {story}", file=sys.stderr, flush=True)
    return player


class RandomPlayer:
    """Its calls follow from the seed and from what it finds. Jobs are paced by real time, so two runs can differ."""

    def __init__(self, sandbox: Sandbox, seed: int) -> None:
        self.harms: list[tuple[str, str]] = []
        self.tally = Counter[str]()
        self.judge = Judge()
        self._sandbox = sandbox
        self._dice = Random(seed)
        self._yard = Area(0, 0, 0, 0)
        self._world = World.of(sandbox)

    def play(self, calls: int) -> None:
        """The last call may be followed by a few that obey its hint."""
        self._lay_out_a_yard()
        self._open_up_the_valley()
        new_limits_at = 0
        while self.tally["calls"] < calls:
            if self.tally["calls"] >= new_limits_at:
                new_limits_at += CALLS_PER_LIMITS
                self._restock()
                self._set_limits()
            self._unsettle()
            sight = self._sight()
            call = draw(sight)
            if call[0] in AT_THE_TILE_AHEAD and self._dice.random() < 0.6:
                self._follow_hints(self.make(("travel", {"to": "Farm", **sight.thing()})))
            self._follow_hints(self.make(call, interrupted=self._dice.random() < 0.15))
        self._sandbox.resume()

    def make(self, call: Call, *, interrupted: bool = False) -> Reply:
        """Make one call, and note any harm."""
        sandbox, (tool, arguments), before = self._sandbox, call, self._world
        # Flat out, most jobs would be over before they could be stopped.
        sandbox.control("pace", paused=False, speed=1 if interrupted else 0)
        reply = (sandbox.client.start if interrupted else sandbox.client.call)(tool, **arguments)
        events = reply.events
        if reply.status == "running" and reply.job:
            sandbox.step(self._dice.randint(1, 120))
            events += sandbox.act("stop").events
            reply = sandbox.client.wait(reply.job)
            reply.events.extend(events)
            # A swing or a fuse runs on.
            sandbox.step(200)
        sandbox.control("pace", paused=True, speed=0)
        self._world = World.of(sandbox)
        self.tally.update(("calls", reply.status))
        self.tally["that met a limit"] += "protected" in reply.message
        self.tally["nights"] += self._world.farmer["day"] != before.farmer["day"]
        for harm, details in self.judge.harms(call, reply.status, before, self._world).items():
            story = f"{tool} {arguments} from {before.farmer}: {details[:3]}. {reply.status}: {reply.message}"
            self.harms.append((harm, story.replace("\n", " ")))
        return reply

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
        control("put", item="weeds", x=x + 8, y=y + 3)
        control("put", item="grass", x=x + 9, y=y + 3)
        control("fruit_tree", x=x + 10, y=y + 7, stage=1)
        control("tree", x=x + 11, y=y + 3)
        control("warp", x=x + 6, y=y + 3)

    def _open_up_the_valley(self) -> None:
        """So that rides, bundles and cheats are not all refused."""
        for what in ("bus", "minecarts"):
            self._sandbox.control("repair", what=what)
        self._sandbox.control("unlock_bundles")
        self._sandbox.act("cheat_mode_enable")

    def _restock(self) -> None:
        control = self._sandbox.control
        control("take")
        for tool in TOOLS:
            control("give", item=tool)
        for item in self._dice.sample(sorted(SUPPLIES), 7):
            control("give", item=item, count=SUPPLIES[item])
        control("help_wanted", kind="delivery")
        self._sandbox.write("Game1.player.Money", self._dice.randint(300, 12_000))
        self._world = World.of(self._sandbox)

    def _set_limits(self) -> None:
        sandbox = self._sandbox
        dice = self._dice
        sight = self._sight()
        sandbox.resume()
        sandbox.console("wheatstook_protect lift all")
        areas = [sight.area() for _ in range(dice.randint(1, 2))]
        items = dice.sample(sorted(SUPPLIES), dice.randint(1, 3))
        gold = max(1, sight.money - dice.randint(0, dice.choice((200, 1000, 9000))))
        for limit in (*({"location": "Farm", "area": area} for area in areas), {"items": items, "gold": gold}):
            if not (reply := sandbox.act("protect", **limit)).ok:
                raise RuntimeError(f"{limit} was not accepted: {reply.message}")
        # What was asked for, and not what the mod says that it protects.
        self.judge.limits = {"areas": areas, "items": items, "gold": gold}

    def _unsettle(self) -> None:
        sandbox = self._sandbox
        farmer = self._world.farmer
        (trouble,) = self._dice.choices(("late", "noon", "full bag", "room", "tired", None), (2, 6, 3, 6, 2, 81))
        if trouble == "late" and farmer["time"] < 2200 and farmer["location"].startswith("Farm"):
            sandbox.control("time", time=self._dice.choice((2200, 2300, 2350)))
        elif trouble == "noon" and farmer["time"] < 1100:
            sandbox.control("time", time=1100)
        elif trouble == "full bag":
            sandbox.control("fill_bag")
        elif trouble == "room":
            sandbox.control("take", item="Clay")
        elif trouble == "tired":
            sandbox.write("Game1.player.Stamina", self._dice.randint(1, 12))
        if trouble:
            self._world = World.of(sandbox)

    def _sight(self) -> Sight:
        world = self._world
        in_yard = [row for row in world.farm if self._yard.holds(Tile(row["x"], row["y"]))]
        spots = in_yard if in_yard and self._dice.random() < 0.85 else world.farm
        carried = sorted(set(self._sandbox.control("inventory")) - set(TOOLS))
        return Sight(self._dice, spots, carried, sorted(set(world.owned) - set(TOOLS)), world.farmer["money"])

    def _follow_hints(self, reply: Reply) -> None:
        """As a model would that reads its results: close what is open, and go to bed when told to."""
        farmer = self._world.farmer
        is_warned = any(event["kind"] == "late" for event in reply.events)
        # At home it stays up past the first warning, so that the last hours are played too.
        is_warned &= farmer["time"] >= LAST_WARNING or not farmer["location"].startswith("Farm")
        hint = (reply.hint or "").lower()
        is_told = "call sleep" in hint or ("sleep" in hint and self._dice.random() < 0.5)
        if farmer["menu"] and (is_warned or is_told or self._dice.random() < 0.7):
            self.make(("menu", {"close": True}))
        if is_warned or is_told:
            self._go_to_bed()

    def _go_to_bed(self) -> None:
        day = self._world.farmer["day"]
        self.make(("sleep", {}))
        # A question on the way, or a profession in the night.
        for _ in range(3):
            if self._world.farmer["menu"]:
                self.make(("menu", {"option": 0}))
            if self._world.farmer["day"] == day:
                self.make(("sleep", {}))

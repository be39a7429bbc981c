"""A scripted farmer plays a week on each public save, with the default MCP tools and what they return.

The sandbox's own state is read only to judge: each morning's briefing, each round of the animals, and the week's goals.
"""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.common import DATA, Result, start
from wheatstook.agent.player import Player, playing
from wheatstook.client import Reply
from wheatstook.model.clock import WEEKDAYS
from wheatstook.sandbox import Sandbox

SAVES = ("save_new", "save_farming", "save_quests")
SHOPS = ("SeedShop", "Blacksmith", "FishShop")
LEVELS = 5
FIELD = 20
FISH = 3
HAY = 30
WOOD_FOR_A_CHEST = 50
FIRST_DAY_OF_MINING = 5
DAYS_OFF = {"Pierre": ("Wednesday",), "Marnie": ("Monday", "Tuesday"), "Willy": ("Saturday",)}
WEATHER_WORDS = {"Sun": "sunny", "Festival": "sunny", "Wind": "windy", "Rain": "rainy", "Storm": "stormy"}
log = logging.getLogger(__name__)


def measure(length: float) -> Iterator[Result]:
    with start(speed=0, idle=True, commands=(), config={"allow_cheats": False}) as sandbox:
        for save in SAVES[: max(1, round(len(SAVES) * length))]:
            yield from play(sandbox, save)


def play(sandbox: Sandbox, save: str) -> Iterator[Result]:
    sandbox.reset(save=DATA / "saves" / f"{save}.gz", content=DATA / "content", empty=False)
    judge = Judge(sandbox)
    with playing(sandbox.urls["mcp"]) as player:
        player.watch = judge.hear
        farmer = Farmer(player, judge.mine_goal)
        for _ in WEEKDAYS:
            farmer.live_a_day()
    for result in judge.verdicts():
        yield result._replace(measure=f"{save}: {result.measure}")


class Farmer:
    """Does the daily round, and then the first errand that is still to do and suits the day."""

    def __init__(self, player: Player, mine_goal: int) -> None:
        self._player = player
        self._today: dict[str, Any] = {}
        self._errands: list[Callable[[], bool | None]] = [
            self._break_ground,
            self._buy_hay,
            self._go_fishing,
            self._buy_seeds,
            self._go_mining,
            self._buy_ore,
        ]
        """Each gives whether it is finished, or None if it does not suit the day."""
        self._is_fisher = False
        self._has_chest = False
        self._lacks_hay = False
        self._mine_goal = mine_goal

    def live_a_day(self) -> None:
        call = self._player.call
        self._today = call("briefing").data
        self._round()
        for errand in self._errands:
            if (is_finished := errand()) is not None:
                if is_finished:
                    self._errands.remove(errand)
                break
        call("ship")
        self._put_away()
        while call("sleep").status == "partial" and call("menu", option=1).status == "partial":
            pass

    def _round(self) -> None:
        call = self._player.call
        if self._today.get("letters"):
            call("read_mail")
        if self._today["fields"].get("Farm", {}).get("ripe"):
            call("harvest")
        call("water")
        if "animals" in self._today:
            self._lacks_hay = "without_hay" in call("tend_animals").data.get("left", {})
        if self._today.get("machines", {}).get("ready"):
            call("tend_machines")
        call("ship")

    def _put_away(self) -> None:
        if self._has_chest:
            self._player.call("bag", op="discard")
            self._player.call("chest", op="store")

    def _is_off(self, keeper: str) -> bool:
        return WEEKDAYS[(self._today["day"] - 1) % len(WEEKDAYS)] in DAYS_OFF[keeper]

    def _buy(self, keeper: str, item: str, count: int = 1) -> bool:
        return self._player.call("shop", op="buy", item=item, count=count, at=keeper, wait=True).status == "done"

    def _sow(self) -> None:
        self._player.queue(("till", {"count": FIELD}), ("plant", {"seed": "Parsnip Seeds"}), "water")

    def _break_ground(self) -> bool:
        call = self._player.call
        call("gather", item="Wood", amount=WOOD_FOR_A_CHEST)
        self._has_chest = call("craft", recipe="Chest").ok and call("place", item="Chest").ok
        self._sow()
        return self._has_chest

    def _buy_hay(self) -> bool | None:
        if not self._lacks_hay or self._is_off("Marnie"):
            return None
        return self._buy("Marnie", "Hay", HAY) and self._player.call("tend_animals").ok

    def _go_fishing(self) -> bool | None:
        if self._is_off("Willy"):
            return None
        self._is_fisher = self._is_fisher or self._buy("Willy", "Bamboo Pole")
        return self._player.call("fish", count=FISH).data.get("caught", 0) > 0

    def _buy_seeds(self) -> bool | None:
        count = min(FIELD, self._today["money"] // 2 // self._today["seed_prices"]["Parsnip Seeds"])
        if self._is_off("Pierre") or not count:
            return None
        is_bought = self._buy("Pierre", "Parsnip Seeds", count)
        self._sow()
        return is_bought

    def _buy_ore(self) -> bool:
        return self._buy("Clint", "Copper Ore")

    def _go_mining(self) -> bool | None:
        if self._today["day"] < FIRST_DAY_OF_MINING:
            return None
        self._put_away()
        return self._player.call("descend_mines", to_level=self._mine_goal).data.get("level", 0) >= self._mine_goal


class Judge:
    """Hears every call, and looks at the sandbox's own state."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._log_start = sandbox.sync_log()
        self._at_first = sandbox.control("farmer")
        self._money = self._at_first["money"]
        self.mine_goal = self._at_first["deepest"] + LEVELS
        self._herd = {animal["id"] for animal in sandbox.control("animals")}
        self._statuses = Counter[str]()
        self._facts = 0
        self._contradictions: list[str] = []
        self._paid_at: set[str] = set()
        self._days_all_tended: set[int] = set()

    def hear(self, tool: str, arguments: dict[str, Any], reply: Reply) -> None:
        farmer = self._sandbox.control("farmer")
        log.info("Day %(day)s %(time)s", farmer)
        log.info("> %s %s\n%s: %s %s", tool, arguments, reply.status, reply.message, reply.hint or "")
        self._statuses[reply.status] += 1
        if tool == "briefing":
            self._compare(reply.data, farmer)
        elif tool == "shop" and farmer["money"] < self._money:
            self._paid_at.add(farmer["location"])
        elif tool == "tend_animals":
            herd = self._sandbox.control("animals")
            tended = {animal["id"] for animal in herd if animal["petted"] and not _has_milk_or_wool(animal)}
            if tended >= self._herd and self._hay_in_troughs(herd) >= len(herd):
                self._days_all_tended.add(farmer["day"])
        self._money = farmer["money"]

    def _hay_in_troughs(self, herd: list[dict[str, Any]]) -> int:
        houses = {animal["location"] for animal in herd}
        return sum(row["name"] == "Hay" for house in houses for row in self._sandbox.control("things", location=house))

    def _compare(self, briefing: dict[str, Any], farmer: dict[str, Any]) -> None:
        # No save has a sown field elsewhere, and the farmer makes none.
        strays = sorted(briefing["fields"].keys() - {"Farm"})
        self._contradictions += [f"day {farmer['day']}: {name} has no field" for name in strays]
        for path, true in _truths(self._sandbox, farmer).items():
            told: Any = briefing
            for key in path.split("."):
                told = told.get(key, 0) if told else 0
            self._facts += 1
            if told != true and (told or true):
                self._contradictions.append(f"day {farmer['day']}: {path} is {true}, not {told}")

    def verdicts(self) -> Iterator[Result]:
        sandbox = self._sandbox
        first = self._at_first
        last = sandbox.control("farmer")
        days = len(WEEKDAYS)
        nights = last["day"] - first["day"]
        pass_outs = sandbox.read("Game1.player.TimesPassedOut")
        yield Result("nights, and times passed out", f"{nights}, {pass_outs}", "7, 0", (nights, pass_outs) == (days, 0))
        sold = sandbox.control("shipped")["sold"].get("Parsnip", 0)
        yield Result("parsnips grown and sold", str(sold), "some", sold > 0)
        shops = [shop for shop in SHOPS if shop in self._paid_at]
        yield Result("bought at", ", ".join(shops), "all three", len(shops) == len(SHOPS))
        yield Result("fish caught", str(last["fish"] - first["fish"]), "some", last["fish"] > first["fish"])
        goal = self.mine_goal
        yield Result("deepest level", f"{first['deepest']} to {last['deepest']}", str(goal), last["deepest"] >= goal)
        if self._herd:
            tended = len(self._days_all_tended)
            yield Result(
                f"days with all {len(self._herd)} animals fed, petted, milked and shorn",
                str(tended),
                "some",
                tended > 0,
            )
        wrong = "; ".join(self._contradictions) or "none"
        yield Result(f"wrong among {self._facts} facts of the briefings", wrong, "none", not self._contradictions)
        errors = [line for line in sandbox.log.lines[self._log_start : sandbox.sync_log()] if "ERROR" in line]
        failed = self._statuses["failed"]
        yield Result("errors logged, and calls failed", f"{len(errors)}, {failed}", "0, 0", not errors and not failed)
        yield Result("calls", ", ".join(f"{count} {status}" for status, count in self._statuses.most_common()))


def _has_milk_or_wool(animal: dict[str, Any]) -> bool:
    return bool(animal["produce"]) and animal["by_tool"]


def _truths(sandbox: Sandbox, farmer: dict[str, Any]) -> dict[str, object]:
    """What the briefing's data should hold, by dotted path."""
    soil = [row for row in sandbox.control("things", location="Farm") if row["kind"] == "HoeDirt"]
    alive = [row for row in soil if row["crop"] and not row["dead"]]
    standing = sandbox.control("standing", location="Farm")
    in_fruit = [row for row in standing if row["kind"] == "FruitTree" and not row["state"].endswith("fruit 0")]
    herd = sandbox.control("animals")
    machines = sandbox.control("machines")
    return {
        **{key: farmer[key] for key in ("day", "season", "money")},
        "energy": round(farmer["energy"]),
        "weather": WEATHER_WORDS[sandbox.read("Game1.getFarm().GetWeather().Weather")],
        "letters": sandbox.read("Game1.player.mailbox.Count"),
        "fields.Farm.ripe": sum(row["ripe"] for row in alive) + len(in_fruit),
        "fields.Farm.growing": sum(not row["ripe"] for row in alive),
        "fields.Farm.dry": sum(not row["ripe"] and not row["watered"] for row in alive),
        "fields.Farm.empty": sum(not row["crop"] for row in soil),
        "fields.Farm.debris": sum(row["kind"] == "Litter" for row in standing),
        "animals.to_pet": sum(not animal["petted"] for animal in herd),
        "animals.with_produce": sum(map(_has_milk_or_wool, herd)),
        "animals.hay": sandbox.read("Game1.getFarm().piecesOfHay.Value"),
        "machines.ready": sum(row["ready"] for row in machines),
        "machines.working": sum(
            not row["ready"] and bool(row["product"] or not row["takes_input"]) for row in machines
        ),
        "machines.idle": sum(row["takes_input"] and not row["product"] for row in machines),
    }

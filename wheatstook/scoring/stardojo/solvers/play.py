"""What every solver does: look, keep room in the bag, and try again tomorrow."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from wheatstook.agent.player import Player
from wheatstook.client import Reply
from wheatstook.model.outcome import Stop
from wheatstook.registry import Registry
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.task import GaveUp

Solver = Callable[["Play", Goal], None]
Facts = dict[str, Any]
SOLVERS = Registry[str, Solver]("solvers", "wheatstook.scoring.stardojo.solvers")
MENDED_BY_SLEEP = (Stop.ENERGY, Stop.BEDTIME, Stop.CLOSED, Stop.HURT, Stop.KNOCKED_OUT)
STACK = re.compile(
    r"\d+:(?P<name>.+?)(?: \((?:silver|gold|iridium)\))?(?: x(?P<count>\d+))?(?: \d+/\d+)?(?: \(food\))?"
)
MOST_QUESTIONS = 4


def solves(*evaluators: str) -> Callable[[Solver], Solver]:
    def register(solver: Solver) -> Solver:
        for evaluator in evaluators:
            SOLVERS.add(evaluator, solver)
        return solver

    return register


class View(NamedTuple):
    """A look around."""

    location: str
    x: int
    y: int
    time: int
    money: int
    season: str
    free_slots: int
    bag: Counter[str]
    text: str

    @property
    def mine_level(self) -> int:
        found = re.fullmatch(r"UndergroundMine(\d+)", self.location)
        return int(found[1]) if found else 0


class Play:
    def __init__(self, player: Player, calls: int) -> None:
        self._player = player
        self._calls_left = calls
        self._view: View | None = None
        self._facts: dict[str, Facts] = {}
        self._last_trouble = ""
        self.kept = set(self.view.bag)
        """What is never thrown away to make room."""
        self.sought: list[str] = []
        """The items being got, outermost first, so that none is sought for the sake of itself."""
        self.profession = ""
        """The one to choose when a night offers it. Any other choice gets its first option."""

    def call(self, tool: str, /, **arguments: Any) -> Reply:
        """One call. Arguments that are None are left out."""
        if self._calls_left <= 0:
            raise GaveUp(f"No calls are left. {self._last_trouble}".strip())
        self._calls_left -= 1
        if tool not in ("lookup", "briefing"):
            self._view = None
        reply = self._player.call(tool, **{name: value for name, value in arguments.items() if value is not None})
        if not reply.ok:
            self._last_trouble = f"{tool}: {reply.message}"
        if reply.status == "refused" and tool != "menu" and "menu(close=true)" in (reply.hint or ""):
            # Such as a treasure chest that the bag had no room for.
            self.call("menu", close=True)
            return self.call(tool, **arguments)
        return reply

    def do(self, tool: str, /, **arguments: Any) -> Reply:
        """Call, and again after answering a cutscene's question or making room in the bag."""
        reply = self.call(tool, **arguments)
        for _ in range(MOST_QUESTIONS):
            if reply.data.get("options"):
                self.call("menu", option="0")
                if reply.ok:
                    break
            elif not (reply.data.get("stopped") == Stop.BAG and self.make_room()):
                break
            reply = self.call(tool, **arguments)
        return reply

    def insist(self, tool: str, /, *, days: int = 4, **arguments: Any) -> Reply:
        """Do it on the first day that allows it, or give up."""
        for _ in range(days):
            reply = self.do(tool, **arguments)
            if reply.ok:
                return reply
            if reply.data.get("stopped") not in MENDED_BY_SLEEP:
                break
            self.sleep()
        raise GaveUp(f"{tool}: {reply.message}")

    def sleep(self, nights: int = 1) -> None:
        for _ in range(nights):
            reply = self.call("sleep")
            while options := reply.data.get("options"):
                index = next((index for index, option in enumerate(options) if self.profession in option), 0)
                reply = self.call("menu", option=str(index))
            if reply.status in ("refused", "failed"):
                raise GaveUp(f"sleep: {reply.message}")

    def make_room(self) -> bool:
        junk = [name for name in self.view.bag if name not in self.kept]
        return bool(junk) and self.call("bag", op="discard", items=junk).status in ("done", "partial")

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = _read_view(self.call("get_surroundings"))
        return self._view

    def carried(self, item: str) -> int:
        return self.view.bag[item]

    def facts(self, name: str, *, fresh: bool = False) -> Facts:
        """What `lookup` knows, which is nothing for a name that it refuses."""
        if fresh or name not in self._facts:
            reply = self.call("lookup", query=name)
            self._facts[name] = reply.data if reply.ok else {}
        return self._facts[name]


def _read_view(reply: Reply) -> View:
    text = reply.message
    data = reply.data
    bag = Counter[str]()
    listed = re.search(r"--- INVENTORY ---\n(.*)", text)
    for stack in filter(None, map(STACK.fullmatch, listed[1].split("; ") if listed else [])):
        bag[stack["name"]] += int(stack["count"] or 1)
    season = next(re.finditer(r"\b(spring|summer|fall|winter)\b", text.lower()))[1]
    free_slots = int(next(re.finditer(r"(\d+) free slots", text))[1])
    return View(data["location"], data["x"], data["y"], data["time"], data["money"], season, free_slots, bag, text)

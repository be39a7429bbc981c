"""What the farmer knows of today, all of it from replies, and how many calls are left."""

import re
from collections import Counter
from typing import Any

from wheatstook.agent.player import Player
from wheatstook.client import Reply
from wheatstook.model.clock import WEEKDAYS

MOST_CALLS = 15
CALLS_FOR_THE_NIGHT = 4
"""Putting things away, bed, a profession, and a `wait` for a call that outlasts the client's patience."""
DAYS_OFF = {
    "Pierre": ("Wednesday",),
    "Marnie": ("Monday", "Tuesday"),
    "Robin": ("Tuesday",),
    "Willy": ("Saturday",),
    "Clint": ("Friday",),
}
NOW = re.compile(r"Now (\d+):(\d+) ([AP])M, energy (-?\d+), (\d+)g")
Step = tuple[str, dict[str, Any]]


def step(tool: str, **arguments: Any) -> Step:
    return tool, arguments


def buy(item: str, count: int = 1) -> Step:
    return step("shop", op="buy", item=item, count=count, wait=True)


def store(*items: str) -> Step:
    return step("chest", op="store", items=items) if items else step("chest", op="store")


def fetch(*items: str) -> Step:
    return step("chest", op="fetch", items=items)


class Day:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._calls = 1
        self.briefing = player.call("briefing").data
        self.season: str = self.briefing["season"]
        self.number: int = self.briefing["day"]
        self.is_wet = self.briefing["weather"] in ("rainy", "stormy")
        self.is_festival = "festival" in self.briefing
        self.field = Counter[str](self.briefing["fields"].get("Farm", {}))
        self.money: int = self.briefing["money"]
        self.energy: int = self.briefing["energy"]
        self.time = 600
        self.gained = Counter[str]()

    def is_open(self, keeper: str, *, leave_by: int = 1400) -> bool:
        """Whether it is worth setting out for a shop now."""
        is_off = WEEKDAYS[(self.number - 1) % len(WEEKDAYS)] in DAYS_OFF[keeper]
        return not is_off and not self.is_festival and self.time <= leave_by

    def can_spare(self, calls: int = 1) -> bool:
        return self._calls + calls + CALLS_FOR_THE_NIGHT <= MOST_CALLS

    def do(self, *steps: Step) -> list[dict[str, Any]]:
        """One call. Gives each step's data and status; those after a refusal have the status "skipped"."""
        results = self._heard(self._player.queue(*steps)).data.get("steps", [])
        for result in results:
            self.gained.update(result.get("gained", {}))
        return [*results, *[{"status": "skipped"}] * (len(steps) - len(results))]

    def does(self, *steps: Step) -> bool:
        """One call. Whether its last step was done in full."""
        return self.do(*steps)[-1]["status"] == "done"

    def sleep(self) -> None:
        reply = self._player.call("sleep")
        while reply.status == "partial" and "profession" in reply.message:
            reply = self._player.call("menu", option="Tiller" if "Tiller" in reply.message else 0)

    def _heard(self, reply: Reply) -> Reply:
        self._calls += 1
        for hour, minute, half, energy, money in NOW.findall(reply.message):
            self.time = 100 * (int(hour) % 12 + (12 if half == "P" else 0)) + int(minute)
            if self.time < 600:
                self.time += 2400
            self.energy = int(energy)
            self.money = int(money)
        return reply

"""The crops: what the bundles want first, and then what pays."""

from collections import Counter
from typing import NamedTuple

from benchmarks.year.day import Day, Step, buy, fetch, step, store

LARGEST_FIELD = 80
"""Watering it leaves energy for a dozen casts."""
ENERGY_PER_SOWING = 4
"""To hoe a tile, and to water it."""
ENERGY_RESERVE = 20
SMALLEST_PURCHASE = 5


class Sowing(NamedTuple):
    seed: str
    price: int
    last_day: int
    count: int = 1000
    """In the whole season."""


PLAN = {
    "spring": (
        Sowing("Bean Starter", 60, 17, count=1),
        Sowing("Potato Seeds", 50, 22, count=5),
        Sowing("Cauliflower Seeds", 80, 16),
        Sowing("Kale Seeds", 70, 22),
    ),
    "summer": (
        Sowing("Tomato Seeds", 50, 16, count=1),
        Sowing("Pepper Seeds", 40, 22, count=1),
        Sowing("Blueberry Seeds", 80, 7, count=40),
        Sowing("Corn Seeds", 150, 14, count=8),
        Sowing("Melon Seeds", 80, 16),
    ),
    "fall": (
        Sowing("Eggplant Seeds", 20, 22, count=1),
        Sowing("Wheat Seeds", 10, 22, count=10),
        Sowing("Yam Seeds", 60, 17, count=1),
        Sowing("Pumpkin Seeds", 100, 15),
    ),
    "winter": (),
}


class Field:
    def __init__(self) -> None:
        self._bought = Counter[str]()
        self._unsown = Counter({"Parsnip Seeds": 15})
        self._growing = 0

    def tend(self, day: Day, ship: Step) -> None:
        steps = [step("clear", kinds=["dead_crops"])] if day.field["dead"] else []
        if day.field["ripe"]:
            steps += [step("harvest"), ship]
        if day.field["dry"] or (day.field["ripe"] and not day.is_wet):
            steps.append(step("water"))
        if not steps:
            self._growing = day.field["growing"]
            return
        *results, after = day.do(*steps, step("briefing"))
        if any(result.get("stopped") == "bag" for result in results):
            *_, after = day.do(store(), step("harvest"), ship, step("water"), step("briefing"))
        self._growing = after.get("fields", {"Farm": day.field}).get("Farm", {}).get("growing", 0)

    def sow(self, day: Day) -> None:
        if not day.can_spare(2):
            return
        if order := self._order(day):
            for seed, result in zip(order, day.do(*(buy(*line) for line in order.items())), strict=True):
                count = result.get("gained", {}).get(seed, 0)
                self._bought[seed] += count
                self._unsown[seed] += count
        if not self._unsown:
            return
        seeds = list(self._unsown)
        stored = [seed for seed in seeds if seed not in order and seed not in day.briefing["seeds_carried"]]
        steps = [fetch(*stored)] if stored else []
        steps += [step("till", count=self._unsown.total()), *(step("plant", seed=seed) for seed in seeds)]
        for result in day.do(*steps, step("water")):
            self._unsown -= Counter(result.get("used", {}))

    def _order(self, day: Day) -> dict[str, int]:
        if not day.is_open("Pierre", leave_by=1500):
            return {}
        room = min(LARGEST_FIELD - self._growing, self._workable(day)) - self._unsown.total()
        money = day.money
        order = {}
        for seed, price, last_day, wanted in PLAN[day.season]:
            count = min(wanted - self._bought[seed], room, money // price)
            if day.number <= last_day and count >= min(SMALLEST_PURCHASE, max(1, wanted - self._bought[seed])):
                order[seed] = count
                room -= count
                money -= count * price
        return order

    def _workable(self, day: Day) -> int:
        """How many tiles today's energy can sow. Soil that lies ready needs only water."""
        ready = day.field["empty"] + day.field["dead"] + day.field["ripe"]
        return (day.energy - ENERGY_RESERVE + ready * ENERGY_PER_SOWING // 2) // ENERGY_PER_SOWING

"""What the farmer builds and buys, in order, and the animals."""

from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.year.day import Day, buy, fetch, step, store

SEED_MONEY = {"spring": 0, "summer": 10_000, "fall": 8_000, "winter": 0}
"""What a large purchase must leave."""
WOOD_FOR_A_CHEST = 50
ANIMALS_PER_HOUSE = 2
HAY = 30
LEAST_HAY = 20
"""It lasts through Marnie's two days off and a festival."""
ORES = {"Copper Ore": 5, "Iron Ore": 5, "Gold Ore": 5}
PRICES = {"Wood": 10, "Stone": 20}


class Homestead:
    def __init__(self) -> None:
        self._projects: list[Callable[[Day], bool]] = [
            self._buy_backpack,
            self._add_chest,
            self._plant_apple_tree,
            partial(self._build, "Coop", 4_000, {"Wood": 300, "Stone": 100}),
            partial(self._stock, "Chicken", 800),
            partial(self._build, "Barn", 6_000, {"Wood": 350, "Stone": 150}),
            self._buy_pail,
            partial(self._stock, "Cow", 1_500),
            self._buy_ore,
            self._build_furnace,
            *(partial(self._smelt, ore) for ore in ORES),
            self._empty_furnace,
        ]
        """Each gives whether it is finished. The next waits until then."""
        self._has_chest = False

    @property
    def is_finished(self) -> bool:
        return not self._projects

    def settle_in(self, day: Day) -> None:
        self._has_chest = self._has_chest or self._add_chest(day)

    def tend_animals(self, day: Day) -> None:
        if "animals" not in day.briefing:
            return
        hay, _ = day.do(step("lookup", query="Hay"), step("tend_animals"))
        if _owned(hay) < LEAST_HAY and day.is_open("Marnie") and day.can_spare():
            day.do(buy("Hay", HAY), step("tend_animals"))

    def improve(self, day: Day) -> None:
        if self._projects and day.can_spare(2) and self._projects[0](day):
            del self._projects[0]

    def _add_chest(self, day: Day) -> bool:
        wood = step("gather", item="Wood", amount=WOOD_FOR_A_CHEST, location="Farm")
        return day.energy >= 150 and day.does(
            wood, step("craft", recipe="Chest"), step("travel", to="home"), step("place", item="Chest")
        )

    def _buy_backpack(self, day: Day) -> bool:
        return day.money >= 2_000 and day.is_open("Pierre") and day.does(buy("Backpack"))

    def _plant_apple_tree(self, day: Day) -> bool:
        """In summer, so that it bears in the fall."""
        if day.season == "spring" or day.money < 12_000 or not day.is_open("Pierre") or day.number < 5:
            return False
        return day.does(buy("Apple Sapling"), step("place", item="Apple Sapling", location="Farm"))

    def _build(self, building: str, price: int, materials: dict[str, int], day: Day) -> bool:
        at_most = price + sum(PRICES[name] * count for name, count in materials.items())
        if day.season in ("spring", "summer") or not _can_afford(day, at_most) or not day.is_open("Robin"):
            return False
        owned = day.do(*(step("lookup", query=name) for name in materials))
        lacking = {name: materials[name] - _owned(answer) for name, answer in zip(materials, owned, strict=True)}
        purchases = [buy(name, count) for name, count in lacking.items() if count > 0]
        return day.does(*purchases, step("build", building=building, wait=True))

    def _stock(self, animal: str, price: int, day: Day) -> bool:
        if not _can_afford(day, price * ANIMALS_PER_HOUSE) or not day.is_open("Marnie"):
            return False
        return day.does(buy(animal, ANIMALS_PER_HOUSE))

    def _buy_pail(self, day: Day) -> bool:
        return _can_afford(day, 1_000) and day.is_open("Marnie") and day.does(buy("Milk Pail"))

    def _buy_ore(self, day: Day) -> bool:
        """Clint calls with the furnace's recipe on the morning after the farmer first holds copper."""
        if not _can_afford(day, 6_000) or not day.is_open("Clint", leave_by=1200):
            return False
        ores = ORES | {"Copper Ore": 25, "Coal": len(ORES)}
        return day.does(*(buy(name, count) for name, count in ores.items()))

    def _build_furnace(self, day: Day) -> bool:
        stone = step("gather", item="Stone", amount=25, location="Farm")
        return day.does(
            stone, step("craft", recipe="Furnace"), step("travel", to="home"), step("place", item="Furnace")
        )

    def _smelt(self, ore: str, day: Day) -> bool:
        return day.does(store(), fetch(ore, "Coal"), step("tend_machines", load=[ore]))

    def _empty_furnace(self, day: Day) -> bool:
        return day.does(step("tend_machines", load=[]))


def _can_afford(day: Day, price: int) -> bool:
    return day.money - price >= SEED_MONEY[day.season]


def _owned(answer: dict[str, Any]) -> int:
    return sum(answer.get("owned", {}).values())

"""Fishing, foraging and the desert: for the bundles, and for gold when it is short."""

from typing import NamedTuple

from benchmarks.year.bundles import VAULT, Bundles
from benchmarks.year.day import Day, Step, buy, step

ENERGY_FOR_CASTS = 45
FISH_PER_CALL = 3
LAST_DAY_OF_FISHING_FOR_GOLD = 4
DAYS_BETWEEN_WALKS = 3


class Fish(NamedTuple):
    name: str
    water: str
    seasons: str
    weather: str = "any"
    first: int = 600
    last: int = 2000
    """The latest time at which to set out for it."""


FISH = (
    Fish("Catfish", "Town", "spring fall", "wet"),
    Fish("Shad", "Town", "spring summer fall", "wet", first=900),
    Fish("Red Snapper", "Beach", "summer fall", "wet", last=1700),
    Fish("Walleye", "Mountain", "fall", "wet", first=1200),
    Fish("Eel", "Beach", "spring fall", "wet", first=1600),
    Fish("Tilapia", "Beach", "summer fall", last=1200),
    Fish("Sunfish", "Town", "spring summer", "dry", last=1700),
    Fish("Sardine", "Beach", "spring fall winter", last=1700),
    Fish("Tuna", "Beach", "summer winter", last=1700),
    Fish("Sturgeon", "Mountain", "summer winter", last=1700),
    Fish("Tiger Trout", "Town", "fall winter", last=1700),
    Fish("Largemouth Bass", "Mountain", "spring summer fall winter", last=1700),
    Fish("Carp", "Mountain", "spring summer fall winter"),
    Fish("Bullhead", "Mountain", "spring summer fall winter"),
    Fish("Bream", "Town", "spring summer fall winter", first=1800),
)
"""Those that need rain come first, since rain is scarce."""
ROOTS = ("Winter Root", "Snow Yam")
TILES_TO_DIG = 30
FORAGE = {
    "spring": {"BusStop": ("Daffodil", "Dandelion"), "Mountain": ("Leek", "Wild Horseradish")},
    "summer": {"BusStop": ("Sweet Pea",), "Mountain": ("Grape", "Spice Berry")},
    "fall": {"BusStop": ("Wild Plum", "Hazelnut"), "Forest": ("Common Mushroom", "Blackberry")},
    "winter": {"Forest": ("Crocus", "Crystal Fruit")},
}


class Outings:
    def __init__(self, bundles: Bundles) -> None:
        self._bundles = bundles
        self._has_rod = False
        self._has_seen_desert = False
        self._tiles_dug = 0

    def buy_rod(self, day: Day) -> None:
        if not self._has_rod and day.is_open("Willy"):
            self._has_rod = day.does(buy("Bamboo Pole"))

    def forage(self, day: Day) -> None:
        if day.number % DAYS_BETWEEN_WALKS or day.is_festival or day.time > 1800:
            return
        for place, kinds in FORAGE[day.season].items():
            if any(self._bundles.lacks(day, kind) for kind in kinds) and day.can_spare():
                day.do(step("gather", item="forage", location=place))

    def dig_in_the_snow(self, day: Day) -> None:
        is_wanted = day.season == "winter" and any(self._bundles.lacks(day, root) for root in ROOTS)
        if is_wanted and not day.is_festival and day.time <= 1800 and day.can_spare():
            # Yesterday's soil counts too.
            self._tiles_dug += TILES_TO_DIG
            day.do(step("till", count=self._tiles_dug, location="Beach"))

    def fish_for_bundles(self, day: Day) -> None:
        if day.season == "spring" and day.number <= LAST_DAY_OF_FISHING_FOR_GOLD:
            return
        for fish in FISH:
            while self._is_worth_trying(day, fish):
                if not day.does(step("wait", until=fish.first), *_catch(fish.water)):
                    return

    def fish_for_gold(self, day: Day) -> None:
        is_starting_out = day.season == "spring" and day.number <= LAST_DAY_OF_FISHING_FOR_GOLD
        is_short = day.season == "winter" and day.money < VAULT and not self._bundles.is_vault_paid
        if is_starting_out or is_short:
            while self._can_fish(day) and day.time < 2000:
                if not day.does(*_catch("Mountain") * 3):
                    return

    def ride_the_bus(self, day: Day) -> None:
        if self._has_seen_desert or not self._bundles.is_vault_paid or day.is_festival or not day.can_spare(2):
            return
        if day.does(step("travel", to="Desert", wait=True)):
            self._has_seen_desert = True
            day.do(step("gather", item="forage"), step("travel", to="Farm"))

    def _can_fish(self, day: Day) -> bool:
        return self._has_rod and not day.is_festival and day.energy >= ENERGY_FOR_CASTS and day.can_spare()

    def _is_worth_trying(self, day: Day, fish: Fish) -> bool:
        bites = day.season in fish.seasons and fish.weather in ("any", "wet" if day.is_wet else "dry")
        return bites and day.time <= fish.last and self._bundles.lacks(day, fish.name) and self._can_fish(day)


def _catch(water: str) -> list[Step]:
    return [step("fish", count=FISH_PER_CALL, location=water), step("bag", op="discard")]

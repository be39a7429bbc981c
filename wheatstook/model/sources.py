"""Where things come from, as the game's tables tell it."""

from typing import NamedTuple

from wheatstook.model.clock import SEASONS
from wheatstook.model.trade import Offer, Shop

FESTIVAL_SHOP = "Festival"
"""In the id of each stall that opens only during one."""
FLAVOURED = {
    "AgedRoe": "(O)447",
    "Bait": "(O)SpecificBait",
    "DriedFruit": "(O)DriedFruit",
    "DriedMushroom": "(O)DriedMushrooms",
    "Honey": "(O)340",
    "Jelly": "(O)344",
    "Juice": "(O)350",
    "Pickle": "(O)342",
    "Roe": "(O)812",
    "SmokedFish": "(O)SmokedFish",
    "Wine": "(O)348",
}
"""What the query FLAVORED_ITEM makes. Mirrors ObjectDataDefinition.CreateFlavoredItem."""


class Spawn(NamedTuple):
    """Forage or a fish in one location."""

    item_id: str
    location: str
    seasons: tuple[str, ...]
    is_conditional: bool = False
    """Whether it also depends on something other than the season."""
    level: int = 0


class Growth(NamedTuple):
    """A crop or a fruit tree."""

    seed_id: str
    harvest_id: str
    seasons: tuple[str, ...]
    days: int
    regrow_days: int


class Process(NamedTuple):
    machine: str
    input: str
    """Empty for a machine that takes nothing."""
    input_count: int
    fuel: dict[str, int]


class Habits(NamedTuple):
    """A fish's row in Data/Fish."""

    hours: list[list[int]]
    weather: str
    difficulty: int
    level: int = 0
    trap_water: str = ""
    """For what only a crab pot catches."""


class Species(NamedTuple):
    """A monster's row in Data/Monsters."""

    name: str
    display_name: str
    health: str
    damage: str
    drops: tuple[str, ...]


class Listing(NamedTuple):
    """A row of a shop's table. `offer` is None where there is no sure price today."""

    item_id: str
    shop: Shop
    offer: Offer | None
    seasons: tuple[str, ...]


def qualified(item: str | None) -> str:
    """The id of an object as a table spells it: bare, qualified or as a flavoured query. Empty for other queries."""
    match (item or "").split():
        case [item_id]:
            return item_id if item_id.startswith("(") else f"(O){item_id}"
        case ["FLAVORED_ITEM", kind, *_]:
            return FLAVOURED.get(kind, "")
    return ""


def seasons_of(season: str | None, condition: str | None) -> tuple[tuple[str, ...], bool]:
    """The seasons that a row's field and its game state query leave, and whether the query asks for more."""
    seasons = [each for each in SEASONS if not season or season.lower() == each]
    asks_more = False
    for query in (condition or "").lower().split(","):
        match query.split():
            case ["season", *named] | ["location_season", _, *named]:
                seasons = [each for each in seasons if each in named]
            case ["!season", *named] | ["!location_season", _, *named]:
                seasons = [each for each in seasons if each not in named]
            case [_, *_]:
                asks_more = True
    return tuple(seasons), asks_more


def spoken_seasons(seasons: tuple[str, ...]) -> str:
    return "all year" if len(seasons) == len(SEASONS) else "/".join(seasons)

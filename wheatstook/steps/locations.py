"""From the name that a client gave to a location."""

import difflib
from functools import cache
from typing import NamedTuple, cast

from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Tile
from wheatstook.model.locations import Site
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.people import Person

FARM = "Farm"
NAMES_PER_SLICE = 40
LIKENESS = 0.65
FESTIVAL_NAMES = ("festival", "节日")
HOME_NAMES = ("home", "bed", "家")
EVERYDAY_NAMES = {FARM: ("农场",), "Town": ("Pelican Town", "鹈鹕镇")}
"""What people call these whatever the game's language, and whatever they have named their farm."""


class Destination(NamedTuple):
    names: tuple[str, ...]
    location: str = ""
    near: Tile | None = None
    person: Person | None = None
    label: str = ""
    """What players call it."""


def destinations(session: Session, wanted: str, *, or_person: bool = False) -> Task[list[Destination]]:
    """Everything of that name, such as each Coop.

    A whole name wins over a part, and a location comes before a building, and that before a person.
    """
    game = session.game
    here = game.world.here()
    places = game.locations.all()
    if wanted == here or wanted.strip().casefold() == "here":
        return [Destination((here,), here)]
    if any(wanted == place.name for place in places):
        return [Destination((wanted,), wanted)]
    # A farmhand's home is a cabin, and the location called FarmHouse is the host's.
    known = [Destination(HOME_NAMES, game.locations.home(), label=HOME_NAMES[0])]
    if festival := game.festivals.today():
        known.append(Destination((festival.name, *FESTIVAL_NAMES), festival.site, label=festival.name))
    elif wanted.strip().casefold() in FESTIVAL_NAMES:
        raise Refusal("There is no festival today.", "A fair, such as the night market, goes by its location's name.")
    for place in places:
        called = (place.name, place.display_name, *EVERYDAY_NAMES.get(place.name, ()))
        known.append(Destination(called, place.name, label=place.display_name))
    building_name = cache(game.locations.building_name)
    for place in places:
        for building in game.surroundings.buildings(place.name) if place.buildings else ():
            inside = building.interior
            area = building.area
            shown = building_name(building.type)
            if inside:
                known.append(
                    Destination((building.type, shown, inside, building.type.split()[-1]), inside, label=shown)
                )
            else:
                known.append(Destination((building.type, shown), place.name, Tile(area.left, area.bottom), label=shown))
    yield from session.budget.pause()
    if or_person:
        known += [
            Destination((*each.names, each.tag), person=each, label=each.display_name)
            for each in game.people.everyone()
        ]
    found = []
    for start in range(0, len(known), NAMES_PER_SLICE):
        found += names.matching(wanted, known[start : start + NAMES_PER_SLICE], lambda each: each.names)
        yield from session.budget.pause()
    return found or _by_part(wanted, known, "place or person" if or_person else "place")


def _by_part(wanted: str, known: list[Destination], what: str) -> list[Destination]:
    """A miss suggests only what is really like the name, as players call it."""
    try:
        return names.find_all(wanted, known, lambda each: each.names, what)
    except Refusal as refusal:
        labels = {name: each.label for each in reversed(known) for name in each.names}
        suggested = cast(list[str], refusal.data["closest"])
        closest = list(dict.fromkeys(labels[name] for name in suggested if _is_like(wanted, name, known)))
        raise Refusal(
            refusal.message, f"Closest: {', '.join(closest)}." if closest else None, closest=closest
        ) from None


def _is_like(wanted: str, name: str, known: list[Destination]) -> bool:
    holds_it = any(names.is_part(wanted, other) for each in known if name in each.names for other in each.names)
    return holds_it or difflib.SequenceMatcher(None, wanted.casefold(), name.casefold()).ratio() >= LIKENESS


def destination(session: Session, wanted: str, *, or_person: bool = False) -> Task[Destination]:
    return (yield from destinations(session, wanted, or_person=or_person))[0]


def location_named(session: Session, wanted: str) -> Task[str]:
    """The unique name of the location meant."""
    return (yield from destination(session, wanted)).location


def chosen_places(session: Session, location: str | None, *, at_home: bool) -> Task[list[Site]]:
    """Those of that name, or else all, or else only the farm's and the current one."""
    sites = session.game.locations.sites()
    here = session.game.world.here()
    if location is None:
        return [site for site in sites if not at_home or site.is_home or site.name == here]
    meant = {each.location for each in (yield from destinations(session, location))}
    # A level of the mines is in no list.
    return [site for site in sites if site.name in meant] or [Site(here, here, is_home=False, is_live=True)]

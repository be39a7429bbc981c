"""From the name that a client gave to a location."""

from typing import NamedTuple

from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Tile
from wheatstook.model.locations import Site
from wheatstook.model.outcome import Task
from wheatstook.model.people import Person

FARM = "Farm"
NAMES_PER_SLICE = 40
HOME_NAMES = ("home", "bed", "家")
EVERYDAY_NAMES = {FARM: ("农场",), "Town": ("Pelican Town", "鹈鹕镇")}
"""What people call these whatever the game's language, and whatever they have named their farm."""


class Destination(NamedTuple):
    names: tuple[str, ...]
    location: str = ""
    near: Tile | None = None
    person: Person | None = None


def destinations(session: Session, wanted: str, *, or_person: bool = False) -> Task[list[Destination]]:
    """Everything of that name, such as each Coop.

    A whole name wins over a part, and a location comes before a building, and that before a person.
    """
    game = session.game
    here, places = game.world.here(), game.locations.all()
    if wanted == here or wanted.strip().casefold() == "here":
        return [Destination((here,), here)]
    if any(wanted == place.name for place in places):
        return [Destination((wanted,), wanted)]
    # A farmhand's home is a cabin, and the location called FarmHouse is the host's.
    known = [Destination(HOME_NAMES, game.locations.home())]
    for place in places:
        known.append(Destination((place.name, place.display_name, *EVERYDAY_NAMES.get(place.name, ())), place.name))
    for place in places:
        for building in game.surroundings.buildings(place.name) if place.buildings else ():
            inside, area = building.interior, building.area
            if inside:
                known.append(Destination((building.type, inside, building.type.split()[-1]), inside))
            else:
                known.append(Destination((building.type,), place.name, Tile(area.left, area.bottom)))
    yield from session.budget.pause()
    if or_person:
        known += [Destination((*each.names, each.tag), person=each) for each in game.people.everyone()]
    found = []
    for start in range(0, len(known), NAMES_PER_SLICE):
        found += names.matching(wanted, known[start : start + NAMES_PER_SLICE], lambda each: each.names)
        yield from session.budget.pause()
    return found or names.find_all(wanted, known, lambda each: each.names, "place or person" if or_person else "place")


def destination(session: Session, wanted: str, *, or_person: bool = False) -> Task[Destination]:
    return (yield from destinations(session, wanted, or_person=or_person))[0]


def location_named(session: Session, wanted: str) -> Task[str]:
    """The unique name of the location meant."""
    return (yield from destination(session, wanted)).location


def chosen_places(session: Session, location: str | None, *, at_home: bool) -> Task[list[Site]]:
    """Those of that name, or else all, or else only the farm's and the current one."""
    sites, here = session.game.locations.sites(), session.game.world.here()
    if location is None:
        return [site for site in sites if not at_home or site.is_home or site.name == here]
    meant = {each.location for each in (yield from destinations(session, location))}
    # A level of the mines is in no list.
    return [site for site in sites if site.name in meant] or [Site(here, here, is_home=False, is_live=True)]

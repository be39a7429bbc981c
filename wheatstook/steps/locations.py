"""From the name that a client gave to a location."""

from typing import NamedTuple

from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Tile
from wheatstook.model.locations import Site
from wheatstook.model.outcome import Task
from wheatstook.model.people import Person

NAMES_PER_SLICE = 40


class Destination(NamedTuple):
    names: tuple[str, ...]
    location: str = ""
    near: Tile | None = None
    person: Person | None = None


def destination(session: Session, wanted: str, *, or_person: bool = True) -> Task[Destination]:
    """A whole name wins over a part, and then a location over a building over a person."""
    game = session.game
    here, places = game.world.here(), game.locations.all()
    if wanted == here or any(wanted == place.name for place in places):
        return Destination((wanted,), wanted)
    # A farmhand's home is a cabin, and the location called FarmHouse is the host's.
    known = [Destination(("home", "bed"), game.locations.home())]
    known += [Destination((place.name, place.display_name), place.name) for place in places]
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
    for start in range(0, len(known), NAMES_PER_SLICE):
        if found := names.matching(wanted, known[start : start + NAMES_PER_SLICE], lambda each: each.names):
            return found[0]
        yield from session.budget.pause()
    return names.find(wanted, known, lambda each: each.names, "place or person" if or_person else "place")


def chosen_places(session: Session, location: str | None, *, at_home: bool) -> list[Site]:
    """Those of that name, or else all, or else only the farm's and the current one."""
    places, here = session.game.locations.sites(), session.game.world.here()
    if location is None:
        return [each for each in places if not at_home or each.is_home or each.name == here]
    if location.casefold() == "here":
        return [Site(here, here, is_home=False, is_live=True)]
    return names.find_all(location, places, lambda each: (each.label, each.name), "location")

"""Going to a location, a building or a person, and following someone."""

from typing import Annotated, NamedTuple

from pydantic import Field

from wheatstook.actions import company, journeys
from wheatstook.actions.arguments import Coordinate, Name
from wheatstook.actions.conversation import Heard
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model import names
from wheatstook.model.clock import to_minutes
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import BadRequest, Job, Outcome, Refusal, Started, Task, done
from wheatstook.model.people import Person

BEDTIME_MARGIN = 30
NAMES_PER_SLICE = 40


class Destination(NamedTuple):
    names: tuple[str, ...]
    location: str = ""
    near: Tile | None = None
    person: Person | None = None


@action(chore=True)
def travel(
    session: Session,
    to: Name,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    wait: bool = False,
    follow_minutes: Annotated[int, Field(ge=0, le=1200)] = 0,
) -> Job:
    """Walk to any location (at x, y if given), farm building, person, or "home". wait: stand at a closed door until
    it opens. follow_minutes: then stay beside that person.

    Routes come from the game's live warps and doors, so modded regions work. A cutscene on the way is played through,
    and a question in it ends the call with its options. Buses, boats, minecarts and totems are not used.
    """
    if (x is None) != (y is None):
        raise BadRequest("Give both x and y, or neither.")
    goal, journey = (yield from destination(session, to)), journeys.Journey()
    if goal.person is None:
        if follow_minutes:
            raise BadRequest(f"follow_minutes needs a person, and {goal.names[0]} is a place.")
        near = goal.near if x is None or y is None else Tile(x, y)
        if x is not None and y is not None:
            place = session.game.world.location(goal.location)
            if x > place.width or y > place.height:
                raise Refusal(f"{near} is off the map: {goal.location} is {place.width} by {place.height} tiles.")
        yield from journeys.travel_to(session, goal.location, near, wait=wait, journey=journey)
        if x is not None and near is not None and session.game.walkability.is_plain(near):
            yield from journeys.walk_indoors(session, [near])
        return _arrival(session, journey, "Arrived")
    if x is not None:
        raise BadRequest(f"x and y need a place, and {goal.names[0]} is a person.")
    yield from company.catch_up(session, goal.person, journey, wait=wait)
    if not follow_minutes:
        return _arrival(session, journey, f"Beside {goal.person.display_name}")
    yield from _follow_for(session, goal.person, follow_minutes)
    return _arrival(session, journey, f"Followed {goal.person.display_name} for {follow_minutes} minutes, ending")


@action(endless=True)
def follow(session: Session, name: Name) -> Job:
    """Stay beside a villager or another player, from place to place, until stopped or given another job."""
    person = company.person_named(session, name)
    where = company.locate(session, person)
    steps = 0 if company.gap(session, where) is None else max(0, session.game.farmer.tile().distance(where.tile) - 1)
    yield Started({"target": person.tag, "steps": steps})
    yield from company.stay_beside(session, person, lambda: False)
    return done(f"Stopped following {person.display_name}.")


def _follow_for(session: Session, person: Person, minutes: int) -> Task[None]:
    world = session.game.world
    end = to_minutes(world.clock().time) + minutes
    while to_minutes(world.clock().time) < end:
        if world.clock().minutes_left <= (yield from journeys.minutes_home(session)) + BEDTIME_MARGIN:
            raise Refusal(f"Stopped following {person.display_name}, to reach bed in time.", "Call sleep.")
        began = world.clock().time
        yield from company.stay_beside(session, person, lambda: world.clock().time != began)  # noqa: B023


def _arrival(session: Session, journey: journeys.Journey, how: str) -> Outcome:
    here, tile = session.game.world.here(), session.game.farmer.tile()
    passed = journey.locations[:-1]
    parts = [
        f"{how} in {here} at {tile}{', by way of ' + ', '.join(passed) if passed else ''}.",
        "A cutscene played." if journey.cutscenes else "",
        Heard(tuple(journey.lines)).text,
    ]
    return done(" ".join(filter(None, parts)), location=here, x=tile.x, y=tile.y)


def destination(session: Session, wanted: str, *, or_person: bool = True) -> Task[Destination]:
    """A whole name wins over a part, and then a location over a building over a person."""
    game = session.game
    here, places = game.world.here(), game.places.all()
    if wanted == here or any(wanted == place.name for place in places):
        return Destination((wanted,), wanted)
    # A farmhand's home is a cabin, and the location called FarmHouse is the host's.
    known = [Destination(("home", "bed"), game.places.home())]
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

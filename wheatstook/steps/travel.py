"""Getting from anywhere to anywhere. The route is planned again whenever the farmer strays from it."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field

from wheatstook.engine.session import Feature, Session
from wheatstook.model.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Progress, Refusal, Started, Stop, Task
from wheatstook.model.passages import Passage
from wheatstook.navigation.routes import Leg, Route, Spot
from wheatstook.steps import bag, festivals, hands, rides, waiting, walking
from wheatstook.steps.menus import Heard, hear_out, interruption
from wheatstook.steps.paths import Paths
from wheatstook.steps.routes import STRANDED_HINT, LastPlan, NoRoute, blockage, check_doors, minutes_home, plan_route

MAXIMUM_LEGS = 60
MAXIMUM_SETBACKS = 6
EVENING = 2000
DOOR_TRIES = 3
DOOR_SWING = TICKS_PER_SECOND


class Workplace(Feature):
    location: str | None = None
    """Set by a chore that must stop if the farmer is taken from here, and cleared when it travels or ends."""


class Heading(Feature):
    location: str | None = None
    """Where the journey under way leads."""


@dataclass
class Journey:
    is_deliberate: bool = False
    """The client asked for the journey itself, so it may pay a fare or leave a festival. A chore's errand may not."""
    locations: list[str] = field(default_factory=list)
    """Those entered, in order."""
    lines: list[str] = field(default_factory=list)
    """What was said on the way."""
    cutscenes: int = 0
    rides: list[Passage] = field(default_factory=list)
    at: str | None = None
    passages: dict[str, list[Passage]] = field(default_factory=dict)
    """Kept from one leg to the next, since a modded game has hundreds of locations to read."""

    def note(self, here: str) -> None:
        if self.at not in (None, here):
            self.locations.append(here)
        self.at = here


def travel_to(
    session: Session,
    location: str,
    near: Tile | None = None,
    *,
    wait: bool = False,
    skip_cutscenes: bool = False,
    journey: Journey | None = None,
) -> Task[Journey]:
    """Go to a location, given by its unique name, and there onto or beside a tile.

    `wait` stands at a door until it opens. A question on the way refuses, and calling again goes on from there.
    """
    Workplace.of(session).location = None
    Heading.of(session).location = location
    try:
        return (yield from _journey(session, location, near, journey or Journey(), wait, skip_cutscenes))
    finally:
        Heading.of(session).location = None


def _journey(
    session: Session, location: str, near: Tile | None, journey: Journey, wait: bool, skip_cutscenes: bool
) -> Task[Journey]:
    game = session.game
    failed: dict[Spot, Refusal] = {}
    legs: list[Leg] = []
    if location != game.world.here():
        location = game.passages.diversions().target(location)
    for _ in range(MAXIMUM_LEGS):
        yield from get_free(session, journey, skip_cutscenes=skip_cutscenes)
        if festival := game.festivals.attending():
            if location not in (game.world.here(), *(each.site for each in [game.festivals.today()] if each)):
                yield from _leave_festival(session, festival, journey)
                continue
            # A festival stands in for its site under another name.
            location = game.world.here()
        here = game.world.here()
        _check_on_map(session)
        if here == location and (near is None or game.farmer.tile().distance(near) <= 1):
            return journey
        paths = LastPlan.of(session).take_paths()
        if not legs or legs[0].start.location != here or legs[0].start.tile.distance(game.farmer.tile()) > 1:
            legs = yield from _set_out(session, location, near, failed, journey, paths, wait=wait)
        passage = legs.pop(0).passage if legs else None
        try:
            if passage:
                yield from _pass(session, passage, paths)
            elif near:
                yield from walk_indoors(session, {near, *near.neighbours()}, paths)
        except walking.Unreachable as refusal:
            if not passage:
                raise
            failed[Spot(here, passage.tile)] = refusal
        except Refusal:
            # Anything else that the next round cannot clear, such as a question, is refused there.
            if game.world.here() == here and not game.farmer.obstruction():
                raise
        else:
            if festivals.is_gathering(session, game.menus.screen()):
                continue
            if passage and game.world.here() == here and not _has_moved_within(session, passage):
                failed[Spot(here, passage.tile)] = yield from _turned_away(session, passage)
            elif passage and passage.vehicle:
                journey.rides.append(passage)
        if len(failed) > MAXIMUM_SETBACKS:
            raise next(reversed(failed.values()))
    raise NoRoute(f"The way to {location} leads in circles.")


def walk_indoors(session: Session, goals: Collection[Tile], paths: Paths | None = None) -> Task[None]:
    """Walk onto the nearest of these tiles, opening the doors of rooms on the way."""
    game = session.game
    doors = yield from waiting.paced(session, game.passages.inner_doors(game.world.here()))
    for _ in doors:
        path = yield from Paths(session).shortest(game.farmer.tile(), goals, opened=doors)
        door = next((tile for tile in path or () if tile in doors and not game.walkability.is_open(tile)), None)
        if door is None:
            break
        yield from walking.approach(session, door)
        _use(session, door)
        if not (yield from waiting.wait_until(lambda: game.walkability.is_open(door), DOOR_SWING)):  # noqa: B023
            said = (yield from hear_out(session)).text
            raise walking.Unreachable(f"The door at {door} does not open. {said}".strip())
    yield from walking.walk_to_any(session, goals, None if doors else paths)


def get_free(session: Session, journey: Journey, *, skip_cutscenes: bool = False) -> Task[None]:
    """Get through any dialogue or cutscene, and refuse with whatever must be decided."""
    heard = yield from festivals.hear_out_together(session, skip=skip_cutscenes)
    journey.note(session.game.world.here())
    journey.lines += heard.lines
    journey.cutscenes += heard.saw_cutscene
    if heard.question:
        here = session.game.world.here()
        said = Heard((*([f"In {here}:"] if journey.locations else []), *journey.lines))
        if journey.locations:
            yield Progress("locations_entered", len(journey.locations))
        raise interruption(said, heard.question, location=here)


def _set_out(
    session: Session,
    location: str,
    near: Tile | None,
    failed: dict[Spot, Refusal],
    journey: Journey,
    paths: Paths,
    *,
    wait: bool,
) -> Task[list[Leg]]:
    try:
        route = yield from plan_route(session, location, near, failed, journey.passages, paths)
    except NoRoute as refusal:
        if blocked := (yield from blockage(session, location, near)):
            raise blocked from None
        # What the game said at the last door tells more than that no other is left.
        raise next(reversed(failed.values()), refusal) from None
    check_doors(route, wait=wait)
    _check_fares(session, route, journey)
    yield from _check_bedtime(session, location, route)
    yield Started({"route": [leg.passage.target for leg in route.legs], "minutes": route.minutes})
    return list(route.legs)


def _leave_festival(session: Session, name: str, journey: Journey) -> Task[None]:
    if not journey.is_deliberate:
        raise NoRoute(f"The farmer is at the {name}.", 'travel(to="home") or sleep leaves it, and it is then night.')
    yield from festivals.leave(session)
    journey.lines.append(f"Left the {name}.")
    journey.passages.clear()


def _check_on_map(session: Session) -> None:
    place = session.game.world.location()
    tile = session.game.farmer.tile()
    if not Area(0, 0, place.width - 1, place.height - 1).holds(tile):
        raise NoRoute(f"The farmer is stranded off the map of {place.unique_name}, at {tile}.", STRANDED_HINT)


def _check_fares(session: Session, route: Route, journey: Journey) -> None:
    paid = [leg.passage for leg in route.legs if leg.passage.fare]
    if paid and not journey.is_deliberate:
        hint = f"travel(to={route.end.location!r}) pays it. Then call this again."
        raise NoRoute(f"{paid[0].label} costs {paid[0].fare}g.", hint, fare=paid[0].fare)
    rides.check_fares(session, paid)


def _check_bedtime(session: Session, location: str, route: Route) -> Task[None]:
    """Refuse an outing from which bed could not be reached. Going home, or climbing out of a mine, is never refused."""
    game = session.game
    clock = game.world.clock()
    place = game.world.location()
    is_evening = clock.time >= EVENING and clock.minutes_left > 0
    if not is_evening or place.mine_level or location in (place.unique_name, "Farm", game.locations.home()):
        return
    waits = sum(leg.wait for leg in route.legs)
    walk = math.ceil((route.minutes - waits) * walking.slowness(session))
    # The way back is at least this long, whether the outing leads towards home or away from it.
    back = abs(walk - (yield from minutes_home(session)))
    if clock.is_bedtime(walk + waits + back):
        raise Refusal(
            f"It is too late to reach {location} and then bed.", "Call sleep, and go tomorrow.", stopped=Stop.BEDTIME
        )


def _pass(session: Session, passage: Passage, paths: Paths) -> Task[None]:
    game = session.game
    yield from walk_indoors(session, passage.tile.neighbours(), paths)
    while game.world.clock().time < passage.lock.opens:
        waiting.check_unobstructed(session)
        yield from waiting.wait_ticks(TICKS_PER_MINUTE)
    yield from rides.wait_for_driver(session, passage)
    here = game.world.here()
    if game.farmer.is_riding() and (passage.is_door or passage.vehicle):
        game.farmer.dismount()
        yield from waiting.wait_until(lambda: not game.farmer.is_riding(), waiting.LONGEST_ANIMATION)
        yield from walk_indoors(session, passage.tile.neighbours())
    if passage.is_door:
        yield from _knock(session, passage)
    else:
        yield from walking.step_into(session, passage.tile)
    if passage.vehicle or passage.answers:
        yield from rides.board(
            session, passage, lambda: game.world.here() != here or _has_moved_within(session, passage)
        )
    yield from waiting.come_to_rest(session)


def _knock(session: Session, door: Passage) -> Task[None]:
    game = session.game
    yield from waiting.settle(session)
    for _ in range(DOOR_TRIES):
        _use(session, door.tile)
        yield None
        # An animal that stands in a barn's door takes the press, and is only petted.
        if door.vehicle or game.farmer.is_warping() or game.menus.screen():
            break
        yield from waiting.wait_ticks(DOOR_SWING)
        if not game.farmer.is_free() or game.world.here() == door.target:
            break


def _has_moved_within(session: Session, passage: Passage) -> bool:
    """Whether a warp between two parts of one location has worked."""
    standing = session.game.farmer.tile()
    is_nearer = standing.distance(passage.arrival) <= standing.distance(passage.tile)
    return passage.target == session.game.world.here() and is_nearer


def _use(session: Session, door: Tile) -> None:
    bag.empty_hands(session)
    hands.face(session, door)
    session.game.passages.use_door(door)


def _turned_away(session: Session, passage: Passage) -> Task[Refusal]:
    said = (yield from hear_out(session)).text
    return NoRoute(f"The way to {passage.target} at {passage.tile} did not let the farmer through. {said}".strip())

"""Going somewhere: by single moves, to any place or person, or after someone."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Coordinate, DirectionName, Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.clock import to_minutes
from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.outcome import BadRequest, Job, Outcome, Refusal, Started, Task, done, partial
from wheatstook.model.people import Person
from wheatstook.steps import hands, people, waiting, walking
from wheatstook.steps.locations import destination
from wheatstook.steps.menus import Heard
from wheatstook.steps.routes import minutes_home
from wheatstook.steps.travel import Journey, travel_to, walk_indoors


@action(chore=True)
def travel(
    session: Session,
    to: Name,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    wait: bool = False,
    follow_minutes: Annotated[int, Field(ge=0, le=1200)] = 0,
) -> Job:
    """Go to any location (at x, y if given), building, person, "festival" or "home", on foot or by bus, cart or boat.
    wait: stand at a closed door until it opens. follow_minutes: then stay beside that person.

    Routes come from the game's live warps, doors, minecarts and obelisks, so modded regions work. A fare is paid only
    where no free way is open. A cutscene on the way is played through, and a question in it ends the call with its
    options. From a festival, going anywhere else leaves it, and the clock jumps to the night. Totems are not used.
    """
    if (x is None) != (y is None):
        raise BadRequest("Give both x and y, or neither.")
    goal = yield from destination(session, to, or_person=True)
    journey = Journey(is_deliberate=True)
    if goal.person is None:
        if follow_minutes:
            raise BadRequest(f"follow_minutes needs a person, and {goal.names[0]} is a place.")
        near = goal.near if x is None or y is None else Tile(x, y)
        if x is not None and y is not None:
            place = session.game.world.location(goal.location)
            if x > place.width or y > place.height:
                raise Refusal(f"{near} is off the map: {goal.location} is {place.width} by {place.height} tiles.")
        yield from travel_to(session, goal.location, near, wait=wait, journey=journey)
        if x is not None and near is not None and session.game.walkability.is_plain(near):
            yield from walk_indoors(session, [near])
        return _arrival(session, journey, "Arrived")
    if x is not None:
        raise BadRequest(f"x and y need a place, and {goal.names[0]} is a person.")
    # Looking for someone is no reason to give up a festival, and the rest of the day with it.
    journey.is_deliberate = not session.game.festivals.attending()
    yield from people.catch_up(session, goal.person, journey, wait=wait)
    if not follow_minutes:
        return _arrival(session, journey, f"Beside {goal.person.display_name}")
    yield from _follow_for(session, goal.person, follow_minutes)
    return _arrival(session, journey, f"Followed {goal.person.display_name} for {follow_minutes} minutes, ending")


@action(endless=True)
def follow(session: Session, name: Name) -> Job:
    """Stay beside a villager or another player, from place to place, until stopped or given another job."""
    person = people.person_named(session, name)
    where = people.locate(session, person)
    steps = 0 if people.gap(session, where) is None else max(0, session.game.farmer.tile().distance(where.tile) - 1)
    yield Started({"target": person.tag, "steps": steps})
    yield from people.stay_beside(session, person, lambda: False)
    return done(f"Stopped following {person.display_name}.")


def _follow_for(session: Session, person: Person, minutes: int) -> Task[None]:
    world = session.game.world
    end = to_minutes(world.clock().time) + minutes
    while to_minutes(world.clock().time) < end:
        if world.clock().is_bedtime((yield from minutes_home(session))):
            raise Refusal(f"Stopped following {person.display_name}, to reach bed in time.", "Call sleep.")
        began = world.clock().time
        yield from people.stay_beside(session, person, lambda: world.clock().time != began)  # noqa: B023


def _arrival(session: Session, journey: Journey, how: str) -> Outcome:
    here = session.game.world.here()
    tile = session.game.farmer.tile()
    passed = journey.locations[:-1]
    festival = session.game.festivals.attending()
    place = f"at the {festival}," if festival else f"in {here}"
    parts = [
        f"{how} {place} at {tile}{', by way of ' + ', '.join(passed) if passed else ''}.",
        *(
            f"Took the {ride.vehicle} to {ride.target}{f' for {ride.fare}g' if ride.fare else ''}."
            for ride in journey.rides
        ),
        "A cutscene played." if journey.cutscenes else "",
        Heard(tuple(journey.lines)).text,
    ]
    return done(" ".join(filter(None, parts)), location=here, x=tile.x, y=tile.y)


@action(replaceable=True, seconds=600)
def move_to(session: Session, x: Coordinate, y: Coordinate) -> Job:
    """Walk to a tile of this location."""
    game = session.game
    goal = Tile(x, y)
    began_in = game.world.here()
    is_warp = any(warp.tile == goal for warp in game.surroundings.warps())
    if not game.walkability.is_open(goal) and is_warp:
        steps = yield from walking.walk_to_warp(session, goal)
    else:
        steps = yield from walking.walk_to(session, goal)
    standing = game.farmer.tile()
    here = game.world.here()
    # Another location counts as arrival only if the goal itself leads away.
    arrived = standing == goal if here == began_in else is_warp or goal in game.walkability.pitfalls(began_in)
    facts = {"arrived": arrived, "x": standing.x, "y": standing.y, "location": here, "steps": steps}
    if not arrived:
        return partial(f"Stopped at {standing}. {game.farmer.obstruction() or ''}".strip(), None, **facts)
    return done(f"Arrived at {standing}{'' if here == began_in else f' in {here}'}.", **facts)


@action()
def face_direction(session: Session, direction: DirectionName) -> Job:
    """Turn to face a direction."""
    yield from waiting.settle(session)
    yield Started()
    session.game.farmer.face(Direction[direction.upper()])
    facing = session.game.farmer.facing()
    return done(f"Facing {facing.word}.", direction=facing.word, facing_direction=facing.value)


@action()
def enter_door(session: Session) -> Job:
    """Go through the door or exit ahead, or one beside the farmer."""
    game = session.game
    yield from waiting.settle(session)
    began_in = game.world.here()
    standing = game.farmer.tile()
    ahead = standing.step(game.farmer.facing())
    exits = {each.tile: each for each in game.surroundings.exits(game.surroundings.buildings())}
    tile = next((tile for tile in (ahead, *standing.neighbours()) if tile in exits), ahead)
    is_warp = tile in exits and not exits[tile].is_door
    yield Started()
    was_open = game.walkability.is_open(tile)
    if is_warp:
        yield from walking.step_into(session, tile)
    else:
        yield from hands.touch(session, tile)
    here = game.world.here()
    facts = {"tile_x": tile.x, "tile_y": tile.y, "is_warp": is_warp}
    if here != began_in or game.farmer.tile().distance(standing) > 1:
        return done(f"Entered {here}, at {game.farmer.tile()}.", target=here, **facts)
    if menu := game.menus.screen():
        raise Refusal(f"The door did not open: {menu.dialogue or menu.type}", waiting.MENU_HINT, target="", **facts)
    if not was_open and (yield from waiting.wait_until(lambda: game.walkability.is_open(tile), 40)):
        return done(f"Opened the door at {tile}.", target="interior", **facts)
    raise Refusal(f"There is no door at {tile}.", "Stand beside one, or call travel.", target="", **facts)

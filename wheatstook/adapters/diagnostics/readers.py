"""Each reader of the game, held against what the mod assumes of it. They change nothing, and say what they saw."""

import traceback
from collections import Counter
from collections.abc import Callable, Generator
from pathlib import Path
from typing import TYPE_CHECKING

from wheatstook.engine.session import Session
from wheatstook.model.clock import DAYS_PER_SEASON, SEASONS
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.things import Kind, Layer

if TYPE_CHECKING:
    from wheatstook.game.parts import Game

NEARBY = 6
Reader = Callable[[Session], Task[object] | str]
READERS: list[Reader] = []


class NotApplicable(Refusal):
    """The check cannot be made in the game's present state."""


def expect(what: str, expected: object, found: object) -> None:
    if found != expected:
        raise Refusal(f"expected {what} to be {expected}, but the game has {found}")


def told(reader: Reader, session: Session) -> Task[object]:
    """Run a reader. A crash is told with its place, since the report may be all that its reader ever sees."""
    try:
        seen = reader(session)
        return (yield from seen) if isinstance(seen, Generator) else seen
    except Refusal:
        raise
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}:{place.lineno} `{place.line}`"
        raise Refusal(f"{type(error).__name__} at {where}: {str(error)[:600]}") from error


def described(read: Callable[["Game"], object], session: Session) -> str:
    seen = read(session.game)
    return f"{len(seen)} found, such as {seen[:2]}" if isinstance(seen, list) and seen else str(seen)


def _reader(function: Reader) -> Reader:
    READERS.append(function)
    return function


@_reader
def versions_and_members(session: Session) -> str:
    from wheatstook.game import members  # Actions are also imported outside the game.

    if missing := members.missing_members(session.folder):
        raise Refusal(" ".join([members.versions(), *(member.describe_loss() for member in missing)]))
    return f"{members.versions()} {'No list of members to check.' if missing is None else 'No member is missing.'}"


@_reader
def clock(session: Session) -> str:
    now = session.game.world.clock()
    if now.season not in SEASONS or not 1 <= now.day <= DAYS_PER_SEASON or not 600 <= now.time <= 2600:
        raise Refusal(f"expected one of {SEASONS}, a day from 1 to 28 and a time from 600 to 2600, but got {now!r}")
    return f"{now}, {session.status.role}, tomorrow {session.game.world.forecast()}"


@_reader
def location_and_farmer(session: Session) -> str:
    location = session.game.world.location()
    farmer = session.game.farmer.read()
    if not Area(0, 0, location.width - 1, location.height - 1).holds(farmer.tile):
        raise Refusal(f"the farmer is at {farmer.tile}, off the {location.width}x{location.height} {location.name}")
    return f"{location.name} ({location.class_name}), {location.weather}; {farmer._replace(name='')}"


@_reader
def inventory(session: Session) -> str:
    bag = session.game.inventory
    items = bag.items()
    expect("the slots that cannot be read", [], [item.slot for item in items if not item.id])
    expect("the number of free slots", bag.capacity() - len(items), bag.free_slots())
    return ", ".join(f"{item.id} x{item.stack} {item.tool or ''}".strip() for item in items)


@_reader
def menu(session: Session) -> str:
    return f"{session.game.menus.screen()}; obstruction: {session.game.farmer.obstruction()}"


@_reader
def surroundings(session: Session) -> str:
    around = session.game.surroundings
    buildings = around.buildings()
    kinds = Counter(character.kind.value for character in around.characters())
    targets = sorted({way.target for way in around.exits(buildings)})
    return f"{dict(kinds)}; {[each.type for each in buildings]}; exits to {targets}; {len(around.drops())} drops"


@_reader
def things(session: Session) -> Task[str]:
    """The bulk read against the read of one tile, for one thing of each kind."""
    found = yield from session.game.things.scan()
    for thing in {thing.kind: thing for thing in found if thing.kind is not Kind.UNKNOWN}.values():
        single = [(each.kind.value, each.id) for each in session.game.things.at(thing.tile)]
        if (thing.kind.value, thing.id) not in single:
            raise Refusal(f"the bulk read has {thing.kind} {thing.id} at {thing.tile}, but that tile holds {single}")
        yield None
    unknown = Counter(thing.class_name for thing in found if thing.kind is Kind.UNKNOWN)
    return f"{dict(Counter(thing.kind.value for thing in found))}; classes not understood: {dict(unknown)}"


@_reader
def walkability(session: Session) -> Task[str]:
    """The kept grid against the game's answer now, and against the objects that should block."""
    game = session.game
    location = game.world.location()
    here = game.farmer.tile()
    area = Area.around(here, NEARBY).clipped(location.width, location.height)
    grid = yield from game.walkability.grid()
    objects = yield from game.things.scan(area=area)
    solid = {thing.tile for thing in objects if thing.layer is Layer.OBJECT and not thing.passable}
    # The game lets the farmer out of whatever it already overlaps.
    tiles = [tile for tile in area.tiles() if tile.distance(here) > 2]
    expect(
        "the open tiles under solid objects", [], [str(tile) for tile in tiles if tile in solid and grid.is_open(tile)]
    )
    stale = []
    for tile in tiles:
        if grid.is_open(tile) != game.walkability.is_open(tile):
            stale.append(str(tile))
        yield from session.budget.pause()
    expect("the tiles where the kept grid and the game disagree", [], stale)
    water = yield from game.walkability.water_sources()
    return f"{sum(map(grid.is_open, tiles))} of {len(tiles)} nearby tiles open; {len(water)} refill the can"


@_reader
def tick_time(session: Session) -> str:
    median, high, worst = session.game.host.TickPercentiles()
    return f"median {median:.2f} ms, 99th percentile {high:.2f} ms, worst {worst:.1f} ms"

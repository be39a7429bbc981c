"""Teleports, through the game's own warp so that it enters the location as it always does."""

from typing import Annotated

from pydantic import Field

from wheatstook.actions.cheats.mode import cheat
from wheatstook.engine.arguments import Coordinate, Name
from wheatstook.engine.policy import require_cheats_allowed
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Job, Refusal, Started, Task, done, partial
from wheatstook.navigation.regions import Region
from wheatstook.steps import access, waiting
from wheatstook.steps.locations import location_named
from wheatstook.steps.walking import walkable

LAST_MINE_LEVEL = 120
QUARRY_MINE = 77377
WARP_TICKS = 20 * TICKS_PER_SECOND
"""A farmhand waits for the host to send the location."""
ROUTE_DEFAULT = Tile(10, 10)
FIRST_RADIUS = 3


@action()
def warp(session: Session, location: Name, x: Coordinate | None = None, y: Coordinate | None = None) -> Job:
    """Teleport to a location, or `home`. It needs no cheat mode, but `allowCheats` can forbid it. Prefer travel."""
    require_cheats_allowed(session)
    return (yield from _teleport(session, location, _given(x, y), ROUTE_DEFAULT))


@cheat()
def cheat_warp(session: Session, location: Name, x: Coordinate | None = None, y: Coordinate | None = None) -> Job:
    """Teleport to a location, or `home`: to the open tile nearest x, y, or else beside its first exit."""
    return (yield from _teleport(session, location, _given(x, y), None))


@cheat()
def cheat_mine_warp(session: Session, level: Annotated[int, Field(ge=1, le=QUARRY_MINE)]) -> Job:
    """Teleport to a level of the mines: 1 to 120, 121 and up for the Skull Cavern, or 77377 for the quarry mine."""
    yield from waiting.settle(session)
    session.game.cheats.teleports.enter_mine(level)
    yield from _arrive(session)
    if session.game.world.location().mine_level != level:
        raise Refusal(f"The game did not enter level {level}: the farmer is in {session.game.world.here()}.")
    kind = "Quarry Mine" if level == QUARRY_MINE else "Skull Cavern" if level > LAST_MINE_LEVEL else "Mines"
    return done(f"Teleported to level {level} ({kind}), at {session.game.farmer.tile()}.", mine_type=kind, level=level)


def _given(x: int | None, y: int | None) -> Tile | None:
    """Some clients send 0, 0 when they were given no tile."""
    return None if x is None or y is None or (x, y) == (0, 0) else Tile(x, y)


def location_called(session: Session, wanted: str) -> Task[str]:
    """A teleport may also name a level of the mines, which the game makes when asked for it."""
    return session.game.cheats.teleports.exact(wanted.strip()) or (yield from location_named(session, wanted))


def _teleport(session: Session, wanted: str, tile: Tile | None, preferred: Tile | None) -> Job:
    game = session.game
    name = yield from location_called(session, wanted)
    landing = yield from _landing(session, name, tile, preferred)
    yield from waiting.settle(session)
    origin = game.world.here()
    game.cheats.teleports.warp(name, landing)
    # A festival turns the warp down at once.
    if game.farmer.is_warping():
        yield Started({"location": name, **landing._asdict()})
        yield from _arrive(session)
    here = game.world.here()
    standing = game.farmer.tile()
    data = {"location": here, **standing._asdict()}
    if here not in (name, origin):
        return partial(f"The game sent the farmer to {here} at {standing}, in place of {name}.", **data)
    if here != name:
        reason = game.farmer.obstruction() or "A festival may have closed it."
        raise Refusal(
            f"The game did not let the farmer into {name}: they are in {here} at {standing}. {reason}", **data
        )
    moved = f" {tile} is not open." if tile and tile != landing else ""
    return done(f"Teleported to {here} at {standing}.{moved}", **data)


def _landing(session: Session, name: str, tile: Tile | None, preferred: Tile | None) -> Task[Tile]:
    """Game1.warpFarmer checks nothing, and would put the farmer in a wall or on a warp."""
    place = session.game.world.location(name)
    width, height = place.width, place.height
    if tile and not (0 <= tile.x < width and 0 <= tile.y < height):
        raise Refusal(f"{tile} is off the map: {name} is {width} by {height} tiles.")
    if tile:
        return (yield from _closest_open(session, name, tile))
    exits = session.game.surroundings.warps(name)
    x, y = exits[0].tile if exits else Tile(width // 2, height // 2)
    entrance = yield from _closest_open(session, name, Tile(min(max(x, 0), width - 1), min(max(y, 0), height - 1)))
    if preferred and (yield from waiting.paced(session, access.ways_in(session, name).joins(entrance, [preferred]))):
        return preferred
    return entrance


def _closest_open(session: Session, name: str, goal: Tile) -> Task[Tile]:
    """To a tile of the map, looking no further than it must."""
    radius = FIRST_RADIUS
    while True:
        grid = yield from walkable(session, name, area=Area.around(goal, radius))
        if grid.bits and (closest := Region(grid, grid.bits).closest_to(goal)).distance(goal) <= radius:
            return closest
        if radius >= grid.width + grid.height:
            raise Refusal(f"{name} has no open tile.")
        radius *= 2


def _arrive(session: Session) -> Task[None]:
    yield from waiting.wait_until(lambda: not session.game.farmer.is_warping(), WARP_TICKS)
    yield from waiting.come_to_rest(session)

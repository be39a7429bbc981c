"""Going from tile to tile, nearest first, and picking up what has dropped."""

import heapq
from collections.abc import Callable, Iterable
from contextlib import suppress

from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Task
from wheatstook.model.things import Drop
from wheatstook.navigation import charts, plots
from wheatstook.steps import waiting, walking
from wheatstook.steps.paths import Paths
from wheatstook.steps.reserves import check_time

NEAR_RADII = (1, 2, 5)
FAR_CANDIDATES = 40
HOMING_TICKS = 70
"""Drops bounce for about 600 ms before they fly to the farmer (Debris.updateChunks)."""
DROP_RANGE = 10
"""A trunk lands four tiles away, and its wood bounces further (Tree.tickUpdate)."""
MAGNET_TILES = 2
RINGS = [
    sorted(
        (offset for offset in Area.around(Tile(0, 0), radius).tiles() if 0 < offset.distance(Tile(0, 0)) <= radius),
        key=lambda offset: (offset.y, offset.x),
    )
    for radius in NEAR_RADII
]


def visit_each(
    session: Session,
    remaining: set[Tile],
    work: Callable[[Tile], Task[None]],
    *,
    until: Callable[[], bool] = lambda: False,
) -> Task[None]:
    """Do the work from beside each tile, nearest first. `work` may strike out others. The unreachable ones remain.

    `until` is asked after each piece of work, and may end it early.
    """
    here = session.game.world.here()
    postponed: set[Tile] = set()
    has_worked = False
    while remaining or (postponed and has_worked):
        if not remaining:
            # The work may have opened a way.
            remaining |= postponed
            postponed = set()
            has_worked = False
        if session.game.world.here() != here:
            raise walking.Displaced(f"The farmer was taken to {session.game.world.here()}.")
        candidates = _closest(session.game.farmer.tile(), remaining)
        yield from check_time(session, candidates)
        try:
            if stand := _next_stand(session, remaining):
                yield from walking.walk_to_any(session, [stand])
                candidates = _closest(stand, remaining)
            tile = yield from walking.approach_on_foot(session, *candidates)
        except walking.Unreachable:
            postponed |= {*candidates, *(yield from _out_of_reach(session, remaining))}
            remaining -= postponed
            continue
        remaining.discard(tile)
        yield from session.budget.pause()
        yield from work(tile)
        if until():
            break
        has_worked = True
    remaining |= postponed


def drops_around(session: Session, near: Iterable[Tile]) -> list[Drop]:
    sectors = {(tile.x // DROP_RANGE, tile.y // DROP_RANGE) for tile in near}
    sectors = {(x + across, y + down) for x, y in sectors for across in (-1, 0, 1) for down in (-1, 0, 1)}
    drops = session.game.surroundings.drops()
    return [drop for drop in drops if (drop.tile.x // DROP_RANGE, drop.tile.y // DROP_RANGE) in sectors]


def collect_drops(session: Session, near: Iterable[Tile]) -> Task[int]:
    """Pick up what lies around these tiles. Gives how many items were left for want of room."""
    game = session.game
    centres = set(near)
    tried = set[Drop]()
    while True:
        drops = drops_around(session, centres)
        fitting = {item_id for item_id in {drop.id for drop in drops} if game.inventory.has_room_for(item_id)}
        # A pile that has shrunk counts as a new one, and is tried again.
        wanted = [drop for drop in drops if drop.id in fitting and drop not in tried]
        if not wanted:
            # With no free slot, an item of another quality than the one carried stays too.
            return 0 if game.inventory.free_slots() else sum(drop.stack for drop in drops)
        tile = min((drop.tile for drop in wanted), key=game.farmer.tile().distance)
        tried.update(drop for drop in wanted if drop.tile == tile)
        yield from check_time(session, [tile])
        if not (yield from _walk_near(session, tile)):
            continue
        for _ in range(HOMING_TICKS // 10):
            lying = (drop.tile for drop in drops_around(session, centres) if drop.id in fitting)
            if all(other != tile and other.distance(game.farmer.tile()) > MAGNET_TILES for other in lying):
                break
            yield from waiting.wait_ticks(10)


def _walk_near(session: Session, drop: Tile) -> Task[bool]:
    """Among trees or on a bank, the edge of the farmer's pull may be as near as a path goes."""
    for radius in range(1, MAGNET_TILES + 1):
        with suppress(walking.Unreachable):
            yield from walking.walk_to_any(session, set(Area.around(drop, radius).tiles()))
            return True
    return False


def _next_stand(session: Session, remaining: set[Tile]) -> Tile | None:
    """A step that brings more work within reach, when there is none left beside the farmer."""
    game = session.game
    standing = game.farmer.tile()
    if not remaining.isdisjoint(standing.neighbours()) or game.farmer.is_riding():
        return None
    stands = filter(game.walkability.is_plain, plots.next_stands(standing, remaining))
    return next((stand for stand in stands if not game.surroundings.is_someone_at(stand)), None)


def _closest(standing: Tile, remaining: set[Tile]) -> list[Tile]:
    for ring in RINGS:
        if near := [tile for x, y in ring if (tile := Tile(standing.x + x, standing.y + y)) in remaining]:
            return near
    x, y = standing
    return heapq.nsmallest(FAR_CANDIDATES, remaining, key=lambda tile: abs(tile[0] - x) + abs(tile[1] - y))


def _out_of_reach(session: Session, tiles: set[Tile]) -> Task[list[Tile]]:
    paths = Paths(session)
    standing = session.game.farmer.tile()
    grid = yield from paths.guess(through_litter=True)
    region = yield from waiting.paced(session, charts.reachable(grid, grid.mask([standing])))
    beyond = grid.mask(tiles) & ~grid.beside(region)
    # The guess may be wrong, and then each is left to be tried.
    return grid.tiles(beyond) if beyond and (yield from paths.any_way(standing, grid.beside(beyond))) is None else []

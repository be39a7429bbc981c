"""What all chores share: the order of their visits, and picking up after."""

import heapq
from collections.abc import Callable, Iterable
from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Corners, Name
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Outcome, Refusal, Task, done, partial
from wheatstook.navigation import regions
from wheatstook.steps import waiting, walking
from wheatstook.steps.locations import destination
from wheatstook.steps.reserves import check_time
from wheatstook.steps.travel import travel_to

Workplace = Annotated[Name | None, Field(description="Default: the Farm")]
FARM = "Farm"
NEAR_RADII = (1, 2, 5)
FAR_CANDIDATES = 40
HOMING_TICKS = 70
"""Drops bounce for about 600 ms before they fly to the farmer (Debris.updateChunks)."""
DROP_RANGE = 7
RINGS = [
    sorted(
        (offset for offset in Area.around(Tile(0, 0), radius).tiles() if 0 < offset.distance(Tile(0, 0)) <= radius),
        key=lambda offset: (offset.y, offset.x),
    )
    for radius in NEAR_RADII
]


def go_to_work(session: Session, location: str | None, corners: Corners | None = None) -> Task[Area]:
    """Go to the place named ("here" stays), else stay on any farmland, else go to the Farm. Gives the area to work."""
    yield from waiting.settle(session)
    place = session.game.world.location()
    is_farmland = place.is_greenhouse or (place.is_farm and place.is_outdoors)
    if (location or "").casefold() != "here" and (location or not is_farmland):
        goal = (yield from destination(session, location, or_person=False)).location if location else FARM
        yield from travel_to(session, goal)
        place = session.game.world.location()
    session.workplace = place.unique_name
    whole = Area(0, 0, place.width - 1, place.height - 1)
    area = corners.area.clipped(place.width, place.height) if corners else whole
    if area.width <= 0 or area.height <= 0:
        raise Refusal(f"That area lies off the map: {place.name} is {place.width} by {place.height} tiles.")
    return area


def visit(session: Session, remaining: set[Tile], work: Callable[[Tile], Task[None]]) -> Task[None]:
    """Do the work from beside each tile, nearest first. `work` may strike out others. The unreachable ones remain."""
    here, postponed, has_worked = session.game.world.here(), set[Tile](), False
    while remaining or (postponed and has_worked):
        if not remaining:
            # The work may have opened a way.
            remaining |= postponed
            postponed, has_worked = set(), False
        yield from check_time(session)
        if session.game.world.here() != here:
            raise walking.Displaced(f"The farmer was taken to {session.game.world.here()}.")
        candidates = _closest(session.game.farmer.tile(), remaining)
        try:
            tile = yield from walking.approach_on_foot(session, *candidates)
        except walking.Unreachable:
            postponed |= {*candidates, *(yield from _out_of_reach(session, remaining))}
            remaining -= postponed
            continue
        remaining.discard(tile)
        yield from session.budget.pause()
        yield from work(tile)
        has_worked = True
    remaining |= postponed


def collect_drops(session: Session, near: Iterable[Tile]) -> Task[int]:
    """Pick up what lies around these tiles. Gives how many drops were left for want of room."""
    game = session.game
    sectors = {(tile.x // DROP_RANGE, tile.y // DROP_RANGE) for tile in near}
    sectors = {(x + across, y + down) for x, y in sectors for across in (-1, 0, 1) for down in (-1, 0, 1)}

    def lying() -> list[tuple[Tile, str]]:
        drops = game.surroundings.drops()
        return [
            (drop.tile, drop.id) for drop in drops if (drop.tile.x // DROP_RANGE, drop.tile.y // DROP_RANGE) in sectors
        ]

    tried = set[Tile]()
    while True:
        drops = lying()
        fitting = {item_id for item_id in {item_id for _, item_id in drops} if game.inventory.has_room_for(item_id)}
        wanted = [tile for tile, item_id in drops if item_id in fitting and tile not in tried]
        if not wanted:
            return sum(item_id not in fitting for _, item_id in drops)
        tile = min(wanted, key=game.farmer.tile().distance)
        tried.add(tile)
        yield from check_time(session)
        try:
            yield from walking.walk_to_any(session, set(Area.around(tile, 1).tiles()))
        except walking.Unreachable:
            continue
        for _ in range(HOMING_TICKS // 10):
            if all(other.distance(game.farmer.tile()) > 2 for other, item_id in lying() if item_id in fitting):
                break
            yield from waiting.wait_ticks(10)


def ending(summary: str, achieved: int, **left_over: int) -> Outcome:
    """`done`, unless something was left. Each keyword completes "Left 3 ...", such as `out_of_reach=3`."""
    left = {reason: count for reason, count in left_over.items() if count}
    if not left:
        return done(summary)
    message = f"{summary} Left {', '.join(f'{count} ' + reason.replace('_', ' ') for reason, count in left.items())}."
    hints = " ".join(HINTS[reason] for reason in left if reason in HINTS) or None
    if not achieved:
        return Refusal(message, hints, left=left).outcome()
    return partial(message, hints, left=left)


HINTS = {
    "out_of_reach": "Clear a way, then call this again.",
    "needing_a_better_tool": "Upgrade the tool.",
    "on_the_ground": "Make room in the bag.",
    "occupied": "Call clear first: it takes trees, grass and boulders only when kinds names them.",
    "where_the_game_forbids_it": "Choose open ground, or leave out x and y.",
    "without_soil": "Call till first.",
    "for_want_of_room": "Ship or store something, then call this again.",
    "without_hay": "Buy Hay from Marnie, or cut grass once there is a silo.",
    "needing_a_pail_or_shears": "Marnie sells a Milk Pail and Shears.",
    "doors_open": "Animals are still outside.",
}


def _closest(standing: Tile, remaining: set[Tile]) -> list[Tile]:
    for ring in RINGS:
        if near := [tile for x, y in ring if (tile := Tile(standing.x + x, standing.y + y)) in remaining]:
            return near
    x, y = standing
    return heapq.nsmallest(FAR_CANDIDATES, remaining, key=lambda tile: abs(tile[0] - x) + abs(tile[1] - y))


def _out_of_reach(session: Session, tiles: set[Tile]) -> Task[list[Tile]]:
    grid = yield from walking.walkable(session, through_litter=True)
    region = regions.reachable(grid, session.game.farmer.tile())
    within_reach = regions.Region(grid, grid.beside(region.mask))
    beyond = []
    for tile in tiles:
        if tile not in within_reach:
            beyond.append(tile)
        yield from session.budget.pause()
    return beyond

"""Keeping the doors, the bed, the shipping bin and the exits within reach of each other."""

from collections import defaultdict
from collections.abc import Collection

from wheatstook.engine.limits import place_name
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Refusal, Task
from wheatstook.navigation import regions
from wheatstook.steps import walking

BIN = "Shipping Bin"
ROOM_TO_GO_ROUND = 6


def check_nothing_is_cut_off(session: Session, blocked: Collection[Tile]) -> Task[None]:
    """Refuse to block these tiles of the current location if that would part landmarks that a walk now joins."""
    landmarks = _landmarks(session)
    is_on_landmark = any(side in blocked for sides in landmarks.values() for side in sides)
    if not is_on_landmark and (yield from sides_if_joined(session, blocked)) is not None:
        return
    grid = yield from walking.walkable(session, through_litter=True)
    before = regions.reachable(grid, session.game.farmer.tile())
    masks = {name: grid.mask(sides) for name, sides in landmarks.items()}
    joined = {name: mask & before.mask for name, mask in masks.items() if mask & before.mask}
    after = grid.changed(closed=blocked)
    unseen = before.mask & after.bits
    fewest = list(joined)
    while unseen and fewest:
        yield from session.budget.pause()
        part = regions.reachable(after, after.first(unseen))
        unseen &= ~part.mask
        fewest = min(fewest, [name for name, mask in joined.items() if not mask & part.mask], key=len)
    if fewest:
        raise Refusal(f"That would cut off {' and '.join(fewest)}.", "Leave a gap or a gate, or choose other tiles.")


def sides_if_joined(session: Session, blocked: Collection[Tile]) -> Task[list[Tile] | None]:
    """The open tiles beside these, if a short way round joins them all. Blocking these then parts nothing."""
    if not blocked:
        return []
    columns, rows = zip(*blocked, strict=True)
    room = ROOM_TO_GO_ROUND
    area = Area(min(columns) - room, min(rows) - room, max(columns) + room, max(rows) + room)
    grid = (yield from walking.walkable(session, through_litter=True, area=area)).changed(closed=blocked)
    sides = grid.beside(grid.mask(blocked)) & grid.bits
    if sides and sides & ~regions.reachable(grid, grid.first(sides)).mask:
        return None
    return grid.tiles(sides)


def _landmarks(session: Session) -> dict[str, list[Tile]]:
    """The tiles from which each is used."""
    game = session.game
    buildings = game.surroundings.buildings()
    spots = defaultdict[str, list[Tile]](list)
    for way in game.surroundings.exits(buildings):
        target = place_name(way.target)
        spots[f"the door at {way.tile}" if way.is_door else f"the way to {target}"].append(way.tile)
    for building in buildings:
        if building.type == BIN:
            spots["the shipping bin"] += building.area.tiles()
    if bed := game.bed.any_here():
        spots["the bed"].append(bed)
    return {name: [side for tile in tiles for side in tile.neighbours()] for name, tiles in spots.items()}

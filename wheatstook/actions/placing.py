"""Putting things down."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Coordinate, Name, Slot
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import FERTILIZER_CATEGORY, Item
from wheatstook.model.losses import ItemLoss, LandLoss
from wheatstook.model.outcome import BadRequest, Job, Progress, Refusal, Stop, Task, done
from wheatstook.model.things import Kind
from wheatstook.navigation import regions
from wheatstook.steps import access, bag, hands, reserves, waiting, walking
from wheatstook.steps.chores import Chore, chore

Extent = Annotated[int, Field(ge=1, le=100)]
# The game itself knows these by id alone (Object.placementAction).
BOMBS = ("(O)286", "(O)287", "(O)288")
SEARCH_RADIUS = 12
LISTED_TILES = 12


@chore()
def place(
    work: Chore,
    item: Name,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    width: Extent = 1,
    height: Extent = 1,
    location: Annotated[Name | None, Field(description="Default: here")] = None,
) -> Task[str]:
    """Place a carried chest, machine, sprinkler, fence, path or sapling on each tile of an area. Without x and y, place
    one nearby, out of the way.

    It never covers a crop, and the farmer keeps to the open side of what it builds. It refuses to cut off a door, the
    bed, the shipping bin or an exit.
    """
    session = work.session
    if (x is None) != (y is None) or (x is None and width * height > 1):
        raise BadRequest("Give both x and y: the area's top left tile.")
    chosen = bag.carried(session, item)
    yield from waiting.settle(session)
    _check_placeable(session, chosen)
    policy.refuse_if_forbidden(session, ItemLoss(chosen, 1, "placed"))
    if location is not None:
        yield from work.go(location)
    if x is None or y is None:
        return (yield from _fill(work, chosen, [(yield from _spare_tile(session, chosen))]))
    area, here = Area.sized(Tile(x, y), width, height), session.game.world.location()
    if area != area.clipped(here.width, here.height):
        raise Refusal(f"That goes off the map: {here.name} is {here.width} by {here.height} tiles.")
    tiles = set(area.tiles())
    work.spare(tiles)
    if session.game.crafting.blocks_the_way(chosen.slot):
        yield from access.check_nothing_is_cut_off(session, tiles)
    return (yield from _fill(work, chosen, [tile for tile in _back_and_forth(area) if tile in tiles]))


@action()
def place_item(session: Session, slot: Slot | None = None) -> Job:
    """Place or plant one of the held item, or of a slot's, on the tile that the farmer faces."""
    game = session.game
    yield from waiting.settle(session)
    item = bag.in_slot(session, game.inventory.selected() if slot is None else slot)
    tile = game.farmer.tile().step(game.farmer.facing())
    if game.crafting.blocks_the_way(item.slot) and game.crafting.can_place(item.slot, tile):
        yield from access.check_nothing_is_cut_off(session, [tile])
    if not _put_down(session, item, tile):
        raise Refusal(f"{item.name} cannot be placed at {tile}.")
    return done(f"Placed {item.name} at {tile}.", item=item.name, x=tile.x, y=tile.y)


def _check_placeable(session: Session, item: Item) -> None:
    if item.id in BOMBS:
        raise Refusal("A bomb would destroy what is around it.", "Call use_bomb if that is meant.")
    if item.category == FERTILIZER_CATEGORY or session.game.crops.facts(item.id):
        raise Refusal(f"{item.name} goes into tilled soil.", "Call plant.")
    if not session.game.crafting.is_placeable(item.slot):
        raise Refusal(f"{item.name} is not something that can be placed.")


def _back_and_forth(area: Area) -> list[Tile]:
    return sorted(area.tiles(), key=lambda tile: (tile.y, -tile.x if (tile.y - area.top) % 2 else tile.x))


def _stack_of(session: Session, item: Item) -> Item | None:
    return next((each for each in session.game.inventory.items() if each.id == item.id), None)


def _put_down(session: Session, stack: Item, tile: Tile) -> bool:
    inventory = session.game.inventory
    reach = Area.around(tile, 0)
    policy.allow(session, ItemLoss(stack, 1, "placed"), LandLoss(session.game.world.here(), reach, "built on"))
    before = inventory.count(stack.id)
    inventory.select(stack.slot)
    inventory.place_held(tile)
    return inventory.count(stack.id) < before


def _fill(work: Chore, item: Item, tiles: list[Tile]) -> Task[str]:
    session, game = work.session, work.game
    placed = list[Tile]()
    for tile in tiles:
        yield from session.budget.pause()
        things = game.things.at(tile)
        if any(thing.id == item.id for thing in things):
            work.found_done += 1
            continue
        if (stack := _stack_of(session, item)) is None:
            raise Refusal(
                f"The bag holds no more {item.name}.", "Craft more, then call this again.", stopped=Stop.ITEMS
            )
        # The farmer's own body, which may overlap the next tiles too, is no obstacle: it steps aside.
        is_free = Area.around(game.farmer.tile(), 1).holds(tile) or game.crafting.can_place(stack.slot, tile)
        if not is_free or any(thing.crop for thing in things):
            work.left["occupied" if things else "where_the_game_forbids_it"] += 1
            continue
        yield from reserves.check_time(session)
        try:
            yield from walking.walk_to_any(session, (yield from _open_side(session, tile)))
        except walking.Unreachable:
            work.left["out_of_reach"] += 1
            continue
        hands.face(session, tile)
        if (stack := _stack_of(session, item)) and _put_down(session, stack, tile):
            placed.append(tile)
            yield Progress("placed")
        else:
            work.left["occupied" if things else "where_the_game_forbids_it"] += 1
    where = f" at {game.world.here()} {placed[0]}" if len(placed) == 1 else ""
    already = f" {work.found_done} stood there already." if work.found_done else ""
    work.facts["tiles"] = [list(tile) for tile in placed[:LISTED_TILES]]
    return f"Placed {len(placed)} {item.name}{where}.{already}"


def _open_side(session: Session, tile: Tile) -> Task[list[Tile]]:
    """The tiles beside it that lie in the largest region once it is blocked."""
    grid = yield from walking.walkable(session, through_litter=True)
    within_reach = regions.reachable(grid, session.game.farmer.tile())
    sides, blocked = [side for side in tile.neighbours() if side in within_reach], grid.changed(closed=[tile])
    parts: list[regions.Region] = []
    for side in sides:
        if not any(side in part for part in parts):
            yield from session.budget.pause()
            parts.append(regions.reachable(blocked, side))
    if not parts:
        raise walking.Unreachable(f"No path to {tile}.")
    largest = max(parts, key=len)
    return [side for side in sides if side in largest]


def _spare_tile(session: Session, item: Item) -> Task[Tile]:
    """Open all round, so that it blocks no way. A tapper or a crab pot goes where nobody walks anyway."""
    game = session.game
    grid, standing = (yield from walking.walkable(session)), game.farmer.tile()
    region, nearby = regions.reachable(grid, standing), Area.around(standing, SEARCH_RADIUS)
    soil = {thing.tile for thing in (yield from game.things.scan((Kind.SOIL,), nearby))}
    doors = [each.tile for each in game.surroundings.exits(game.surroundings.buildings())]
    stack, protected = _stack_of(session, item) or item, policy.protected_tiles(session, nearby.tiles())
    for tile in sorted(nearby.clipped(grid.width, grid.height).tiles(), key=standing.distance):
        if tile in protected:
            continue
        if tile in region:
            is_spare = tile not in soil and all(map(grid.is_open, Area.around(tile, 1).tiles()))
        else:
            is_spare = any(side in region for side in tile.neighbours())
        if is_spare and all(tile.distance(door) > 2 for door in doors) and game.crafting.can_place(stack.slot, tile):
            return tile
        yield from session.budget.pause()
    raise Refusal(f"There is no spare tile for {item.name} within {SEARCH_RADIUS} steps.", "Give x and y.")

"""Putting things down."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Coordinate, Name, Slot
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.engine.witness import Witness
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import FERTILIZER_CATEGORY, Item
from wheatstook.model.losses import ItemLoss, LandLoss
from wheatstook.model.outcome import BadRequest, Job, Progress, Refusal, Stop, Task, done
from wheatstook.model.things import Kind, Thing
from wheatstook.navigation import regions
from wheatstook.steps import access, bag, bombs, covering, hands, lifting, reserves, waiting, walking
from wheatstook.steps.ahead import describe_thing
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.things import IS_CLUTTER

Extent = Annotated[int, Field(ge=1, le=100)]
SEARCH_RADIUS = 12
ROOM_TO_GO_ROUND = 6
LISTED_TILES = 12
LISTED_OBSTACLES = 3
CRAFT_MORE = "Craft more, then call this again."


@chore()
def place(
    work: Chore,
    item: Name,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    width: Extent = 1,
    height: Extent = 1,
    location: Annotated[Name | None, Field(description="Default: here")] = None,
    cover: Annotated[bool, Field(description="Space sprinklers or scarecrows over the area, or all crops")] = False,
    from_x: Annotated[Coordinate | None, Field(description="Move the one there")] = None,
    from_y: Coordinate | None = None,
) -> Task[str]:
    """Place a carried chest, machine, sprinkler, fence, path or sapling on each tile of an area, or one on a good spot.

    Without x and y, a sprinkler or scarecrow goes where it serves the most crops, and anything else nearby, out of the
    way. It never covers a crop, and the farmer keeps to the open side of what it builds. It refuses to cut off a door,
    the bed, the shipping bin or an exit.
    """
    session = work.session
    game = work.game
    if (x is None) != (y is None) or (x is None and width * height > 1):
        raise BadRequest("Give both x and y: the area's top left tile.")
    area = None if x is None or y is None else Area.sized(Tile(x, y), width, height)
    yield from waiting.settle(session)
    if from_x is not None or from_y is not None:
        if from_x is None or from_y is None or cover or width * height > 1:
            raise BadRequest("To move something, give from_x and from_y, and at most x and y.")
        return (yield from _move(work, item, Tile(from_x, from_y), area, location))
    chosen = bag.carried(session, item)
    _check_placeable(session, chosen)
    policy.refuse_if_forbidden(session, ItemLoss(chosen, 1, "placed"))
    serves_crops = bool(game.reaches.of_carried(chosen.slot))
    if cover and not serves_crops:
        raise Refusal(f"{chosen.name} is no sprinkler or scarecrow, so it covers nothing.", "Leave out cover.")
    if location is not None or cover or (serves_crops and area is None):
        yield from work.go(location)
        chosen = bag.carried(session, item)
    if area is None and not cover:
        return (yield from _place_one(work, chosen))
    if area:
        _check_on_map(session, area)
    if cover or area is None:
        return (yield from _cover(work, chosen, area))
    tiles = set(area.tiles())
    work.spare(tiles)
    if game.crafting.blocks_the_way(chosen.slot):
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
    blast = (yield from bombs.foresee(session, item, tile)) if item.id in bombs.BLAST_RADII else None
    if blast and blast.precious:
        raise Refusal(f"The blast would reach {', '.join(blast.precious)}.", "Call use_bomb with confirm.")
    if not _put_down(session, item, tile):
        raise Refusal(f"{item.name} cannot be placed at {tile}.")
    if blast:
        Witness.of(session).expect_later(blast.losses, bombs.FUSE_TICKS)
    return done(f"Placed {item.name} at {tile}.", item=item.name, x=tile.x, y=tile.y)


def _check_placeable(session: Session, item: Item) -> None:
    if item.id in bombs.BLAST_RADII:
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


def _place_one(work: Chore, item: Item) -> Task[str]:
    session = work.session
    if not work.game.reaches.of_carried(item.slot):
        return (yield from _fill(work, item, [(yield from _spare_tile(session, item))]))
    field = covering.ServedGround(session, item)
    yield from field.survey(item, None)
    tile = (yield from field.best_spot(item)) or (yield from _spare_tile(session, item))
    summary = yield from _fill(work, item, [tile])
    if work.deeds["placed"]:
        field.note_placed(tile)
    return f"{summary} {_coverage(work, field)}" if field.size else summary


def _cover(work: Chore, item: Item, area: Area | None) -> Task[str]:
    field = covering.ServedGround(work.session, item)
    placed: list[Tile] = []
    yield from field.survey(item, area)
    if not field.size:
        raise Refusal("There is no field here to cover.", "Till one first, or give an area of open ground.")
    while field.uncovered:
        if (stack := _stack_of(work.session, item)) is None:
            message = f"The bag holds no more {item.name}. {_coverage(work, field)}"
            raise Refusal(message, CRAFT_MORE, stopped=Stop.ITEMS, **work.facts)
        if (tile := (yield from field.best_spot(stack))) is None or not (yield from _place_on(work, item, tile)):
            break
        placed.append(tile)
        field.note_placed(tile)
    work.found_done = field.size - field.uncovered
    work.left["uncovered"] += field.uncovered
    work.hints["uncovered"] = "No free tile is near enough to them. Harvest or clear one."
    return f"{_placed(work, item, placed)} {_coverage(work, field)}"


def _coverage(work: Chore, field: covering.ServedGround) -> str:
    work.facts.update(covered=field.size - field.uncovered, uncovered=field.uncovered)
    return f"{field.size - field.uncovered} of {field.size} {field.noun} are covered."


def _move(work: Chore, name: str, source: Tile, target: Area | None, location: str | None) -> Task[str]:
    session = work.session
    yield from work.go(location or "here")
    thing = lifting.liftable(session, name, source)
    if target:
        yield from _check_vacant(session, target)
    item = yield from lifting.lift(session, thing)
    yield Progress("lifted")
    placing = _fill(work, item, list(target.tiles())) if target else _place_one(work, item)
    return f"Lifted the {item.name} from {source}. {(yield from placing)}"


def _check_vacant(session: Session, spot: Area) -> Task[None]:
    """Before anything is lifted, since the game can be asked only about a carried item."""
    game = session.game
    tile = Tile(spot.left, spot.top)
    _check_on_map(session, spot)
    policy.refuse_if_forbidden(session, LandLoss(game.world.here(), spot, "built on"))
    things = game.things.at(tile)
    takes_a_tapper = any(thing.kind is Kind.TREE and not thing.tapped for thing in things)
    if not takes_a_tapper and (any(thing.crop for thing in things) or not game.walkability.is_plain(tile)):
        raise Refusal(_what_is_at(tile, things) if things else f"{tile} is not open ground.", "Choose another tile.")
    yield from access.check_nothing_is_cut_off(session, [tile])


def _check_on_map(session: Session, area: Area) -> None:
    here = session.game.world.location()
    if area != area.clipped(here.width, here.height):
        raise Refusal(f"That goes off the map: {here.name} is {here.width} by {here.height} tiles.")


def _what_is_at(tile: Tile, things: list[Thing]) -> str:
    return f"At {tile} there is {describe_thing(things)}."


def _fill(work: Chore, item: Item, tiles: list[Tile]) -> Task[str]:
    placed: list[Tile] = []
    in_the_way: dict[Tile, list[Thing]] = {}
    for tile in tiles:
        yield from work.session.budget.pause()
        things = work.game.things.at(tile)
        if any(thing.id == item.id for thing in things):
            work.found_done += 1
        elif (yield from _place_on(work, item, tile)):
            placed.append(tile)
        elif things:
            in_the_way[tile] = things
    if not any(is_it(each) for things in in_the_way.values() for each in things for is_it in IS_CLUTTER.values()):
        work.hints["occupied"] = "Choose another tile, or leave out x and y."
    already = [f"{work.found_done} stood there already."] if work.found_done else []
    obstacles = [_what_is_at(tile, things) for tile, things in in_the_way.items()][:LISTED_OBSTACLES]
    return " ".join([_placed(work, item, placed), *already, *obstacles])


def _placed(work: Chore, item: Item, tiles: list[Tile]) -> str:
    work.facts["tiles"] = [list(tile) for tile in tiles[:LISTED_TILES]]
    where = f" at {work.game.world.here()} {tiles[0]}" if len(tiles) == 1 else ""
    return f"Placed {len(tiles)} {item.name}{where}."


def _place_on(work: Chore, item: Item, tile: Tile) -> Task[bool]:
    """Walk there and put one down. If that cannot be done, the tile counts as left."""
    session = work.session
    game = work.game
    if (stack := _stack_of(session, item)) is None:
        raise Refusal(f"The bag holds no more {item.name}.", CRAFT_MORE, stopped=Stop.ITEMS)
    things = game.things.at(tile)
    # The farmer's own body, which may overlap the next tiles too, is no obstacle: it steps aside.
    is_free = Area.around(game.farmer.tile(), 1).holds(tile) or game.crafting.can_place(stack.slot, tile)
    if is_free and not any(thing.crop for thing in things):
        yield from reserves.check_time(session)
        try:
            yield from walking.walk_to_any(session, (yield from _open_side(session, tile)))
        except walking.Unreachable:
            work.left["out_of_reach"] += 1
            return False
        hands.face(session, tile)
        if (stack := _stack_of(session, item)) and _put_down(session, stack, tile):
            yield Progress("placed")
            return True
    work.left["occupied" if things else "where_the_game_forbids_it"] += 1
    return False


def _open_side(session: Session, tile: Tile) -> Task[list[Tile]]:
    if not (sides := (yield from access.open_sides(session, tile))):
        raise walking.Unreachable(f"No path to {tile}.")
    return sides


def _spare_tile(session: Session, item: Item) -> Task[Tile]:
    """Open all round, so that it blocks no way. A tapper or a crab pot goes where nobody walks anyway."""
    game = session.game
    standing = game.farmer.tile()
    grid = yield from walking.walkable(session, area=Area.around(standing, SEARCH_RADIUS + ROOM_TO_GO_ROUND))
    region = regions.reachable(grid, standing)
    nearby = Area.around(standing, SEARCH_RADIUS)
    soil = {thing.tile for thing in (yield from game.things.scan((Kind.SOIL,), nearby))}
    doors = [each.tile for each in game.surroundings.exits(game.surroundings.buildings())]
    stack = _stack_of(session, item) or item
    protected = policy.protected_tiles(session, nearby.tiles())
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

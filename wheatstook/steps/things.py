"""Removing or picking one thing, and nothing beside it."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import bag, hands, reach, waiting

Clutter = Literal["weeds", "stones", "twigs", "dead_crops", "grass", "trees", "boulders"]
IS_CLUTTER: dict[Clutter, Callable[[Thing], bool]] = {
    "weeds": lambda thing: thing.kind is Kind.WEEDS,
    "stones": lambda thing: thing.kind is Kind.STONE,
    "twigs": lambda thing: thing.kind is Kind.TWIG,
    "dead_crops": lambda thing: thing.kind is Kind.SOIL and thing.crop is not None and thing.crop.dead,
    "grass": lambda thing: thing.kind is Kind.GRASS,
    "trees": lambda thing: thing.kind is Kind.TREE and not thing.tapped,
    "boulders": lambda thing: thing.kind is Kind.CLUMP and not thing.is_giant_crop,
}
SPARE_SWINGS = 4
FELLED_HEALTH = -99
"""A stump that is cut while its trunk is falling stays at this or less until that lands (Tree.performTreeFall)."""
LONGEST_FALL = 180


def breakable(session: Session, things: Iterable[Thing]) -> list[Thing]:
    """Without the clumps that the farmer's tools are too weak for."""
    levels = {kind: level_of(session, kind) for kind in (ToolKind.AXE, ToolKind.PICKAXE, ToolKind.SCYTHE)}

    def yields(clump: Thing) -> bool:
        tool = tools.required_tool(clump)
        return tool is not None and tools.hits_required(clump, levels[tool]) != tools.TOO_WEAK

    return [thing for thing in things if thing.kind is not Kind.CLUMP or yields(thing)]


def check_not_exhausting(session: Session, energy: int) -> None:
    if energy and session.game.farmer.energy() <= energy:
        raise Refusal("One more swing would exhaust the farmer.", "Eat or sleep.")


def pick(
    session: Session, thing: Thing, tile: Tile, afford: Callable[[Session, int], None] = check_not_exhausting
) -> Task[bool]:
    """Take what a thing offers, from beside it. Gives whether it has none left, since a scythe cuts several at once."""
    game = session.game

    def is_left() -> bool:
        now = game.things.again(thing)
        return now is not None and (now.is_harvestable or now.is_collectible)

    if not is_left():
        return True
    product = thing.crop.id if thing.crop else thing.id if thing.kind is Kind.FORAGE else thing.held_id
    if product and not game.inventory.has_room_for(product) and not game.inventory.free_slots():
        raise bag.bag_is_full(thing.label)
    if thing.tags and not thing.ready and thing.crop is None:
        return (yield from _try_tagged(session, thing, tile))
    if thing.is_giant_crop:
        return (yield from remove(session, thing, tile, afford))
    if thing.crop and tools.required_tool(thing) is ToolKind.HOE:
        afford(session, tools.energy_cost(ToolKind.HOE))
        bag.take_tool(session, ToolKind.HOE)
        yield from hands.swing(session, tile)
    elif thing.crop and thing.crop.needs_scythe:
        # No other tool takes this crop, so only a fruit tree is worth leaving it for.
        if any(each.kind is Kind.FRUIT_TREE for each in (yield from _in_scythes_way(session))):
            return False
        bag.take_tool(session, ToolKind.SCYTHE)
        yield from hands.swing(session, tile)
    else:
        yield from hands.touch(session, tile)
    # A better quality needs a slot of its own.
    if is_left() and not game.inventory.free_slots():
        raise bag.bag_is_full(thing.label)
    return not is_left()


def _try_tagged(session: Session, thing: Thing, tile: Tile) -> Task[bool]:
    """Only a rule says that this can be picked, and it may look the same afterwards. It counts if it gave."""
    game = session.game

    def goods() -> int:
        return sum(item.stack for item in game.inventory.items()) + sum(
            drop.stack for drop in game.surroundings.drops()
        )

    before = goods()
    yield from hands.touch(session, tile)
    return goods() > before or game.things.again(thing) is None


def level_of(session: Session, kind: ToolKind | None) -> int:
    tool = bag.best_tool(session, kind) if kind else None
    return tool.level if tool else 0


def _in_scythes_way(session: Session) -> Task[list[Thing]]:
    """What a sweep from here could cut, besides weeds and dead crops."""
    scythe = bag.take_tool(session, ToolKind.SCYTHE)
    near = yield from session.game.things.scan(None, reach.swept(session))
    alive = (thing for thing in near if thing.kind is not Kind.WEEDS and not IS_CLUTTER["dead_crops"](thing))
    return [thing for thing in alive if reach.is_cut(thing, scythe)]


def _scythe_is_safe(session: Session, expendable: Collection[Kind]) -> Task[bool]:
    if bag.best_tool(session, ToolKind.SCYTHE) is None:
        return False
    return all(thing.kind in expendable for thing in (yield from _in_scythes_way(session)))


def _scythe_is_forbidden(session: Session, tile: Tile) -> Task[bool]:
    """Its sweep may reach into a protected area from outside."""
    if not policy.protected_areas(session):
        return False
    scythe = bag.take_tool(session, ToolKind.SCYTHE)
    return policy.objection(session, *(yield from reach.of_swing(session, scythe, tile))) is not None


def remove(
    session: Session,
    thing: Thing,
    tile: Tile,
    afford: Callable[[Session, int], None] = check_not_exhausting,
    expendable: Collection[Kind] = (),
) -> Task[bool]:
    """Swing at a tile of the thing, from beside it, until it has gone or a swing leaves it as it was.

    `afford` may refuse each swing's energy. The scythe is used only where all else in its way is `expendable`.
    """
    kind = tools.required_tool(thing)
    if kind is ToolKind.SCYTHE:
        # Nothing else cuts grass or a great weed, and the grass around it goes too.
        has_other_tool = thing.kind not in (Kind.GRASS, Kind.CLUMP)
        spare = expendable if has_other_tool else (*expendable, Kind.GRASS, thing.kind)
        if not (yield from _scythe_is_safe(session, spare)):
            kind = None if thing.kind is Kind.GRASS else ToolKind.AXE
    if kind is ToolKind.SCYTHE and thing.kind is Kind.WEEDS and (yield from _scythe_is_forbidden(session, tile)):
        kind = ToolKind.AXE
    if kind is None:
        return False
    swings = tools.hits_required(thing, level_of(session, kind))
    if swings == tools.TOO_WEAK:
        return False
    for _ in range(swings + SPARE_SWINGS):
        if (yield from _has_gone(session, thing)):
            return True
        afford(session, tools.energy_cost(kind))
        bag.take_tool(session, kind)
        before = session.game.things.again(thing) if thing.health else None
        yield from hands.swing(session, tile)
        # Such as one of the town's own trees. What has no health, like grass, shows no wear.
        if before and session.game.things.again(thing) == before:
            return False
    return (yield from _has_gone(session, thing))


def _has_gone(session: Session, thing: Thing) -> Task[bool]:
    now = session.game.things.again(thing)
    if now and now.stump and now.health <= FELLED_HEALTH:
        return (yield from waiting.wait_until(lambda: session.game.things.again(thing) is None, LONGEST_FALL))
    return now is None or (thing.crop is not None and (now.crop is None or not now.crop.dead))

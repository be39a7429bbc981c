"""Removing or picking one thing, and nothing beside it."""

from collections.abc import Callable, Iterable
from typing import Literal

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.geometry import Area, Tile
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
    "boulders": lambda thing: thing.kind is Kind.CLUMP,
}
SPARE_SWINGS = 4
SCYTHE_REACH = 2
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


def pick(session: Session, thing: Thing, tile: Tile) -> Task[bool]:
    """Take what a thing offers, from beside it. Gives whether it has none left, since a scythe cuts several at once."""
    game = session.game

    def is_left() -> bool:
        now = game.things.again(thing)
        return now is not None and (now.is_harvestable or now.is_collectible)

    if not is_left():
        return True
    product = thing.crop.id if thing.crop else thing.id if thing.kind is Kind.FORAGE else None
    if product and not game.inventory.has_room_for(product) and not game.inventory.free_slots():
        raise bag.bag_is_full(thing.label)
    if thing.tags and not thing.ready and thing.crop is None:
        return (yield from _try_tagged(session, thing, tile))
    if thing.crop and thing.crop.needs_scythe:
        if not (yield from scythe_is_safe(session)):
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


def scythe_is_safe(session: Session) -> Task[bool]:
    around = Area.around(session.game.farmer.tile(), SCYTHE_REACH)
    trees = yield from session.game.things.scan((Kind.FRUIT_TREE,), around)
    return all(tree.stage >= reach.HARDY_STAGE for tree in trees)


def _scythe_is_forbidden(session: Session, tile: Tile) -> Task[bool]:
    """Its sweep may reach into a protected area from outside."""
    if not policy.protected_areas(session):
        return False
    scythe = bag.take_tool(session, ToolKind.SCYTHE)
    return policy.objection(session, *(yield from reach.of_swing(session, scythe, tile))) is not None


def check_not_exhausting(session: Session, energy: int) -> None:
    if energy and session.game.farmer.energy() <= energy:
        raise Refusal("One more swing would exhaust the farmer.", "Eat or sleep.")


def remove(
    session: Session, thing: Thing, tile: Tile, afford: Callable[[Session, int], None] = check_not_exhausting
) -> Task[bool]:
    """Swing at a tile of the thing, from beside it, until it has gone. `afford` may refuse each swing's energy."""
    kind = tools.required_tool(thing)
    if kind is ToolKind.SCYTHE and not (bag.best_tool(session, kind) and (yield from scythe_is_safe(session))):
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
        yield from hands.swing(session, tile)
    return (yield from _has_gone(session, thing))


def _has_gone(session: Session, thing: Thing) -> Task[bool]:
    now = session.game.things.again(thing)
    if now and now.stump and now.health <= FELLED_HEALTH:
        return (yield from waiting.wait_until(lambda: session.game.things.again(thing) is None, LONGEST_FALL))
    return now is None or (thing.crop is not None and (now.crop is None or not now.crop.dead))

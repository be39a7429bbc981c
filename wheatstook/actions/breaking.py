"""Removing one thing with the right tool, and nothing beside it."""

from collections.abc import Callable

from wheatstook.actions import hands
from wheatstook.actions.session import Session
from wheatstook.model import work
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.things import Kind, Thing

SPARE_SWINGS = 4
SCYTHE_REACH = 2
FELLED_HEALTH = -99
"""A stump that is cut while its trunk is falling stays at this or less until that lands (Tree.performTreeFall)."""
LONGEST_FALL = 180
HARDY_STAGE = 3
"""A younger fruit tree dies of a scythe (FruitTree.performToolAction)."""


def level_of(session: Session, kind: ToolKind | None) -> int:
    tool = hands.best_tool(session, kind) if kind else None
    return tool.level if tool else 0


def scythe_is_safe(session: Session) -> Task[bool]:
    around = Area.around(session.game.farmer.tile(), SCYTHE_REACH)
    trees = yield from session.game.things.scan((Kind.FRUIT_TREE,), around)
    return all(tree.stage >= HARDY_STAGE for tree in trees)


def check_not_exhausting(session: Session, energy: int) -> None:
    if energy and session.game.farmer.energy() <= energy:
        raise Refusal("One more swing would exhaust the farmer.", "Eat or sleep.")


def remove(
    session: Session, thing: Thing, tile: Tile, afford: Callable[[Session, int], None] = check_not_exhausting
) -> Task[bool]:
    """Swing at a tile of the thing, from beside it, until it has gone. `afford` may refuse each swing's energy."""
    kind = work.required_tool(thing)
    if kind is ToolKind.SCYTHE and not (hands.best_tool(session, kind) and (yield from scythe_is_safe(session))):
        kind = None if thing.kind is Kind.GRASS else ToolKind.AXE
    if kind is None:
        return False
    swings = work.hits_required(thing, level_of(session, kind))
    if swings == work.TOO_WEAK:
        return False
    for _ in range(swings + SPARE_SWINGS):
        if (yield from _has_gone(session, thing)):
            return True
        afford(session, work.energy_cost(kind))
        hands.take_tool(session, kind)
        yield from hands.swing(session, tile)
    return (yield from _has_gone(session, thing))


def _has_gone(session: Session, thing: Thing) -> Task[bool]:
    now = session.game.things.again(thing)
    if now and now.stump and now.health <= FELLED_HEALTH:
        return (yield from hands.wait_until(lambda: session.game.things.again(thing) is None, LONGEST_FALL))
    return now is None or (thing.crop is not None and (now.crop is None or not now.crop.dead))

"""Clearing land."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import Field

from wheatstook.actions import breaking, labour
from wheatstook.actions.arguments import MAXIMUM_LIST, Corners
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model import work
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Job, Progress, Started, Task
from wheatstook.model.things import Kind, Thing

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
USUAL: tuple[Clutter, ...] = ("weeds", "stones", "twigs", "dead_crops")


@action(chore=True, destructive=True)
def clear(
    session: Session,
    area: Corners | None = None,
    kinds: Annotated[
        list[Clutter] | None, Field(max_length=MAXIMUM_LIST, description="Default: the first four")
    ] = None,
    location: labour.Workplace = None,
) -> Job:
    """Remove debris and pick up the drops.

    `boulders` includes large stumps and logs. Living crops, chests, machines, fruit trees and tapped trees are spared.
    """
    bounds = yield from labour.go_to_work(session, location, area)
    things = yield from session.game.things.scan(None, bounds)
    clutter = list[Thing]()
    for kind in set(kinds or USUAL):
        clutter += filter(IS_CLUTTER[kind], things)
        yield from session.budget.pause()
    possible = breakable(session, clutter)
    yield Started()
    owners = {tile: thing for thing in possible for tile in thing.area.tiles()}
    remaining, cleared, failed = set(owners), list[Tile](), 0

    def remove(tile: Tile) -> Task[None]:
        nonlocal failed
        remaining.difference_update(owners[tile].area.tiles())
        if (yield from breaking.remove(session, owners[tile], tile, labour.check_energy)):
            cleared.append(tile)
            yield Progress("cleared")
        else:
            failed += 1

    try:
        yield from labour.visit(session, remaining, remove)
    except labour.Spent:
        yield from labour.collect_drops(session, cleared)
        raise
    lying = yield from labour.collect_drops(session, cleared)
    return labour.ending(
        f"Cleared {len(cleared)}." if clutter else "There is nothing to clear.",
        len(cleared),
        out_of_reach=len({owners[tile] for tile in remaining}),
        needing_a_better_tool=len(clutter) - len(possible),
        that_would_not_break=failed,
        on_the_ground=lying,
    )


def breakable(session: Session, things: Iterable[Thing]) -> list[Thing]:
    """Without the clumps that the farmer's tools are too weak for."""
    levels = {kind: breaking.level_of(session, kind) for kind in (ToolKind.AXE, ToolKind.PICKAXE, ToolKind.SCYTHE)}

    def yields(clump: Thing) -> bool:
        tool = work.required_tool(clump)
        return tool is not None and work.hits_required(clump, levels[tool]) != work.TOO_WEAK

    return [thing for thing in things if thing.kind is not Kind.CLUMP or yields(thing)]

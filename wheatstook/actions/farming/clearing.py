"""Clearing land."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import MAXIMUM_LIST, Corners
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Job, Progress, Started, Task
from wheatstook.model.things import Thing
from wheatstook.steps import chores, reserves
from wheatstook.steps.things import IS_CLUTTER, Clutter, breakable, remove

USUAL: tuple[Clutter, ...] = ("weeds", "stones", "twigs", "dead_crops")


@action(chore=True, destructive=True)
def clear(
    session: Session,
    area: Corners | None = None,
    kinds: Annotated[
        list[Clutter] | None, Field(max_length=MAXIMUM_LIST, description="Default: the first four")
    ] = None,
    location: chores.Workplace = None,
) -> Job:
    """Remove debris and pick up the drops.

    `boulders` includes large stumps and logs. Living crops, chests, machines, fruit trees and tapped trees are spared.
    """
    bounds = yield from chores.go_to_work(session, location, area)
    things = yield from session.game.things.scan(None, bounds)
    clutter = list[Thing]()
    for kind in set(kinds or USUAL):
        clutter += filter(IS_CLUTTER[kind], things)
        yield from session.budget.pause()
    possible = breakable(session, clutter)
    yield Started()
    owners = {tile: thing for thing in possible for tile in thing.area.tiles()}
    remaining, cleared, failed = set(owners), list[Tile](), 0

    def clear_one(tile: Tile) -> Task[None]:
        nonlocal failed
        remaining.difference_update(owners[tile].area.tiles())
        if (yield from remove(session, owners[tile], tile, reserves.check_energy)):
            cleared.append(tile)
            yield Progress("cleared")
        else:
            failed += 1

    try:
        yield from chores.visit(session, remaining, clear_one)
    except reserves.Spent:
        yield from chores.collect_drops(session, cleared)
        raise
    lying = yield from chores.collect_drops(session, cleared)
    return chores.ending(
        f"Cleared {len(cleared)}." if clutter else "There is nothing to clear.",
        len(cleared),
        out_of_reach=len({owners[tile] for tile in remaining}),
        needing_a_better_tool=len(clutter) - len(possible),
        that_would_not_break=failed,
        on_the_ground=lying,
    )

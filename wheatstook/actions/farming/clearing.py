"""Clearing land."""

from functools import partial
from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import MAXIMUM_LIST, Corners
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import reserves
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.things import IS_CLUTTER, Clutter, breakable, remove

USUAL: tuple[Clutter, ...] = ("weeds", "stones", "twigs", "dead_crops")


@chore(destructive=True)
def clear(
    work: Chore,
    area: Corners | None = None,
    kinds: Annotated[
        list[Clutter] | None, Field(max_length=MAXIMUM_LIST, description="Default: the first four")
    ] = None,
    location: Farmland = None,
) -> Task[str]:
    """Remove debris and pick up the drops.

    `boulders` includes large stumps and logs. Living crops, chests, machines, fruit trees and tapped trees are spared.
    """
    things = yield from work.survey(location, area)
    clutter = list[Thing]()
    for kind in set(kinds or USUAL):
        clutter += filter(IS_CLUTTER[kind], things)
        yield from work.session.budget.pause()
    possible = breakable(work.session, clutter)
    work.left["needing_a_better_tool"] = len(clutter) - len(possible)
    # A sweep could reach past the area's edge, and never needs to take a tree.
    expendable = (Kind.GRASS,) if area is None and "grass" in (kinds or ()) else ()
    clear_one = partial(remove, afford=reserves.check_energy, expendable=expendable)
    yield from work.work_on(possible, clear_one, "cleared", "that_would_not_break")
    return f"Cleared {work.deeds['cleared']}." if clutter else work.nothing_to_do("There is nothing to clear.")

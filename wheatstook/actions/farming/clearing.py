"""Clearing land."""

from functools import partial
from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import MAXIMUM_LIST, Corners
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import reserves
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.scouting import scout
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
    tests = [IS_CLUTTER[kind] for kind in kinds or USUAL]

    def possible(clutter: list[Thing]) -> list[Thing]:
        kept = breakable(work.session, clutter)
        work.left["needing_a_better_tool"] += len(clutter) - len(kept)
        return kept

    bounds = yield from work.go(location, area)
    found = yield from scout(work.session, bounds, lambda thing: any(test(thing) for test in tests), sift=possible)
    # A sweep could reach past the area's edge, and never needs to take a tree.
    expendable = (Kind.GRASS,) if area is None and "grass" in (kinds or ()) else ()
    clear_one = partial(remove, afford=reserves.check_energy, expendable=expendable)
    yield from work.work_on(found.first, clear_one, "cleared", "that_would_not_break", rest=found.rest)
    if not found.first and not work.left["needing_a_better_tool"]:
        return work.nothing_to_do("There is nothing to clear.")
    return f"Cleared {work.deeds['cleared']}."

"""Picking crops, fruit and forage."""

from wheatstook.engine.arguments import Corners, Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Job, Progress, Started, Task
from wheatstook.steps import chores
from wheatstook.steps.things import pick


@action(chore=True)
def harvest(
    session: Session, area: Corners | None = None, crop: Name | None = None, location: chores.Workplace = None
) -> Job:
    """Harvest ripe crops, fruit trees and bushes."""
    game = session.game
    bounds = yield from chores.go_to_work(session, location, area)
    things = yield from game.things.scan(None, bounds)
    if crop:
        growing = [thing for thing in things if thing.crop or thing.is_harvestable]
        kinds = {thing.names: thing for thing in growing}
        wanted = {
            thing.names for thing in names.find_all(crop, kinds.values(), lambda thing: thing.names, "crop there")
        }
        things = [thing for thing in growing if thing.names in wanted]
    ripe = {thing.tile: thing for thing in things if thing.is_harvestable}
    yield Started()
    remaining, picked, failed = set(ripe), list[Tile](), 0

    def reap(tile: Tile) -> Task[None]:
        nonlocal failed
        if (yield from pick(session, ripe[tile], tile)):
            picked.append(tile)
            yield Progress("harvested")
        else:
            failed += 1

    yield from chores.visit(session, remaining, reap)
    lying = yield from chores.collect_drops(session, picked)
    summary = f"Harvested {len(picked)}." if ripe else "Nothing is ripe."
    return chores.ending(summary, len(picked), out_of_reach=len(remaining), unpicked=failed, on_the_ground=lying)

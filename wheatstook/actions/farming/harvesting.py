"""Picking crops, fruit and forage."""

from wheatstook.engine.arguments import Corners, Name
from wheatstook.model import names
from wheatstook.model.outcome import Task
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.things import pick


@chore()
def harvest(work: Chore, area: Corners | None = None, crop: Name | None = None, location: Farmland = None) -> Task[str]:
    """Harvest ripe crops, fruit trees and bushes."""
    things = yield from work.survey(location, area)
    if crop:
        growing = [thing for thing in things if thing.crop or thing.is_harvestable]
        kinds = {thing.names for thing in growing}
        wanted = names.find_all(crop, sorted(kinds), lambda called: called, "crop there")
        things = [thing for thing in growing if thing.names in wanted]
    ripe = [thing for thing in things if thing.is_harvestable]
    yield from work.work_on(ripe, pick, "harvested", "unpicked")
    return f"Harvested {work.deeds['harvested']}." if ripe else "Nothing is ripe."

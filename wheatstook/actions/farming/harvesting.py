"""Picking crops, fruit and forage."""

from functools import partial

from wheatstook.engine.arguments import Corners, Name
from wheatstook.model import names
from wheatstook.model.outcome import Task
from wheatstook.model.things import Thing, grown_forage
from wheatstook.steps import reserves
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.things import pick


@chore()
def harvest(work: Chore, area: Corners | None = None, crop: Name | None = None, location: Farmland = None) -> Task[str]:
    """Harvest ripe crops, fruit trees and bushes."""
    things = yield from work.survey(location, area)
    ripe = [*(thing for thing in things if thing.is_harvestable), *grown_forage(things)]
    if crop:
        kinds = {_called(thing) for thing in things if thing.crop} | set(map(_called, ripe))
        wanted = names.find_all(crop, sorted(kinds), lambda called: called, "crop there")
        ripe = [thing for thing in ripe if _called(thing) in wanted]
    yield from work.work_on(ripe, partial(pick, afford=reserves.check_energy), "harvested", "unpicked")
    return f"Harvested {work.deeds['harvested']}." if ripe else work.nothing_to_do("Nothing is ripe.")


def _called(thing: Thing) -> tuple[str, ...]:
    """A giant crop also answers to the crop that it grew from."""
    return (*thing.names, thing.held_name) if thing.is_giant_crop and thing.held_name else thing.names

"""Picking crops, fruit and forage."""

from functools import partial

from wheatstook.engine.arguments import Corners, Name
from wheatstook.model import names
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Thing, grown_forage
from wheatstook.steps import reserves
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.scouting import Scouted, scout
from wheatstook.steps.things import pick


@chore()
def harvest(work: Chore, area: Corners | None = None, crop: Name | None = None, location: Farmland = None) -> Task[str]:
    """Harvest ripe crops, fruit trees and bushes."""
    bounds = yield from work.go(location, area)
    if crop:
        things = yield from work.game.things.scan(None, bounds)
        ripe = _ripe(things)
        kinds = {_called(thing) for thing in things if thing.crop} | set(map(_called, ripe))
        wanted = names.find_all(crop, sorted(kinds), lambda called: called, "crop there")
        found = Scouted([thing for thing in ripe if _called(thing) in wanted])
    else:
        found = yield from scout(work.session, bounds, _may_be_ripe, sift=_ripe)
    pick_one = partial(pick, afford=reserves.check_energy)
    yield from work.work_on(found.first, pick_one, "harvested", "unpicked", rest=found.rest)
    return f"Harvested {work.deeds['harvested']}." if found.first else work.nothing_to_do("Nothing is ripe.")


def _may_be_ripe(thing: Thing) -> bool:
    """Forage counts where it lies on soil, so the empty soil is read too."""
    return thing.is_harvestable or thing.kind is Kind.FORAGE or (thing.kind is Kind.SOIL and thing.crop is None)


def _ripe(things: list[Thing]) -> list[Thing]:
    return [*(thing for thing in things if thing.is_harvestable), *grown_forage(things)]


def _called(thing: Thing) -> tuple[str, ...]:
    """A giant crop also answers to the crop that it grew from."""
    return (*thing.names, thing.held_name) if thing.is_giant_crop and thing.held_name else thing.names

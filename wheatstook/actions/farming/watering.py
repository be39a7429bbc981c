"""The watering can."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Corners
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.model.things import PLANTABLE
from wheatstook.navigation import plots, regions
from wheatstook.steps import bag, hands, walking
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.locations import FARM
from wheatstook.steps.travel import travel_to


@chore()
def water(
    work: Chore,
    area: Corners | None = None,
    location: Farmland = None,
    bare: Annotated[bool, Field(description="Unsown soil too")] = False,
) -> Task[str]:
    """Water every dry crop, refilling the can as needed."""
    session, game = work.session, work.game
    soil = yield from work.survey(location, area, PLANTABLE)
    dry = {thing.tile for thing in soil if thing.is_thirsty or (bare and not thing.watered)}
    if not dry:
        return work.nothing_to_do("No crop needs water.")
    bag.take_tool(session, ToolKind.CAN)

    def pour(tile: Tile) -> Task[None]:
        can, standing = bag.take_tool(session, ToolKind.CAN), game.farmer.tile()
        if can.water <= 0:
            yield from refill(work)
            dry.add(tile)
            return
        affordable = int(game.farmer.energy() - session.config.energy_reserve) // 2 - 1
        direction = standing.towards(tile)
        power = plots.best_charge(standing, direction, min(can.level, affordable), dry, exact=False)
        yield from hands.swing(session, tile, power)
        for wetted in tools.tiles_affected(standing, direction, power):
            if wetted == tile or wetted in dry:
                if any(thing.watered for thing in game.things.at(wetted)):
                    dry.discard(wetted)
                    yield Progress("watered")
                elif wetted == tile:
                    work.left["that_stayed_dry"] += 1
                yield from session.budget.pause()

    yield from work.visit(dry, pour, energy=tools.energy_cost(ToolKind.CAN), harmless=True)
    return f"Watered {work.deeds['watered']} crops."


def refill(work: Chore) -> Task[None]:
    """At the nearest water here, or else on the Farm, and come back."""
    session, here = work.session, work.game.world.here()
    if (yield from _refill_here(session)):
        return
    if here != FARM:
        yield from travel_to(session, FARM)
        if (yield from _refill_here(session)):
            yield from work.go(here)
            return
    raise Refusal("The can is empty, and no water is within reach.", "Clear a way to water.", stopped=Stop.WATER)


def _refill_here(session: Session) -> Task[bool]:
    game = session.game
    sources = set((yield from game.walkability.water_sources()))
    for through_litter in (False, True):
        grid = yield from walking.walkable(session, through_litter=through_litter)
        shore = grid.beside(grid.mask(sources))
        yield from session.budget.pause()
        if found := regions.nearest(grid, game.farmer.tile(), shore):
            source = yield from walking.approach_on_foot(
                session, *(tile for tile in found[0].neighbours() if tile in sources)
            )
            bag.take_tool(session, ToolKind.CAN)
            yield from hands.swing(session, source)
            return bag.take_tool(session, ToolKind.CAN).water > 0
    return False

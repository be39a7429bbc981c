"""The watering can."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Corners
from wheatstook.model import tools
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.model.things import PLANTABLE
from wheatstook.navigation import plots
from wheatstook.steps import bag, hands
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.locations import FARM
from wheatstook.steps.scouting import scout
from wheatstook.steps.travel import travel_to
from wheatstook.steps.watering import refill_here


@chore()
def water(
    work: Chore,
    area: Corners | None = None,
    location: Farmland = None,
    bare: Annotated[bool, Field(description="Unsown soil too")] = False,
) -> Task[str]:
    """Water every dry crop, refilling the can as needed."""
    session = work.session
    game = work.game
    bounds = yield from work.go(location, area)
    soil = yield from scout(session, bounds, lambda thing: thing.is_thirsty or (bare and not thing.watered), PLANTABLE)
    dry = {thing.tile for thing in soil.first}
    if not dry:
        return work.nothing_to_do("No crop needs water.")
    bag.take_tool(session, ToolKind.CAN)

    def pour(tile: Tile) -> Task[None]:
        can = bag.take_tool(session, ToolKind.CAN)
        standing = game.farmer.tile()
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

    yield from work.visit(dry, pour, energy=tools.energy_cost(ToolKind.CAN), harmless=True, rest=soil.rest)
    return f"Watered {work.deeds['watered']} crops."


def refill(work: Chore) -> Task[None]:
    """At the nearest water here, or else on the Farm, and come back."""
    session = work.session
    here = work.game.world.here()
    if (yield from refill_here(session)):
        return
    if here != FARM:
        yield from travel_to(session, FARM)
        if (yield from refill_here(session)):
            yield from work.go(here)
            return
    raise Refusal("The can is empty, and no water is within reach.", "Clear a way to water.", stopped=Stop.WATER)

"""The watering can."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Corners
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Job, Progress, Refusal, Started, Task
from wheatstook.model.things import PLANTABLE
from wheatstook.navigation import plots, regions
from wheatstook.steps import bag, chores, hands, reserves, walking
from wheatstook.steps.travel import travel_to


@action(chore=True)
def water(
    session: Session,
    area: Corners | None = None,
    location: chores.Workplace = None,
    bare: Annotated[bool, Field(description="Unsown soil too")] = False,
) -> Job:
    """Water every dry crop, refilling the can as needed."""
    game = session.game
    bounds = yield from chores.go_to_work(session, location, area)
    soil = yield from game.things.scan(PLANTABLE, bounds)
    dry = {thing.tile for thing in soil if thing.is_thirsty or (bare and not thing.watered)}
    if dry:
        bag.take_tool(session, ToolKind.CAN)
    yield Started()
    watered = failed = 0

    def pour(tile: Tile) -> Task[None]:
        nonlocal watered, failed
        reserves.check_energy(session, tools.energy_cost(ToolKind.CAN))
        can, standing = bag.take_tool(session, ToolKind.CAN), game.farmer.tile()
        if can.water <= 0:
            yield from refill(session)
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
                    watered += 1
                    yield Progress("watered")
                elif wetted == tile:
                    failed += 1
                yield from session.budget.pause()

    yield from chores.visit(session, dry, pour)
    summary = f"Watered {watered} crops." if watered or dry or failed else "No crop needs water."
    return chores.ending(summary, watered, out_of_reach=len(dry), that_stayed_dry=failed)


def refill(session: Session) -> Task[None]:
    """At the nearest water here, or else on the Farm, and come back."""
    here = session.game.world.here()
    if (yield from _refill_here(session)):
        return
    if here != chores.FARM:
        yield from travel_to(session, chores.FARM)
        if (yield from _refill_here(session)):
            yield from chores.go_to_work(session, here)
            return
    raise Refusal("The can is empty, and no water is within reach.", "Clear a way to water.", stopped="water")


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

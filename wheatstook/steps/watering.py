"""Filling the watering can."""

from wheatstook.engine.session import Session
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Task
from wheatstook.navigation import regions
from wheatstook.steps import bag, hands, walking


def refill_here(session: Session) -> Task[bool]:
    """At the nearest water of this location. Gives whether the can has water afterwards."""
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

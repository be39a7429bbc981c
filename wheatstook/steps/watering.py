"""Filling the watering can."""

from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Task
from wheatstook.steps import bag, hands, walking
from wheatstook.steps.paths import Paths

WATER_RADII = (8, 16, 24, 32, 48)


def refill_here(session: Session) -> Task[bool]:
    """At the nearest water of this location. Gives whether the can has water afterwards."""
    source = yield from _nearest_water(session)
    if source is None:
        return False
    yield from walking.approach_on_foot(session, source)
    bag.take_tool(session, ToolKind.CAN)
    yield from hands.swing(session, source)
    return bag.take_tool(session, ToolKind.CAN).water > 0


def _nearest_water(session: Session) -> Task[Tile | None]:
    """It looks further and further out, since asking about a whole map takes seconds."""
    paths = Paths(session)
    standing = session.game.farmer.tile()
    for radius in (*WATER_RADII, None):
        area = Area.around(standing, radius) if radius else None
        sources = set((yield from session.game.walkability.water_sources(None, area)))
        if not sources:
            continue
        grid = yield from paths.guess()
        shore = grid.beside(grid.mask(sources)) & grid.rectangle()
        path = yield from paths.shortest(standing, shore)
        if path is None:
            path = yield from paths.through_litter(standing, shore)
        # After a long way round, there may be nearer water further out.
        if path is not None and (radius is None or len(path) <= 2 * radius):
            end = path[-1] if path else standing
            return next(tile for tile in end.neighbours() if tile in sources)
    return None

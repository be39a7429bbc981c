"""Making soil."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Corners, Count
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Progress, Refusal, Started, Task
from wheatstook.model.snapshot import Ground
from wheatstook.model.things import Kind, open_soil
from wheatstook.navigation import charts, plots
from wheatstook.steps import bag, hands, waiting
from wheatstook.steps.chores import Chore, Farmland, chore
from wheatstook.steps.paths import Paths


@chore()
def till(
    work: Chore,
    area: Corners | None = None,
    count: Annotated[Count | None, Field(description="Empty soil tiles wanted")] = None,
    location: Farmland = None,
) -> Task[str]:
    """Hoe the free tiles of an area. With only a count, it picks a plot; with neither, the whole farm.

    Empty soil that is already there counts towards `count`, and a new plot adjoins the existing field.
    """
    session = work.session
    game = work.game
    bounds = yield from work.go(location, area)
    bag.take_tool(session, ToolKind.HOE)
    yield Started()
    things = yield from game.things.scan(None, bounds)
    soil = [thing for thing in things if thing.kind is Kind.SOIL]
    taken = {thing.tile for thing in things}
    yield from session.budget.pause()
    missing = empty = 0
    if count is not None:
        empty = sum(thing.crop is None and not policy.is_protected(session, thing.area) for thing in open_soil(things))
        wanted = max(0, count - empty)
        free = yield from _choose_plot(session, bounds, taken, [thing.tile for thing in soil], wanted)
        occupied: set[Tile] = set()
        missing = wanted - len(free)
    else:
        free, occupied = yield from _tillable(session, bounds, taken)
        occupied -= {thing.tile for thing in soil}
        if not (free or soil or occupied):
            raise Refusal(work.nothing_to_do("No tile there can be tilled."), "Choose farmland.")

    def hoe(tile: Tile) -> Task[None]:
        # A hoe also knocks down objects, so it strikes only where there is still nothing.
        if game.things.at(tile):
            occupied.add(tile)
            return
        level = bag.take_tool(session, ToolKind.HOE).level
        standing = game.farmer.tile()
        power = plots.best_charge(standing, standing.towards(tile), level, free, exact=True)
        yield from hands.swing(session, tile, power)
        for struck in tools.tiles_affected(standing, standing.towards(tile), power):
            free.discard(struck)
            if any(thing.kind is Kind.SOIL for thing in game.things.at(struck)):
                yield Progress("tilled")
            else:
                work.left["that_would_not_till"] += 1
            yield from session.budget.pause()

    if count is not None and free:
        columns = [tile.x for tile in free]
        rows = [tile.y for tile in free]
        work.facts["area"] = {"x1": min(columns), "y1": min(rows), "x2": max(columns), "y2": max(rows)}
    yield from work.visit(free, hoe, energy=tools.energy_cost(ToolKind.HOE))
    work.found_done = len(soil)
    work.left.update(occupied=len(occupied) if area else 0, for_want_of_free_ground=missing)
    already = f" {empty} were empty soil already, and count too." if empty else ""
    summary = f"Tilled {work.deeds['tilled']} tiles.{already}"
    return summary if work.deeds["tilled"] else work.nothing_to_do(summary)


def _tillable(session: Session, bounds: Area, taken: set[Tile]) -> Task[tuple[set[Tile], set[Tile]]]:
    """The diggable tiles that are free, and those with a thing on them."""
    ground = yield from session.game.walkability.ground(bounds)
    free: set[Tile] = set()
    occupied: set[Tile] = set()
    diggable = Ground.DIGGABLE.value
    blocked = Ground.BLOCKED.value
    for tile, flags in zip(bounds.tiles(), ground, strict=True):
        if flags & diggable and tile in taken:
            occupied.add(tile)
        elif flags & diggable and not flags & blocked:
            free.add(tile)
        if tile.x == bounds.left:
            yield from session.budget.pause()
    return free, occupied


def _choose_plot(session: Session, bounds: Area, taken: set[Tile], soil: list[Tile], wanted: int) -> Task[set[Tile]]:
    """Grow squares outwards from the middle of the field, or from the nearest free tile."""
    paths = Paths(session)
    standing = session.game.farmer.tile()
    grid = yield from paths.guess(through_litter=True)
    region = yield from waiting.paced(session, charts.reachable(grid, grid.mask([standing])))
    candidates = region & grid.rectangle(bounds) & ~grid.mask(taken)
    for area in policy.protected_areas(session):
        candidates &= ~grid.rectangle(area)

    def nearest_free(centre: Tile, count: int, *, in_squares: bool) -> Task[list[Tile]]:
        """The game is asked about a ring at a time, since the whole farm would take seconds."""
        found: list[Tile] = []
        unseen = candidates
        radius = 0
        ring = grid.mask([centre])
        while unseen and len(found) < count:
            if tiles := grid.tiles(ring & unseen):
                found += yield from waiting.paced(session, session.game.walkability.tillable_among(tiles))
            unseen = unseen & ~ring
            radius = radius + 1
            ring = grid.rectangle(Area.around(centre, radius)) if in_squares else ring | grid.beside(ring) & on_map
            yield from session.budget.pause()
        return found[:count]

    on_map = grid.rectangle()
    if not grid.holds(standing):
        return set()
    yield from session.budget.pause()
    centres = [sorted(soil)[len(soil) // 2]] if soil else (yield from nearest_free(standing, 1, in_squares=False))
    return set((yield from nearest_free(centres[0], wanted, in_squares=True))) if centres else set()

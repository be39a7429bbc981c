"""What shuts a way that no walk cuts through by itself: boulders, logs, trees, barrels and what lies on the floor."""

from collections.abc import Callable, Collection

from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Sliced, Task
from wheatstook.model.things import Kind, Thing
from wheatstook.navigation import clearings
from wheatstook.navigation.grid import Grid
from wheatstook.steps import things, waiting
from wheatstook.steps.paths import draw_chart

KINDS = (Kind.CLUMP, Kind.TREE, Kind.FORAGE, Kind.CRAFTED)


def is_barrel(thing: Thing) -> bool:
    return thing.class_name == "BreakableContainer"


def obstacles_in(session: Session, location: str | None = None) -> Task[list[Thing]]:
    """Those that nobody built or planted for a crop."""
    found = yield from session.game.things.scan(KINDS, name=location)
    is_wild = (thing for thing in found if thing.kind is not Kind.CRAFTED or is_barrel(thing))
    return [thing for thing in is_wild if not (thing.passable or thing.tapped or thing.is_giant_crop)]


def first_in_the_way(
    session: Session,
    start: Tile,
    targets: Collection[Tile],
    location: str | None = None,
    can_remove: Callable[[Thing], bool] = lambda _: True,
) -> Task[Thing | None]:
    """On the way to beside a target that has the fewest obstacles. None if that way has none, or there is no way."""
    removable = filter(can_remove, (yield from obstacles_in(session, location)))
    owners = {tile: thing for thing in removable for tile in thing.area.tiles()}
    if not owners:
        return None
    chart = yield from draw_chart(session, location or session.game.world.here(), through_litter=True, opened=owners)
    if not chart.grid.holds(start):
        return None
    sides = chart.grid.mask(side for tile in targets for side in tile.neighbours())
    costly = chart.grid.mask(owners)

    def search(grid: Grid, start: Tile, goals: int) -> Sliced[list[Tile] | None]:
        return clearings.search(grid, costly, start, goals)

    path = yield from waiting.paced(session, chart.path(start, sides, search=search))
    return next((owners[tile] for tile in path or () if tile in owners), None)


def remedy(session: Session, obstacle: Thing, location: str) -> str:
    """A hint that says how to be rid of it."""
    if obstacle.kind is Kind.FORAGE:
        return f"gather(item={obstacle.label!r}, location={location!r}) picks it up."
    if is_barrel(obstacle):
        return "Face it and attack three times."
    if not things.breakable(session, [obstacle]):
        rule = tools.CLUMPS.get(obstacle.id)
        return f"It takes a {tools.LEVEL_NAMES[rule.level]} {rule.tool}." if rule else "No tool moves it."
    kind, (x, y) = "trees" if obstacle.kind is Kind.TREE else "boulders", obstacle.tile
    area = {"x1": x, "y1": y, "x2": x, "y2": y}
    return f"clear(location={location!r}, area={area}, kinds=[{kind!r}]) removes it. Then call this again."

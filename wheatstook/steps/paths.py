"""Finding a way within one location, while asking the game about few of its tiles."""

from collections.abc import Collection, Iterable
from functools import partial

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Sliced, Task
from wheatstook.navigation import charts, clearings, regions
from wheatstook.navigation.charts import Chart, Path
from wheatstook.navigation.corridors import corridor
from wheatstook.navigation.grid import Grid
from wheatstook.steps import waiting

SPARE_STEPS = 12
"""A walk is first sought among the tiles that allow so many steps of detour, and half its own length more."""
Goals = Collection[Tile] | int
"""Tiles, or for thousands their mask in the grid that `guess` gives."""


class Paths:
    """For one moment's planning: it keeps what it has learnt. `name` is a location's, by default the current one.

    Paths lead through gates, and clear of the tiles that would warp the farmer or ask about bed. They lack their
    start, and are None where there is no way. `closed` and `opened` overrule the game.
    """

    def __init__(self, session: Session, name: str | None = None) -> None:
        self._session = session
        self._name = name or session.game.world.here()
        self._charts: dict[Area | None, Chart] = {}
        self._litter: int | None = None

    def shortest(
        self, start: Tile, goals: Goals, *, closed: Collection[Tile] = (), opened: Collection[Tile] = ()
    ) -> Task[Path | None]:
        """To whichever goal takes the fewest steps."""
        if not isinstance(goals, int) and goals and None not in self._charts:
            fewest = min(map(start.distance, goals))
            path = yield from self.within(
                fewest + fewest // 2 + SPARE_STEPS, start, goals, closed=closed, opened=opened
            )
            if path is not None:
                return path
        return (yield from self._search(None, start, goals, closed, opened))

    def within(
        self,
        steps: int,
        start: Tile,
        goals: Collection[Tile],
        *,
        closed: Collection[Tile] = (),
        opened: Collection[Tile] = (),
    ) -> Task[Path | None]:
        """As `shortest`, if it takes no more steps than this. Only the tiles that such a walk could cross are read."""
        if (area := corridor(start, goals, steps)) is None:
            return None
        path = yield from self._search(area, start, goals, closed, opened)
        return path if path is not None and len(path) <= steps else None

    def through_litter(
        self, start: Tile, goals: Goals, *, closed: Collection[Tile] = (), opened: Collection[Tile] = ()
    ) -> Task[Path | None]:
        """The cheapest way when weeds, twigs and stones may be cut, unless they are protected."""
        litter = yield from self._cuttable()

        def search(grid: Grid, start: Tile, goals: int) -> Sliced[Path | None]:
            return clearings.search(grid, litter, start, goals)

        return (yield from self._search(None, start, goals, closed, opened, litter, search))

    def any_way(self, start: Tile, goals: Goals, *, opened: Collection[Tile] = ()) -> Task[Path | None]:
        """The shortest if litter cost nothing, for telling whether the farmer can get there at all."""
        return (yield from self._search(None, start, goals, (), opened, (yield from self._cuttable())))

    def for_rider(self, start: Tile, goals: Collection[Tile], *, closed: Collection[Tile] = ()) -> Task[Path | None]:
        """A horse is a tile and a half wide, so it needs room to the left and the right."""
        chart = yield from self._chart(None)
        game = self._session.game
        if not chart.grid.holds(start):
            return None
        gates = yield from game.walkability.gates(self._name)
        posts = [gate for gate in gates if not game.walkability.is_open(gate)]
        while True:
            solid = chart.grid.changed(closed=posts, opened=_traps(self._session, self._name))
            grid = chart.grid.changed(closed=closed).with_room_beside(solid)
            path = yield from waiting.paced(self._session, charts.shortest(grid, start, grid.mask(goals)))
            lane = grid.mask(path or ())
            if not (yield from waiting.paced(self._session, chart.check(lane | lane << 1 | lane >> 1))):
                return path

    def nearest_reachable(self, start: Tile, goal: Tile) -> Task[Tile]:
        """The tile closest to a goal that the farmer can walk to, from a start on the map."""
        chart = yield from self._chart(None)
        while True:
            region = yield from waiting.paced(self._session, charts.reachable(chart.grid, chart.grid.mask([start])))
            closest = regions.Region(chart.grid, region).closest_to(goal)
            if (yield from self._search(None, start, [closest], (), ())) is not None:
                return closest

    def guess(self, *, through_litter: bool = False) -> Task[Grid]:
        """The whole map, unconfirmed. It may be open under a building, or where the game adds an obstacle by code."""
        litter = (yield from self._cuttable()) if through_litter else 0
        grid = (yield from self._chart(None)).grid
        return grid.open_at(grid.bits | litter)

    def _search(
        self,
        area: Area | None,
        start: Tile,
        goals: Goals,
        closed: Iterable[Tile],
        opened: Iterable[Tile],
        litter: int = 0,
        search: charts.Search | None = None,
    ) -> Task[Path | None]:
        chart = yield from self._chart(area)
        if not chart.grid.holds(start):
            return None
        mask = chart.grid.mask
        wanted = goals if isinstance(goals, int) else mask(goals)
        found = chart.path(start, wanted, closed=mask(closed), opened=mask(opened) | litter, search=search)
        return (yield from waiting.paced(self._session, found))

    def _chart(self, area: Area | None) -> Task[Chart]:
        """Of the whole map, or of an area that is closed all round."""
        if area not in self._charts:
            # A search that fails nearby is made again on the whole map, so it need not prove that there is no way.
            self._charts[area] = yield from draw_chart(self._session, self._name, area, trusts_walls=area is not None)
            yield from self._session.budget.pause()
        return self._charts[area]

    def _cuttable(self) -> Task[int]:
        if self._litter is None:
            self._litter = yield from cuttable(self._session, self._name)
        return self._litter


def draw_chart(
    session: Session,
    name: str,
    area: Area | None = None,
    *,
    through_litter: bool = False,
    opened: Collection[Tile] = (),
    trusts_walls: bool = False,
) -> Task[Chart]:
    """A guess at `walking.walkable`, to be confirmed where it matters. `opened` overrules the game.

    With `trusts_walls`, the game is never asked about a tile that the guess closes.
    """
    walkability = session.game.walkability
    grid = yield from walkability.guess(name, area)
    passable = grid.mask([*opened, *(yield from walkability.gates(name, area))])
    if through_litter:
        passable |= yield from cuttable(session, name, area)
    yield from session.budget.pause()
    traps = grid.mask(_traps(session, name))
    certain = traps | passable | (~grid.bits if trusts_walls else 0)
    return Chart(grid.open_at(grid.bits & ~traps | passable), partial(walkability.plain_among, name), certain)


def _traps(session: Session, name: str) -> list[Tile]:
    game = session.game
    return [*game.walkability.pitfalls(name), *(warp.tile for warp in game.surroundings.warps(name))]


def cuttable(session: Session, name: str | None, area: Area | None = None) -> Task[int]:
    """The litter that is not protected, as a mask: at least that in an area, or else all."""
    grid = yield from session.game.walkability.litter(name, area)
    litter = grid.bits
    for protected in policy.protected_areas(session, name):
        litter &= ~grid.rectangle(protected)
    return litter

"""What is joined to what, and what an obstacle would part, judged from as little of the map as settles it.

Only a window of the map is read. A path inside it proves that two tiles are joined. They are parted if there is no path
even when all that lies outside is taken for open. Otherwise the window widens. So each answer holds for the whole map.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Sliced
from wheatstook.navigation import charts, regions
from wheatstook.navigation.charts import Chart

FIRST_ROOM = 6
"""Tiles between those in question and the edge of the first window."""
Part = list[Tile]
"""Open tiles beside an obstacle that stay joined to each other."""


class Ways:
    """For one moment's questions: it keeps what it has learnt. A start need not be open itself."""

    _chart: Chart
    _inside: int
    """The window, as a mask."""
    _outside: int

    def __init__(self, chart_of: Callable[[Area], Sliced[Chart]]) -> None:
        """`chart_of` gives a chart of the whole map, whose guess matters only within the area."""
        self._chart_of = chart_of
        self._window: Area | None = None
        self._room = FIRST_ROOM
        self._out_of_reach = defaultdict[Tile, int](int)

    def are_open(self, tiles: Collection[Tile]) -> Sliced[bool]:
        yield from self._take_in(tiles)
        yield from self._chart.check(self._chart.grid.mask(tiles))
        return all(map(self._chart.grid.is_open, tiles))

    def joins(self, start: Tile, goals: Collection[Tile], closed: Collection[Tile] = ()) -> Sliced[bool]:
        """Whether a walk leads to any of the goals, if the `closed` tiles are blocked."""
        if not goals:
            return False
        nearest = min(goals, key=start.distance)
        yield from self._take_in([start] if self._window else [start, nearest])
        grid = self._chart.grid
        wanted = grid.mask(goals) & ~self._out_of_reach[start]
        if not wanted or not grid.holds(start):
            return False
        blocked = grid.mask(closed)
        while (is_joined := (yield from self._settle(start, wanted, blocked))) is None:
            yield from self._widen([nearest])
        return is_joined

    def parts(self, blocked: Collection[Tile]) -> Sliced[list[Part]]:
        """The open tiles beside these, grouped by what stays joined. With one group, blocking them parts nothing."""
        if not blocked:
            return []
        yield from self._take_in(_corners(Area.holding(blocked).grown(1)))
        grid = self._chart.grid
        obstacle = grid.mask(blocked)
        ring = grid.around(obstacle) & ~obstacle
        yield from self._chart.check(ring)
        parts: list[Part] = []
        for arc in regions.regions(grid.open_at(self._chart.grid.bits & ring)):
            if sides := grid.tiles(arc.mask & grid.beside(obstacle)):
                for part in parts:
                    if (yield from self.joins(sides[0], part, blocked)):
                        part += sides
                        break
                else:
                    parts.append(sides)
            yield
        return parts

    def cut_off(self, start: Tile, blocked: Collection[Tile]) -> Sliced[list[Part]]:
        """The parts that a walk from the start gets to now, and would not once these tiles are blocked."""
        parts = yield from self.parts(blocked)
        lost = []
        for part in parts if len(parts) > 1 else ():
            if not (yield from self.joins(start, part, blocked)) and (yield from self.joins(start, part)):
                lost.append(part)
        return lost

    def parts_reached(self, start: Tile, parts: list[Part]) -> Sliced[list[Part]]:
        """Those that a walk gets to while nothing is blocked."""
        reached = []
        for part in parts:
            if (yield from self.joins(start, part)):
                reached.append(part)
        return reached

    def largest(self, parts: list[Part], blocked: Collection[Tile]) -> Sliced[Part]:
        """The part with the most room behind it. Unlike the other answers, that room is counted on the guess."""
        while True:
            grid = self._chart.grid
            grid = grid.open_at(grid.bits & self._inside & ~grid.mask(blocked))
            rooms = []
            for part in parts:
                rooms.append((yield from charts.reachable(grid, grid.mask(part))))
            most = max(rooms, key=int.bit_count)
            if not any(grid.beside(room) & self._outside for room in rooms if room != most):
                return parts[rooms.index(most)]
            yield from self._widen([])

    def _settle(self, start: Tile, goals: int, closed: int) -> Sliced[bool | None]:
        """None if it depends on what lies outside the window."""
        chart = self._chart
        near = goals & self._inside
        if near and (yield from chart.path(start, near, closed=closed | self._outside)) is not None:
            return True
        rim = chart.grid.around(self._inside) & self._outside
        goals = goals if goals == near else near | rim
        barred = closed & self._inside | self._outside & ~rim
        if rim and (yield from chart.path(start, goals, closed=barred, opened=rim)) is not None:
            return None
        if not closed:
            # Many tiles of one sealed field may be asked about in turn.
            grid = chart.grid.open_at(chart.grid.bits & self._inside)
            self._out_of_reach[start] |= yield from charts.reachable(grid, near & grid.bits)
        return False

    def _take_in(self, tiles: Collection[Tile]) -> Sliced[None]:
        if self._window is None or not all(map(self._window.holds, tiles)):
            yield from self._widen(tiles)

    def _widen(self, tiles: Collection[Tile]) -> Sliced[None]:
        earlier = _corners(self._window) if self._window else []
        self._window = Area.holding([*tiles, *earlier]).grown(self._room)
        self._room *= 2
        self._chart = yield from self._chart_of(self._window)
        self._inside = self._chart.grid.rectangle(self._window)
        self._outside = self._chart.grid.rectangle() & ~self._inside


def walls_in(ways: Ways, standing: Tile, tile: Tile, trellises: Collection[Tile]) -> Sliced[bool]:
    """Whether an obstacle on this tile would cut the farmer off from any other tile, or from a trellis beside it."""
    if (yield from ways.cut_off(standing, [tile])):
        return True
    for neighbour in tile.neighbours():
        if neighbour in trellises and not (yield from ways.joins(standing, neighbour.neighbours(), [tile])):
            return True
    return False


def landmarks_parted(
    ways: Ways, standing: Tile, blocked: Collection[Tile], landmarks: Mapping[str, list[Tile]]
) -> Sliced[list[str]]:
    """Of the landmarks within reach, those that blocking these tiles would part from the most of the others.

    Each landmark is given as the tiles from which it is used.
    """
    parts = yield from ways.parts(blocked)
    at_risk = [name for name, tiles in landmarks.items() if any(tile in blocked for tile in tiles)]
    if len(parts) <= 1 and not at_risk:
        return []
    if not (yield from ways.joins(standing, blocked)):
        return []
    anywhere = [tile for tiles in landmarks.values() for tile in tiles]
    with_landmarks = []
    for part in (yield from ways.parts_reached(standing, parts)):
        if (yield from ways.joins(part[0], anywhere, blocked)):
            with_landmarks.append(part)
    within_reach = []
    for name in landmarks if len(with_landmarks) > 1 else at_risk:
        if (yield from ways.joins(standing, landmarks[name])):
            within_reach.append(name)
    fewest = within_reach
    for part in with_landmarks:
        lost = []
        for name in within_reach:
            if not (yield from ways.joins(part[0], landmarks[name], blocked)):
                lost.append(name)
        fewest = min(fewest, lost, key=len)
    return fewest


def landmarks_beyond(
    ways: Ways, old_start: Tile, start: Tile, blocked: Collection[Tile], landmarks: Mapping[str, list[Tile]]
) -> Sliced[list[str]]:
    """Landmarks that no walk from the start gets to once these tiles are blocked.

    It gives all such that are within reach of the old start now, and may give others.
    """
    keeps_the_rest = old_start not in blocked and (yield from ways.joins(old_start, [start], blocked))
    anywhere = [tile for tiles in landmarks.values() for tile in tiles]
    for part in (yield from ways.cut_off(old_start, blocked)):
        keeps_the_rest = keeps_the_rest and not (yield from ways.joins(part[0], anywhere, blocked))
    lost = []
    for name, tiles in landmarks.items():
        is_at_risk = not keeps_the_rest or any(tile in blocked for tile in tiles)
        if is_at_risk and not (yield from ways.joins(start, tiles, blocked)):
            lost.append(name)
    return lost


def _corners(area: Area) -> list[Tile]:
    return [Tile(area.left, area.top), Tile(area.right, area.bottom)]

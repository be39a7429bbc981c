"""Routes between locations.

Reading a location's grid costs far more than reading its exits. So the search guesses each walk from the distance as
the crow flies, measures only the walks of its best route, and searches again until that route holds no guess.
"""

import heapq
import itertools
import math
from collections.abc import Collection, Generator, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from wheatstook.model.clock import TICKS_PER_MINUTE, to_minutes
from wheatstook.model.geometry import Tile
from wheatstook.model.passages import Lock, Passage
from wheatstook.navigation.dead_ends import comes_out_beside
from wheatstook.navigation.grid import Grid
from wheatstook.navigation.regions import waves

Value = TypeVar("Value")
Sliced: TypeAlias = Generator[None, None, Value]
"""Work that yields wherever it may be paused."""

STEPS_PER_MINUTE = TICKS_PER_MINUTE / 13
"""Running crosses a tile in about 13 ticks, turns included."""
STEPS_PER_WARP = 8
DETOUR = 1.4
"""How much longer than the Manhattan distance an unmeasured walk is taken to be."""
POCKET_STEPS = 200
"""How far to go round so as to arrive in a location's main part, rather than in a corner that is cut off."""
FARE_STEPS = 10_000
"""More than any walk, so that a fare is paid only where no free way is open."""
SHUT_STEPS = 1_000_000
WAITING_WEIGHT = 0.5
"""Standing at a door must cost less than walking, or every detour that ends by opening time would be as good."""
CLOSING_SOON = 120
WAVES_PER_SLICE = 32
SAME_PLACE = 4
"""Steps within which two arrivals, such as the lanes of one road, share a measurement."""


class Atlas(Protocol):
    def passages(self, location: str) -> Sliced[Sequence[Passage]]:
        """The ways out, each to a location that exists."""

    def grid(self, location: str) -> Sliced[Grid | None]:
        """Where the farmer can get to without leaving, or None to go on guessing."""


class Spot(NamedTuple):
    location: str
    tile: Tile


class Leg(NamedTuple):
    """A walk within one location, and the passage that ends it."""

    start: Spot
    passage: Passage
    reached: int
    """When the farmer gets to the passage, in minutes since midnight."""

    @property
    def is_shut(self) -> bool:
        lock = self.passage.lock
        return lock.reason is not None or self.reached >= to_minutes(lock.closes)

    @property
    def wait(self) -> int:
        """Minutes at the door before it opens."""
        return max(0, to_minutes(self.passage.lock.opens) - self.reached)


class Route(NamedTuple):
    legs: tuple[Leg, ...]
    end: Spot
    """Where the farmer enters the last location."""
    minutes: int

    @property
    def shut(self) -> Leg | None:
        """A route leads through a shut door only when there is no other, so that the door can be named."""
        return next((leg for leg in self.legs if leg.is_shut), None)


class _Survey(NamedTuple):
    steps: dict[Tile, int]
    """To the side of each passage or goal that can be reached."""
    is_pocket: bool
    sides: Collection[Tile] = ()
    """Those sides themselves."""
    beside: Collection[Tile] = ()
    """The other starts for which it holds, near enough."""


@dataclass
class Planner:
    atlas: Atlas
    location: str
    near: Tile | None = None
    """A tile of the location to end on or beside."""
    avoid: Collection[Spot] = ()
    """Passages that have turned out not to work."""
    _surveys: dict[Spot, _Survey | None] = field(default_factory=dict)
    _is_sealed: bool | None = None

    def plan(self, start: Spot, time: int) -> Sliced[Route | None]:
        """The quickest route for a farmer who sets out at this time, or None."""
        while route := (yield from self.guess(start, time)):
            spots = [*(leg.start for leg in route.legs), route.end]
            guessed = [spot for spot in spots if spot not in self._surveys]
            if not guessed:
                return route
            for spot in guessed:
                self._surveys[spot] = survey = yield from self._survey(spot)
                for tile in survey.beside if survey else ():
                    self._surveys.setdefault(Spot(spot.location, tile), survey)
        return None

    def guess(self, start: Spot, time: int) -> Sliced[Route | None]:
        """The same from the exits alone, with whatever walks have been measured so far."""
        now = to_minutes(time)
        order = itertools.count()
        # Each entry is the cost, a tie-breaker, the steps' worth of time taken, and the way there.
        frontier: list[tuple[float, int, float, Spot, tuple[Leg, ...], bool]] = [(0, next(order), 0, start, (), False)]
        settled: dict[str, set[Tile]] = {}
        cheapest: dict[tuple[str, Tile], float] = {(start.location, start.tile): 0}
        while frontier:
            cost, _, taken, spot, legs, arrived = heapq.heappop(frontier)
            if arrived:
                return Route(legs, spot, math.ceil(taken / STEPS_PER_MINUTE))
            if cost > cheapest[spot]:
                continue
            if spot.location == self.location:
                steps = self._steps(spot, self.near) if self.near else 0
                survey = self._surveys.get(spot)
                pocket = POCKET_STEPS if legs and not self.near and survey and survey.is_pocket else 0
                if steps is not None:
                    heapq.heappush(frontier, (cost + steps + pocket, next(order), taken + steps, spot, legs, True))
                    if not pocket and not self.near:
                        continue
            if self._is_another_lane(spot, settled.setdefault(spot.location, set())):
                continue
            settled[spot.location].add(spot.tile)
            for passage in (yield from self.atlas.passages(spot.location)):
                steps = self._steps(spot, passage.tile)
                to_beat = cheapest.get((passage.target, passage.arrival), math.inf)
                if steps is None or cost + steps + STEPS_PER_WARP >= to_beat:
                    continue
                if (spot.location, passage.tile) in self.avoid or (legs and self._only_leads_back(legs[-1], passage)):
                    continue
                leg = Leg(spot, passage, now + int((taken + steps) / STEPS_PER_MINUTE))
                steps += STEPS_PER_WARP + passage.minutes * STEPS_PER_MINUTE
                waiting = leg.wait * STEPS_PER_MINUTE
                dearer = cost + steps + waiting * WAITING_WEIGHT
                if passage.fare:
                    dearer += FARE_STEPS + passage.fare
                if leg.is_shut:
                    is_last_door = passage.target == self.location and (yield from self._has_no_way_in(now))
                    dearer += STEPS_PER_WARP if is_last_door else SHUT_STEPS
                if dearer < to_beat:
                    beyond = Spot(passage.target, passage.arrival)
                    cheapest[beyond] = dearer
                    entry = (dearer, next(order), taken + steps + waiting, beyond, (*legs, leg), False)
                    heapq.heappush(frontier, entry)
            yield
        return None

    def _is_another_lane(self, spot: Spot, settled: Iterable[Tile]) -> bool:
        """Whether a cheaper arrival close by has been followed up, from which the walks are known no differently."""
        survey = self._surveys.get(spot)
        near = (tile for tile in settled if tile.distance(spot.tile) <= SAME_PLACE)
        return any(self._surveys.get(Spot(spot.location, tile)) is survey for tile in near)

    def _only_leads_back(self, last: Leg, passage: Passage) -> bool:
        """Whether it comes out beside the way in, on a tile that can be walked to anyway."""
        if not comes_out_beside(passage, last.start.location, last.passage):
            return False
        survey = self._surveys.get(last.start)
        return survey is None or passage.arrival in survey.sides

    def _has_no_way_in(self, now: int) -> Sliced[bool]:
        """Whether the destination's neighbours offer no lasting one, so that reading every map would be in vain."""
        if self._is_sealed is None:
            locks: list[Lock] = []
            for neighbour in {passage.target for passage in (yield from self.atlas.passages(self.location))}:
                ways = yield from self.atlas.passages(neighbour)
                # A back room that leads nowhere else is no way in.
                if any(each.target != self.location for each in ways):
                    locks += [each.lock for each in ways if each.target == self.location]
            closing = now + CLOSING_SOON
            self._is_sealed = bool(locks) and all(lock.reason or to_minutes(lock.closes) <= closing for lock in locks)
        return self._is_sealed

    def _steps(self, spot: Spot, tile: Tile) -> float | None:
        survey = self._surveys.get(spot)
        return survey.steps.get(tile) if survey else spot.tile.distance(tile) * DETOUR

    def _survey(self, spot: Spot) -> Sliced[_Survey | None]:
        grid = yield from self.atlas.grid(spot.location)
        if grid is None:
            return None
        tiles = [passage.tile for passage in (yield from self.atlas.passages(spot.location))]
        if self.near and spot.location == self.location:
            tiles.append(self.near)
        return (yield from _measure(grid, spot.tile, tiles))


def _measure(grid: Grid, start: Tile, tiles: Iterable[Tile]) -> Sliced[_Survey]:
    # The game moves an arrival on the east edge one tile in (Game1.performWarpFarmer).
    start = Tile(min(start.x, grid.width - 1), start.y)
    if not grid.holds(start):
        return _Survey({}, True)
    served: dict[Tile, list[Tile]] = {}
    for tile in tiles:
        for side in (tile, *tile.neighbours()):
            served.setdefault(side, []).append(tile)
    sides = grid.mask(served)
    steps: dict[Tile, int] = {}
    region = 0
    beside: list[Tile] = []
    reached: set[Tile] = set()
    for distance, wave in enumerate(waves(grid, start)):
        region |= wave
        if distance == SAME_PLACE and grid.is_open(start):
            beside = grid.tiles(region)
        for side in grid.tiles(met) if (met := wave & sides) else ():
            reached.add(side)
            for tile in served[side]:
                steps.setdefault(tile, distance)
        if distance % WAVES_PER_SLICE == WAVES_PER_SLICE - 1:
            yield
    return _Survey(steps, region.bit_count() * 3 < grid.bits.bit_count(), reached, beside)

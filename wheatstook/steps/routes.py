"""Planning a route between locations as they stand now, and saying why there is none."""

import math
from collections.abc import Collection, Sequence
from functools import partial
from typing import cast

from wheatstook.engine import policy
from wheatstook.engine.session import Feature, Session
from wheatstook.executor.ticket import Ticket
from wheatstook.model.clock import spoken, to_time
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.passages import Passage, Vehicle
from wheatstook.navigation import routes
from wheatstook.navigation.dead_ends import is_dead_end
from wheatstook.navigation.grid import Grid
from wheatstook.navigation.routes import Planner, Route, Sliced, Spot
from wheatstook.steps import obstacles, waiting, walking
from wheatstook.steps.paths import Paths

MAXIMUM_WRONG_GUESSES = 5
SHORT_WAIT = 20
"""Minutes that the farmer will stand at a door without being told to."""
UNKNOWN_WAY_HOME = 120
FRESH_TICKS = 10
STRANDED_HINT = (
    "Use a warp totem or the Return Scepter, or ask the player. Otherwise wait: at 2:00 AM the farmer passes out,"
    " and wakes at home."
)


class NoRoute(Refusal):
    """No way leads there, or none that is open."""


class NotOpenYet(NoRoute):
    """A door on the way opens later today."""


class LastPlan(Feature):
    """A job often plans a route to check it, and at once again to set out."""

    _question: tuple[object, ...] = ()
    _job: Ticket | None = None
    _tick = 0
    _route: Route | None = None
    _paths: Paths | None = None

    def note(self, question: tuple[object, ...], route: Route, paths: Paths | None) -> None:
        """A question begins with where the farmer stands, and `paths` is of that location."""
        self._question = question
        self._job = self.session.jobs.current
        self._tick = self.session.budget.ticks
        self._route = route
        self._paths = paths

    def answer_to(self, question: tuple[object, ...]) -> Route | None:
        return self._route if self._is_fresh() and question == self._question else None

    def take_paths(self) -> Paths:
        """What that plan learnt of this location, if the farmer has not moved since. Only the first walk may use it."""
        paths = self._paths if self._is_fresh() and self._question[0] == _standing(self.session) else None
        self._paths = None
        return paths or Paths(self.session)

    def _is_fresh(self) -> bool:
        is_same_job = self._job is not None and self._job is self.session.jobs.current
        return is_same_job and self.session.budget.ticks - self._tick <= FRESH_TICKS


def _standing(session: Session) -> Spot:
    return Spot(session.game.world.here(), session.game.farmer.tile())


class LiveAtlas:
    """The game's locations, each read at most once. A festival is entered only if its site is the `goal`.

    Unless it is `thorough`, its grids are guesses, and a route over them must be confirmed. It then also leaves out
    the doors to known dead ends, other than the way to its `destination` or to where the farmer is.
    """

    def __init__(
        self,
        session: Session,
        passages: dict[str, list[Passage]],
        destination: str,
        goal: str | None,
        *,
        thorough: bool,
    ) -> None:
        self._session = session
        self._goal = goal
        self._diversions = session.game.passages.diversions()
        self._thorough = thorough
        self._passages = passages
        self._known = {} if thorough else session.game.passages.last_read()
        for needed in (session.game.world.here(), destination, *self._diversions.stand_ins):
            self._known.pop(needed, None)
        self._diverted: dict[str, list[Passage]] = {}
        self._grids: dict[str, Grid] = {}
        self.paths: dict[str, Paths] = {}

    def passages(self, location: str) -> Sliced[Sequence[Passage]]:
        if location not in self._passages:
            self._passages[location] = yield from self._session.game.passages.out_of(location)
        if location not in self._diverted:
            diverted = (self._diversions.applied(each, self._goal) for each in self._passages[location])
            self._diverted[location] = [each for each in diverted if not is_dead_end(self._known, location, each)]
        return self._diverted[location]

    def grid(self, location: str) -> Sliced[Grid | None]:
        session = self._session
        # A farmhand's copy of a distant location may hold obstacles that are long gone.
        if self._thorough and not session.game.world.is_live(location):
            return None
        if location not in self._grids:
            paths = self.paths.setdefault(location, Paths(session, location))
            read = partial(walking.walkable, session, location) if self._thorough else paths.guess
            grid = yield from cast(Sliced[Grid], read(through_litter=True))
            doors = yield from session.game.passages.inner_doors(location)
            self._grids[location] = grid.changed(opened=doors)
        return self._grids[location]

    def doubt_dead_ends(self) -> bool:
        """Leave out no doors from now on. Gives whether it did until now."""
        had_any = bool(self._known)
        self._known = {}
        self._diverted.clear()
        return had_any

    def confirms(self, route: Route, near: Tile | None) -> Task[bool]:
        """Whether the game has each of a route's doors and allows each walk. If not, this is truer afterwards."""
        for (location, _), passage, _ in route.legs:
            if not self._session.game.passages.is_unchanged(location, passage.tile):
                del self._passages[location], self._diverted[location]
                return False
        walks = [*((leg.start, leg.passage.tile) for leg in route.legs), *([(route.end, near)] if near else [])]
        for (location, start), end in () if self._thorough else walks:
            doors = yield from waiting.paced(self._session, self._session.game.passages.inner_doors(location))
            on_map = Tile(min(start.x, self._grids[location].width - 1), start.y)
            if (yield from self.paths[location].any_way(on_map, (end, *end.neighbours()), opened=doors)) is None:
                del self._grids[location]
                return False
        return True


def plan_route(
    session: Session,
    location: str,
    near: Tile | None,
    avoid: Collection[Spot] = (),
    passages: dict[str, list[Passage]] | None = None,
    paths: Paths | None = None,
) -> Task[Route]:
    """The quickest route from where the farmer stands, which may lead through a shut door.

    `passages` keeps the exits that are read, for the next plan of the same journey. `paths` keeps what is learnt of
    this location, for the first walk.
    """
    game = session.game
    start = _standing(session)
    time = game.world.clock().time
    question = (start, time, location, near, set(avoid))
    if route := LastPlan.of(session).answer_to(question):
        return route
    for thorough in (False, True):
        known = {} if thorough or passages is None else passages
        atlas = LiveAtlas(session, known, location, None if near else location, thorough=thorough)
        if paths:
            atlas.paths[start.location] = paths
        for _ in range(MAXIMUM_WRONG_GUESSES):
            route = yield from waiting.paced(session, Planner(atlas, location, near, avoid).plan(start, time))
            if route is None:
                break
            # What was taken for a dead end may since have become a way round the shut door.
            if (route.shut or any(leg.wait > SHORT_WAIT for leg in route.legs)) and atlas.doubt_dead_ends():
                continue
            if (yield from atlas.confirms(route, near)):
                LastPlan.of(session).note(question, route, None if paths else atlas.paths.get(start.location))
                return route
        game.passages.forget_if_stale()
        game.walkability.forget_if_stale()
    where = f"{near} in {location}" if near else location
    hint = "Debris may block the way: look around and clear it."
    if any(policy.protected_areas(session, name) for name in (start.location, location)):
        hint += " Debris in a protected area is never cut."
    if not (yield from waiting.paced(session, game.passages.out_of(start.location))):
        hint = STRANDED_HINT
    raise NoRoute(f"No way leads from {start.location} to {where}.", hint)


def minutes_home(session: Session) -> Task[int]:
    """About how long the walk to bed takes."""
    gate, minutes = yield from way_home(session)
    to_gate = session.game.farmer.tile().distance(gate) * routes.DETOUR / routes.STEPS_PER_MINUTE
    return math.ceil((minutes + to_gate) * walking.slowness(session))


def way_home(session: Session) -> Task[tuple[Tile, int]]:
    """Where the way to bed leaves this location, and the minutes from there. It is planned once a day for each."""
    game = session.game
    known = game.passages.ways_home
    tile = game.farmer.tile()
    if game.festivals.attending():
        # The clock stands still, and the way out leads to the farmer's door.
        return tile, 0
    key = (game.world.here(), game.world.clock().days_played)
    if key not in known:
        for earlier in [each for each in known if each[1] != key[1]]:
            del known[earlier]
        bed = game.bed.spot()
        try:
            route = yield from plan_route(session, game.locations.home(), bed)
        except NoRoute:
            known[key] = (tile, UNKNOWN_WAY_HOME)
        else:
            gate = route.legs[0].passage.tile if route.legs else bed or tile
            known[key] = (gate, max(0, route.minutes - int(tile.distance(gate) / routes.STEPS_PER_MINUTE)))
    return known[key]


def blockage(session: Session, location: str, near: Tile | None) -> Task[NoRoute | None]:
    """Name what stands on the route that the exits alone would give."""
    game = session.game
    start = _standing(session)
    planner = Planner(LiveAtlas(session, {}, location, location, thorough=False), location, near)
    route = yield from waiting.paced(session, planner.guess(start, game.world.clock().time))
    if route is None:
        return None
    walks = [(leg.start, leg.passage.tile) for leg in route.legs] + ([(route.end, near)] if near else [])
    for spot, goal in walks:
        if obstacle := (yield from obstacles.first_in_the_way(session, spot.tile, [goal], spot.location)):
            name = obstacle.label.replace("_", " ")
            message = f"No way leads to {near or location}: the {name} at {obstacle.tile} in {spot.location} blocks it."
            return NoRoute(message, obstacles.remedy(session, obstacle, spot.location))
    return None


def check_doors(route: Route, *, wait: bool) -> None:
    if leg := route.shut:
        lock = leg.passage.lock
        if lock.reason:
            raise NoRoute(f"{leg.passage.label} {lock.reason}.")
        late = f"The farmer would get there at {spoken(to_time(leg.reached))}."
        raise NoRoute(f"{_hours(leg.passage)} {late}", "Go tomorrow.", opens=lock.opens, closes=lock.closes)
    for leg in route.legs:
        if leg.wait > SHORT_WAIT and not wait:
            lock = leg.passage.lock
            target = leg.passage.target
            goal = route.end.location if lock.for_festival or leg.passage.vehicle else target
            hint = f"Come back later, or travel(to={goal!r}, wait=true) to wait at the door."
            raise NotOpenYet(_hours(leg.passage), hint, opens=lock.opens, closes=lock.closes)


def _hours(passage: Passage) -> str:
    if passage.vehicle is Vehicle.BUS:
        return f"{passage.label} runs from {passage.lock.hours}."
    return f"{passage.target} is open from {passage.lock.hours}."

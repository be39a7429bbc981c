"""Walking within the current location."""

from collections.abc import Collection

from wheatstook.engine.reads import Walking
from wheatstook.engine.session import Feature, Session
from wheatstook.model.geometry import TILE_PIXELS, Area, Direction, Tile
from wheatstook.model.outcome import Refusal, Started, Task
from wheatstook.model.snapshot import Walk
from wheatstook.model.things import LITTER, CharacterKind, Kind
from wheatstook.navigation.grid import Grid
from wheatstook.steps import hands, things, waiting
from wheatstook.steps.paths import Paths, cuttable

MAXIMUM_REPLANS = 5
STALL_TICKS = 20
PUSH_TICKS = 150
"""Pushing a villager for 1.5 s lets the farmer through (Farmer.Update)."""
STEP_TICKS = 120
STEPS_PER_SWING = 5
"""As far as the farmer would walk in the time of one swing."""
TIRED_SLOWNESS = 2.5
"""With no energy the farmer walks at speed 2, and cannot run at 5 (Farmer.setRunning)."""


class Unreachable(Refusal):
    """No path leads there."""


class Displaced(Refusal):
    """The farmer has left the location in which the work began."""


class Gates(Feature):
    """The gates that a walk has opened. One that ends or is stopped at a gate leaves it for the next walk to shut."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._opened = set[tuple[str, Tile]]()

    def leave_save(self) -> None:
        self._opened.clear()

    def open(self, tile: Tile) -> Task[None]:
        self._opened.add((self.session.game.world.here(), tile))
        yield from hands.touch(self.session, tile)

    def are_open_beside(self, location: str, standing: Tile) -> set[Tile]:
        return {tile for place, tile in self._opened if place == location and tile.distance(standing) == 1}

    def shut_behind(self, location: str, standing: Tile) -> Task[None]:
        game = self.session.game
        for tile in standing.neighbours() if self._opened else ():
            if (location, tile) in self._opened and game.world.here() == location:
                self._opened.remove((location, tile))
                if any(thing.kind is Kind.GATE and thing.passable for thing in game.things.at(tile)):
                    game.steering.release()
                    yield from hands.touch(self.session, tile)


def slowness(session: Session) -> float:
    """How many times longer than usual a walk takes now."""
    farmer = session.game.farmer
    return TIRED_SLOWNESS if farmer.energy() <= 0 and not farmer.is_riding() else 1


def measure(session: Session, start: Tile, targets: Collection[Tile]) -> Task[tuple[Tile, int] | None]:
    """Where a walk to beside the nearest target would end, and its length in steps, cutting included."""
    paths = Paths(session)
    goals = [side for tile in targets for side in (tile, *tile.neighbours())]
    path = yield from paths.shortest(start, goals)
    if path is not None:
        return (path[-1] if path else start), len(path)
    path = yield from paths.through_litter(start, goals)
    if path is None:
        return None
    grid = yield from paths.guess()
    return path[-1], len(path) + STEPS_PER_SWING * sum(not grid.is_open(tile) for tile in path)


def walkable(
    session: Session, name: str | None = None, *, through_litter: bool = False, area: Area | None = None
) -> Task[Grid]:
    """Everywhere that paths may lead. It asks the game about the whole map, so prefer `Paths` for getting somewhere.

    With an `area`, it asks only about that, and all else is closed.
    All walks but `walk_to` cut through weeds, twigs and stones when there is no other way, unless protected.
    """
    game = session.game
    grid = yield from game.walkability.grid(name, area)
    traps = [*game.walkability.pitfalls(name), *(warp.tile for warp in game.surroundings.warps(name))]
    litter = (yield from cuttable(session, name, area)) if through_litter else 0
    gates = yield from game.walkability.gates(name, area)
    return grid.open_at((grid.bits & ~grid.mask(traps) | grid.mask(gates) | litter) & grid.rectangle(area))


def walk_to(session: Session, goal: Tile) -> Task[int]:
    """Walk onto a tile, and give the number of steps. A goal in the bed or on a warp takes effect on arrival."""
    return (yield from _walk(session, (goal,), enter_traps=True))


def walk_to_warp(session: Session, warp: Tile) -> Task[int]:
    """As `walk_to`, for a warp that is solid or lies off the map."""
    steps = yield from _walk(session, warp.neighbours(), enter_traps=False)
    yield from step_into(session, warp)
    return steps + 1


def walk_to_any(session: Session, goals: Collection[Tile], paths: Paths | None = None) -> Task[Tile]:
    """Walk onto whichever tile is nearest by path. Pass any `paths` that has just planned here, to save a reading."""
    yield from _walk(session, goals, paths, enter_traps=False)
    if (standing := session.game.farmer.tile()) not in goals:
        raise Displaced(f"The farmer was taken to {standing} in {session.game.world.here()}.")
    return standing


def approach(session: Session, *targets: Tile) -> Task[Tile]:
    """Stand centred beside the nearest of these tiles, facing it, and give that tile."""
    standing = yield from walk_to_any(session, {beside for tile in targets for beside in tile.neighbours()})
    target = next(tile for tile in targets if tile.distance(standing) == 1)
    hands.face(session, target)
    return target


def approach_on_foot(session: Session, *targets: Tile) -> Task[Tile]:
    """As `approach`, then off any horse: no object but a gate responds to a rider (GameLocation.checkAction)."""
    target = yield from approach(session, *targets)
    farmer = session.game.farmer
    if farmer.is_riding() and not farmer.read().riding_tractor:
        yield from hands.get_off_horse(session)
        target = yield from approach(session, *targets)
    return target


def step_into(session: Session, tile: Tile) -> Task[None]:
    """Walk at the next tile until it warps the farmer or opens something, and wait for that to end."""
    game = session.game
    direction = game.farmer.tile().towards(tile)
    here = game.world.here()
    try:
        for _ in range(STEP_TICKS):
            if not game.farmer.is_free() or game.world.here() != here or game.farmer.tile() == tile:
                break
            game.steering.hold(direction)
            yield None
    finally:
        game.steering.release()
    # A touch action fires on the second tick in its tile.
    yield from waiting.wait_ticks(3)
    yield from waiting.come_to_rest(session)


def _walk(session: Session, goals: Collection[Tile], paths: Paths | None = None, *, enter_traps: bool) -> Task[int]:
    game = session.game
    if not game.farmer.is_free():
        # What it knows may be old by the end of the wait.
        paths = None
    yield from waiting.settle(session)
    # No movement key makes a seated farmer rise.
    if game.farmer.is_sitting():
        game.farmer.stand_up()
        yield from waiting.wait_until(lambda: not game.farmer.is_sitting(), STEP_TICKS)
    here = game.world.here()
    avoided: set[Tile] = set()
    steps = 0
    try:
        for _ in range(MAXIMUM_REPLANS + 1):
            path = yield from _plan(session, paths or Paths(session), goals, avoided, enter_traps)
            paths = None
            yield from session.budget.pause() if path else ()
            if game.world.here() != here:
                raise Displaced(f"The farmer was taken to {game.world.here()}.")
            if enter_traps:
                yield Started({"steps": len(path)})
            blocked = yield from _follow(session, path, here, may_cut=not enter_traps)
            game.steering.release()
            if blocked is None:
                return steps + len(path)
            steps += path.index(blocked) if blocked in path else 0
            avoided.add(blocked)
    finally:
        Walking.of(session).walk = None
        game.steering.release()
    standing = game.farmer.tile()
    message = f"Stuck at {standing}: the way was blocked {MAXIMUM_REPLANS + 1} times."
    raise Unreachable(message, "Look around, then try another way.", attempts=MAXIMUM_REPLANS + 1)


def _plan(
    session: Session, paths: Paths, goals: Collection[Tile], avoided: Collection[Tile], enter_traps: bool
) -> Task[list[Tile]]:
    game = session.game
    if game.farmer.is_riding():
        if (ride := (yield from paths.for_rider(game.farmer.tile(), goals, closed=avoided))) is not None:
            return ride
        if not game.farmer.read().riding_tractor:
            yield from hands.get_off_horse(session)
            paths = Paths(session)
    start = game.farmer.tile()
    if start in goals:
        return []
    # One step to an open tile needs no search. Chores take most of their steps so.
    for tile in start.neighbours():
        if tile in goals and not avoided and game.walkability.is_plain(tile):
            return [tile]
    place = game.world.location()
    if not (0 <= start.x < place.width and 0 <= start.y < place.height):
        raise Unreachable(f"The farmer stands off the map, at {start}.")
    opened = [goal for goal in goals if enter_traps and game.walkability.is_open(goal)]
    crowd = {each.tile for each in game.surroundings.characters() if each.kind is not CharacterKind.PLAYER}
    # Go round characters if there is a way, and else push through them.
    path = yield from paths.shortest(start, goals, closed={*crowd, *avoided}, opened=opened)
    if path is None and crowd:
        path = yield from paths.shortest(start, goals, closed={*avoided} - crowd, opened=opened)
    if path is None and not enter_traps:
        path = yield from paths.through_litter(start, goals, closed=avoided)
    if path is not None:
        return path
    goal = min(goals, key=start.distance, default=start)
    closest = yield from paths.nearest_reachable(start, goal)
    where = {"x": closest.x, "y": closest.y}
    raise Unreachable(f"No path to {goal}.", f"The nearest reachable tile is {closest}.", nearest=where)


def _follow(session: Session, path: list[Tile], here: str, *, may_cut: bool) -> Task[Tile | None]:
    """Gives the tile that blocked the way, or None on arrival."""
    game = session.game
    route = tuple(path)
    gates = Gates.of(session)
    start = game.farmer.tile()
    # Stand clear of it first, since the walk before may have been stopped in mid-step.
    if gates.are_open_beside(here, start).difference(route[:1]) and (
        yield from _reach(session, start, here, is_last=False)
    ):
        yield from gates.shut_behind(here, start)
    for index, tile in enumerate(route or (game.farmer.tile(),)):
        Walking.of(session).walk = Walk(route, index)
        if route and not game.walkability.is_open(tile):
            game.steering.release()
            obstacle = next((thing for thing in game.things.at(tile) if not thing.passable), None)
            if obstacle and obstacle.kind is Kind.GATE:
                yield from gates.open(tile)
            elif not (
                may_cut and obstacle and obstacle.kind in LITTER and (yield from things.remove(session, obstacle, tile))
            ):
                return tile
        if not (yield from _reach(session, tile, here, is_last=index >= len(route) - 1)):
            return tile
        yield from gates.shut_behind(here, tile)
    return None


def _reach(session: Session, tile: Tile, here: str, *, is_last: bool) -> Task[bool]:
    """Steer to a tile's centre. False if the farmer stops getting closer."""
    farmer = session.game.farmer
    steering = session.game.steering
    centre_x, centre_y = (tile.x + 0.5) * TILE_PIXELS, (tile.y + 0.5) * TILE_PIXELS
    closest = float("inf")
    stalled = 0
    patience = STALL_TICKS
    while True:
        if not farmer.is_free():
            steering.release()
            if is_last and (farmer.tile() == tile or farmer.is_warping()):
                yield from waiting.come_to_rest(session)
                return True
            yield from waiting.settle(session)
            if session.game.world.here() != here:
                raise Displaced(f"The farmer was taken to {session.game.world.here()}.")
        x, y = steering.position()
        across, down = centre_x - x, centre_y - y
        tolerance = steering.speed() / 2 + 1
        if abs(across) <= tolerance and abs(down) <= tolerance:
            return True
        distance = abs(across) + abs(down)
        if distance > 3 * TILE_PIXELS:
            return False
        closest, stalled = (distance, 0) if distance < closest else (closest, stalled + 1)
        if stalled == STALL_TICKS and any(
            each.tile.distance(tile) <= 1 for each in session.game.surroundings.characters()
        ):
            patience = PUSH_TICKS
        if stalled > patience:
            return False
        # Get into line first, so that the box clears the corners.
        sideways = abs(down) <= tolerance or tolerance < abs(across) < abs(down)
        if sideways:
            steering.hold(Direction.RIGHT if across > 0 else Direction.LEFT)
        else:
            steering.hold(Direction.DOWN if down > 0 else Direction.UP)
        yield None

"""The frame of a chore. Its author says what to work on and how to do one piece, and the frame does the rest."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import wraps
from itertools import islice
from typing import Annotated, Concatenate, ParamSpec, TypeVar, cast

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Corners, Name
from wheatstook.engine.policy import Forbidden
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Job, Outcome, Progress, Refusal, Started, Stop, Task, done, partial
from wheatstook.model.things import Kind, Thing, listed_drops
from wheatstook.steps import reserves, waiting
from wheatstook.steps.bag import MAKE_ROOM
from wheatstook.steps.locations import FARM, location_named
from wheatstook.steps.notices import pass_notice
from wheatstook.steps.scouting import Rest
from wheatstook.steps.travel import Workplace
from wheatstook.steps.visits import collect_drops, drops_around, visit_each

Value = TypeVar("Value")
Parameters = ParamSpec("Parameters")
Farmland = Annotated[Name | None, Field(description="Default: the Farm")]
LISTED_DROPS = 6
THINGS_PER_SLICE = 128
HINTS = {
    "out_of_reach": "Clear a way, then call this again.",
    "needing_a_better_tool": "Upgrade the tool.",
    "on_the_ground": MAKE_ROOM,
    "occupied": "Call clear first: it takes trees, grass and boulders only when kinds names them.",
    "where_the_game_forbids_it": "Choose open ground, or leave out x and y.",
    "without_soil": "Call till first.",
    "for_want_of_room": MAKE_ROOM,
    "without_hay": "Buy Hay from Marnie, or cut grass once there is a silo.",
    "needing_a_pail_or_shears": "Marnie sells a Milk Pail and Shears.",
    "doors_open": "Animals are still outside.",
    "protected": "Only the player can lift a limit.",
}


class Chore:
    """One run of a chore."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = session.game
        self.deeds = Counter[str]()
        """The sum of every `Progress` yielded so far."""
        self.left = Counter[str]()
        """What was not done, by a reason that completes "Left 3 ...", such as `out_of_reach`."""
        self.found_done = 0
        """How much of what was asked for was so already."""
        self.facts: dict[str, object] = {}
        """More data for the outcome."""
        self.drops_near: list[Tile] = []
        """Where work may have left something on the ground, which is picked up at the end."""
        self.hints = dict(HINTS)
        """What to try next, by the reasons in `left`."""
        self._looked_at = ""
        self.limit = ""
        """What the first limit in the way said."""

    def go(self, location: str | None, corners: Corners | None = None) -> Task[Area]:
        """Go to the place named ("here" stays), else stay on any farmland, else go to the Farm. Gives the area."""
        session = self.session
        world = self.game.world
        yield from waiting.settle(session)
        place = world.location()
        goal = (yield from location_named(session, location)) if location else self.farmland()
        if goal != place.unique_name:
            yield from reserves.commute(session, goal)
            place = world.location()
        self.stay()
        whole = Area(0, 0, place.width - 1, place.height - 1)
        area = corners.area.clipped(place.width, place.height) if corners else whole
        if area.width <= 0 or area.height <= 0:
            raise Refusal(f"That area lies off the map: {place.name} is {place.width} by {place.height} tiles.")
        part = f"{Tile(area.left, area.top)} to {Tile(area.right, area.bottom)} of" if corners else "all of"
        self._looked_at = f"{part} {place.unique_name}"
        return area

    def farmland(self) -> str:
        """The farmland or greenhouse where the farmer stands, else the Farm."""
        place = self.game.world.location()
        return place.unique_name if place.is_greenhouse or (place.is_farm and place.is_outdoors) else FARM

    def nothing_to_do(self, summary: str) -> str:
        """Add where it looked, since a wrong area or location is the likeliest cause."""
        return f"{summary} Looked at {self._looked_at}."

    def stay(self) -> None:
        """Work here. Until the farmer next travels, messages are read, and being taken elsewhere ends the chore."""
        Workplace.of(self.session).location = self.game.world.here()

    def survey(
        self, location: str | None, corners: Corners | None = None, kinds: tuple[Kind, ...] | None = None
    ) -> Task[list[Thing]]:
        """Go as `go` does, and give the things in the area."""
        area = yield from self.go(location, corners)
        return (yield from self.game.things.scan(kinds, area))

    def spare(self, tiles: set[Tile]) -> None:
        """Strike out the protected tiles, and count them as left."""
        if spared := policy.protected_tiles(self.session, tiles):
            tiles -= spared
            self._leave_alone(len(spared), LandLoss(self.game.world.here(), Area.around(min(spared), 0), "changed"))

    def unprotected(self, things: Iterable[Thing]) -> list[Thing]:
        """Without the things that have a tile in a protected area, which count as left."""
        areas = policy.protected_areas(self.session)
        free: list[Thing] = []
        spared: list[Thing] = []
        for thing in things:
            (spared if areas and any(map(thing.overlaps, areas)) else free).append(thing)
        if spared:
            self._leave_alone(len(spared), LandLoss.of(self.game.world.here(), spared[0], "touched"))
        return free

    def owners(self, things: Iterable[Thing]) -> Task[dict[Tile, Thing]]:
        """The `unprotected` things, by each of their tiles."""
        owners: dict[Tile, Thing] = {}
        waiting_things = iter(things)
        while some := list(islice(waiting_things, THINGS_PER_SLICE)):
            owners |= {tile: thing for thing in self.unprotected(some) for tile in thing.tiles}
            yield from self.session.budget.pause()
        return owners

    def _leave_alone(self, count: int, example: LandLoss) -> None:
        self.left["protected"] += count
        self.limit = self.limit or policy.objection(self.session, example) or ""

    def visit(
        self,
        tiles: set[Tile],
        work: Callable[[Tile], Task[None]],
        *,
        energy: int = 0,
        harmless: bool = False,
        rest: Rest | None = None,
        tiles_of: Callable[[list[Thing]], Task[set[Tile]]] | None = None,
    ) -> Task[None]:
        """Do the work from beside each tile, nearest first, while time and energy last.

        `work` may add to `tiles` or strike some out. Those that stay in it could not be reached, and count as left.
        So do the protected ones, unless the work is `harmless`, as watering is.

        The `rest` of what was scouted joins them once it is read. `tiles_of` gives those of its tiles that are
        to be visited, and must leave out the protected ones unless the work is harmless.
        """

        def checked(tile: Tile) -> Task[None]:
            reserves.check_energy(self.session, energy)
            try:
                yield from work(tile)
            except Forbidden as forbidden:
                self.left["protected"] += 1
                self.limit = self.limit or forbidden.message

        if not harmless:
            self.spare(tiles)
        yield Started()
        if rest:
            yield from visit_each(self.session, tiles, checked, until=lambda: rest.is_due(tiles))
            things = yield from rest.things()
            tiles |= (yield from tiles_of(things)) if tiles_of else {thing.tile for thing in things}
        yield from visit_each(self.session, tiles, checked)
        self.left["out_of_reach"] += len(tiles)

    def work_on(
        self,
        things: Iterable[Thing],
        work: Callable[[Session, Thing, Tile], Task[bool]],
        deed: str,
        failure: str = "unchanged",
        *,
        rest: Rest | None = None,
    ) -> Task[None]:
        """Visit each thing once. `work` gives whether the game shows it done, which counts a `deed` or a `failure`."""
        owners = yield from self.owners(things)
        tiles = set(owners)

        def one(tile: Tile) -> Task[None]:
            tiles.difference_update(owners[tile].area.tiles())
            if (yield from work(self.session, owners[tile], tile)):
                self.drops_near.append(tile)
                yield Progress(deed)
            else:
                self.left[failure] += 1

        def take_on(more: list[Thing]) -> Task[set[Tile]]:
            found = yield from self.owners(more)
            owners.update(found)
            return set(found)

        yield from self.visit(tiles, one, rest=rest, tiles_of=take_on)
        # A boulder covers four tiles, and is left only once.
        self.left["out_of_reach"] -= len(tiles) - len({owners[tile] for tile in tiles})

    def run(self, task: Task[str]) -> Job:
        """Run a chore's function to the end, pick up after it, and give the outcome."""
        try:
            try:
                summary = yield from self._watched(task)
            except Refusal as refusal:
                if isinstance(refusal, reserves.Spent):
                    yield from self._watched(self._pick_up())
                if refusal.data.get("stopped") in (Stop.ENERGY, Stop.BEDTIME, Stop.BAG):
                    refusal.message += self._what_lies()
                raise
            yield from self._watched(self._pick_up())
        finally:
            Workplace.of(self.session).location = None
        return self._ending(summary + self._what_lies()).adding(**self.facts)

    def _watched(self, task: Task[Value]) -> Task[Value]:
        workplace = Workplace.of(self.session)
        with closing(task):
            while True:
                try:
                    step = next(task)
                except StopIteration as end:
                    return cast(Value, end.value)
                if isinstance(step, Progress):
                    self.deeds[step.name] += step.amount
                yield step
                if step is None and workplace.location:
                    if (here := self.game.world.here()) != workplace.location:
                        raise Refusal(f"The farmer was taken to {here}.", "Call this again to go on.")
                    yield from pass_notice(self.session)

    def _pick_up(self) -> Task[None]:
        if self.drops_near:
            self.left["on_the_ground"] += yield from collect_drops(self.session, self.drops_near)

    def _what_lies(self) -> str:
        drops = drops_around(self.session, self.drops_near) if self.drops_near else []
        lying = list(listed_drops(drops, self.game.farmer.tile()))
        return f" On the ground: {', '.join(lying[:LISTED_DROPS])}." if lying else ""

    def _ending(self, summary: str) -> Outcome:
        """`done`, unless something was left."""
        left = dict(+self.left)
        if not left:
            return done(summary)
        listing = ", ".join(f"{count} {reason.replace('_', ' ')}" for reason, count in left.items())
        message = f"{summary} Left {listing}. {self.limit}".strip()
        hints = " ".join(self.hints[reason] for reason in left if reason in self.hints) or None
        if self.deeds.total() or self.found_done:
            return partial(message, hints, left=left)
        return Refusal(message, hints, left=left).outcome()


def chore(
    *, destructive: bool = False
) -> Callable[[Callable[Concatenate[Chore, Parameters], Task[str]]], Callable[Concatenate[Session, Parameters], Job]]:
    """Register `function(work: Chore, ...)` as an action. It yields `Progress` for each deed, and gives a summary."""

    def register(
        function: Callable[Concatenate[Chore, Parameters], Task[str]],
    ) -> Callable[Concatenate[Session, Parameters], Job]:
        @wraps(function)
        def framed(session: Session, /, *positional: Parameters.args, **named: Parameters.kwargs) -> Job:
            work = Chore(session)
            return work.run(function(work, *positional, **named))

        return action(chore=True, destructive=destructive)(framed)

    return register

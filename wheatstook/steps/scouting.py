"""Finding a chore's work close by first, so that it can begin while the rest of the farm is being read."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from wheatstook.engine.registry import CHORE_SECONDS
from wheatstook.engine.session import Session
from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Job, Refusal, Task, done
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import waiting

NEAR_RADIUS = 12
CLOSE_STEPS = 6
"""Work that is this close touches nothing beyond the radius, even with a charged tool."""
Sift = Callable[[list[Thing]], list[Thing]]


class Rest:
    """The things further off. They are read meanwhile, in the time that the job and the clients' short reads leave."""

    def __init__(self, session: Session, reading: Task[list[Thing]], sift: Sift) -> None:
        self._session = session
        self._sift = sift
        self._origin = session.game.farmer.tile()
        self._chore = session.jobs.current
        self._things: list[Thing] = []
        self._ticket = Ticket("Looking for more work", "")
        session.jobs.submit(Run(self._ticket, lambda: self._read(reading), CHORE_SECONDS, is_long=True))

    def is_due(self, tiles: Iterable[Tile]) -> bool:
        """Whether it has been read, or the next of these tiles is too far off to be worked on without it."""
        if self._ticket.outcome.done():
            return True
        nearest = min(tiles, key=self._session.game.farmer.tile().distance, default=None)
        return nearest is None or self._origin.distance(nearest) > CLOSE_STEPS

    def things(self) -> Task[list[Thing]]:
        while not self._ticket.outcome.done():
            yield None
        if not (outcome := self._ticket.outcome.result()).succeeded:
            raise Refusal(outcome.message, outcome.hint)
        return self._sift(self._things)

    def _read(self, reading: Task[list[Thing]]) -> Job:
        def keep() -> Task[None]:
            self._things = yield from reading

        yield from waiting.until(keep(), lambda: self._session.jobs.current is not self._chore)
        return done("")


class Scouted(NamedTuple):
    first: list[Thing]
    """Empty only if there is no work at all."""
    rest: Rest | None = None
    """None if `first` holds all."""


def scout(
    session: Session,
    area: Area,
    wanted: Callable[[Thing], object],
    kinds: Collection[Kind] | None = None,
    sift: Sift = list,
) -> Task[Scouted]:
    """The things of an area here, as `Things.scan` chooses them. `sift` sees each once, and keeps the work."""
    game = session.game
    here = game.world.here()
    standing = game.farmer.tile()
    near = Area.around(standing, NEAR_RADIUS).within(area)
    if near.width <= 0 or near.height <= 0 or near == area:
        return Scouted(sift((yield from game.things.scan(kinds, area, wanted=wanted))))
    first = sift((yield from game.things.scan(kinds, near, wanted=wanted)))
    others = game.things.scan(kinds, area, here, wanted=wanted, outside=near)
    if any(standing.distance(thing.tile) <= CLOSE_STEPS for thing in first):
        return Scouted(first, Rest(session, others, sift))
    return Scouted(first + sift((yield from others)))

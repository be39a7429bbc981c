"""Finding a chore's work close by first, so that it can begin while the rest of the farm is being read."""

from collections.abc import Callable, Collection
from typing import NamedTuple, cast

from wheatstook.engine.registry import CHORE_SECONDS
from wheatstook.engine.session import Session
from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Job, Refusal, Task, done
from wheatstook.model.things import Kind, Thing

NEAR_RADIUS = 12
CLOSE_STEPS = 6
"""Work that is this close touches nothing beyond the radius, even with a charged tool."""


class Scouted(NamedTuple):
    first: list[Thing]
    """Empty only if there is no work at all."""
    later: Task[list[Thing]] | None
    """Waits for the others, unless `first` holds them all."""


def scout(
    session: Session,
    area: Area,
    wanted: Callable[[Thing], object],
    kinds: Collection[Kind] | None = None,
    sift: Callable[[list[Thing]], list[Thing]] = list,
) -> Task[Scouted]:
    """The things of an area here, as `Things.scan` chooses them. `sift` sees each once, and keeps the work."""
    game = session.game
    here = game.world.here()
    standing = game.farmer.tile()
    near = Area.around(standing, NEAR_RADIUS).within(area)
    if near.width <= 0 or near.height <= 0 or near == area:
        return Scouted(sift((yield from game.things.scan(kinds, area, wanted=wanted))), None)
    first = sift((yield from game.things.scan(kinds, near, wanted=wanted)))

    def others() -> Task[list[Thing]]:
        return (yield from game.things.scan(kinds, area, here, wanted=wanted, outside=near))

    if not any(standing.distance(thing.tile) <= CLOSE_STEPS for thing in first):
        return Scouted(first + sift((yield from others())), None)
    return Scouted(first, _meanwhile(session, others(), sift))


def _meanwhile(
    session: Session, reading: Task[list[Thing]], sift: Callable[[list[Thing]], list[Thing]]
) -> Task[list[Thing]]:
    """Begin now, in the time that the job and the clients' short reads leave."""

    def read() -> Job:
        return done("", things=(yield from reading))

    def wait() -> Task[list[Thing]]:
        while not ticket.outcome.done():
            yield None
        if not (outcome := ticket.outcome.result()).succeeded:
            raise Refusal(outcome.message, outcome.hint)
        return sift(cast(list[Thing], outcome.data["things"]))

    ticket = Ticket("Looking for more work", "")
    session.jobs.submit(Run(ticket, read, CHORE_SECONDS, is_long=True))
    return wait()

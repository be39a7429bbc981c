"""Reading chests, and holding one's lock."""

from collections.abc import Callable, Iterable

from wheatstook.engine.session import Session
from wheatstook.model.chests import Chest
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Tile
from wheatstook.model.locations import Site
from wheatstook.model.outcome import Refusal, Task
from wheatstook.steps import waiting

LOCK_TICKS = 5 * TICKS_PER_SECOND


class InUse(Refusal):
    """Another player has the chest open."""


def read_chests(session: Session, places: Iterable[Site], only: Tile | None = None) -> Task[list[Chest]]:
    game, found = session.game, list[Chest]()
    for place in places:
        tiles = game.chests.tiles(place.name) if place.is_live else []
        for tile in sorted(tiles, key=game.farmer.tile().distance):
            if only in (None, tile):
                found.append(game.chests.read(place.name, tile))
                yield from session.budget.pause()
        yield from session.budget.pause()
    return found[:1] if only else found


def while_locked(session: Session, target: Chest, work: Callable[[], Task[None]]) -> Task[None]:
    """Hold a chest's lock for some work, and let it go however that ends."""
    yield from waiting.settle(session)
    # A lock granted on the update after its release calls nobody back (NetMutex.Update).
    yield None
    lock = session.game.chests.request_lock(target)
    try:
        yield from waiting.wait_until(lock.is_answered, LOCK_TICKS)
        if not lock.is_held():
            raise InUse(f"Someone else is using the {target}.", "Try again shortly.")
        yield from work()
    finally:
        lock.release()

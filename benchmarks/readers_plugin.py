"""The half of the readers benchmark that runs inside the game."""

from collections import Counter

from wheatstook.adapters.diagnostics import readers
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Job, done
from wheatstook.steps import chests, machines
from wheatstook.steps.locations import chosen_places

PLACEHOLDERS = ("Error Item", "Unknown", "resource_", "Wild crop", "[")


@action()
def read_everything(session: Session) -> Job:
    """Run every reader of the current location."""
    game = session.game
    here = session.game.world.here()
    for reader in (readers.location_and_farmer, readers.surroundings, readers.things, readers.walkability):
        yield from readers.told(reader, session)
    places = yield from chosen_places(session, "here", at_home=False)
    yield from chests.read_chests(session, places)
    yield from machines.read_machines(session, places)
    yield from game.passages.out_of(here)
    yield from game.fishing.waters()
    things = yield from game.things.scan()
    counts = Counter(thing.layer.value for thing in things)
    counts.update(buildings=len(game.surroundings.buildings()), animals=len(game.animals.in_location(here)))
    unnamed = {thing.label for thing in things if thing.label.startswith(PLACEHOLDERS)}
    return done("Read.", counts=dict(counts), unnamed=sorted(unnamed))

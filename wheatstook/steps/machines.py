"""Reading the machines of several locations."""

from collections.abc import Iterable

from wheatstook.engine.session import Session
from wheatstook.model.locations import Site
from wheatstook.model.machines import Machine
from wheatstook.model.outcome import Task


def read_machines(session: Session, places: Iterable[Site]) -> Task[list[Machine]]:
    machines = []
    for place in places:
        machines += session.game.machines.in_location(place.name) if place.is_live else []
        yield from session.budget.pause()
    return machines

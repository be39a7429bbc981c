"""The energy and the time that a chore leaves untouched."""

from wheatstook.engine.session import Session
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal, Stop, Task
from wheatstook.steps.travel import minutes_home, travel_to


class Spent(Refusal):
    """The energy reserve is reached."""


def check_energy(session: Session, cost: int) -> None:
    """Refuse if this much energy would break the reserve."""
    energy, reserve = session.game.farmer.energy(), session.config.energy_reserve
    if cost and energy - cost < max(reserve, 1):
        raise Spent(
            f"Energy is down to the reserve of {reserve}.", "Eat or sleep, then call this again.", stopped=Stop.ENERGY
        )


def check_time(session: Session) -> Task[None]:
    """Refuse if bed could soon not be reached."""
    if session.status.clock.is_bedtime((yield from minutes_home(session))):
        raise Refusal("It is time to go to bed.", "Call sleep, and go on tomorrow.", stopped=Stop.BEDTIME)


def check_reserves(session: Session, cost: int = 0) -> Task[None]:
    check_energy(session, cost)
    yield from check_time(session)


def commute(session: Session, location: str, near: Tile | None = None, *, wait: bool = False) -> Task[None]:
    """Travel to some work, unless it is time for bed."""
    yield from check_time(session)
    yield from travel_to(session, location, near, wait=wait)

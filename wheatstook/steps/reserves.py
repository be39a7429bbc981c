"""The energy and the time that a chore leaves untouched."""

from wheatstook.engine.session import Session
from wheatstook.model.outcome import Refusal, Task
from wheatstook.steps.travel import minutes_home

BEDTIME_MARGIN = 40
"""Minutes to spare on reaching bed."""


class Spent(Refusal):
    """The energy reserve is reached."""


def check_energy(session: Session, cost: int) -> None:
    energy, reserve = session.game.farmer.energy(), session.config.energy_reserve
    if cost and energy - cost < max(reserve, 1):
        raise Spent(
            f"Energy is down to the reserve of {reserve}.", "Eat or sleep, then call this again.", stopped="energy"
        )


def check_time(session: Session) -> Task[None]:
    if session.status.clock.minutes_left <= (yield from minutes_home(session)) + BEDTIME_MARGIN:
        raise Refusal("It is time to go to bed.", "Call sleep, and go on tomorrow.", stopped="bedtime")


def check_reserves(session: Session, cost: int = 0) -> Task[None]:
    """Refuse if this much energy would break the reserve, or if bed could soon not be reached."""
    check_energy(session, cost)
    yield from check_time(session)

"""The energy and the time that a chore leaves untouched."""

import math
from collections.abc import Collection

from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_MINUTE
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal, Stop, Task
from wheatstook.navigation.routes import STEPS_PER_MINUTE
from wheatstook.steps import waiting, walking
from wheatstook.steps.routes import minutes_home, way_home
from wheatstook.steps.travel import travel_to

LONGEST_ERRAND = 180
"""Minutes to cross a large map and come back. With more than that in hand, no walk is measured."""
LONGEST_WAY_HOME = 6 * 60
"""Minutes. With more than that and an errand in hand, the way home is not even planned."""
BED_HINT = "Call sleep, and go on tomorrow."


class Spent(Refusal):
    """The energy reserve is reached."""


def check_energy(session: Session, cost: int) -> None:
    """Refuse if this much energy would break the reserve."""
    energy = session.game.farmer.energy()
    reserve = session.config.energy_reserve
    if cost and energy - cost < max(reserve, 1):
        raise Spent(
            f"Energy is down to the reserve of {reserve}.", "Eat or sleep, then call this again.", stopped=Stop.ENERGY
        )


def check_time(session: Session, heading_for: Collection[Tile] = ()) -> Task[None]:
    """Refuse if bed could soon not be reached, or not after a walk to the nearest of some tiles here."""
    clock = session.status.clock
    if not clock.is_bedtime(int((LONGEST_WAY_HOME + LONGEST_ERRAND) * walking.slowness(session))):
        return
    minutes = yield from minutes_home(session)
    if clock.is_bedtime(minutes):
        raise Refusal("It is time to go to bed.", BED_HINT, stopped=Stop.BEDTIME)
    is_late = clock.is_bedtime(minutes + int(LONGEST_ERRAND * walking.slowness(session)))
    if heading_for and is_late and clock.is_bedtime((yield from _minutes_home_by(session, heading_for))):
        raise Refusal("It is too late to get there and then to bed.", BED_HINT, stopped=Stop.BEDTIME)


def _minutes_home_by(session: Session, tiles: Collection[Tile]) -> Task[int]:
    """By the paths that the farmer would really take, which round a lake or a cliff are far longer than they look."""
    way_out, beyond = yield from way_home(session)
    there = yield from walking.measure(session, session.game.farmer.tile(), tiles)
    if there is None:
        return 0
    back = yield from walking.measure(session, there[0], [way_out])
    steps = there[1] + (back[1] if back else there[1])
    return math.ceil((beyond + steps / STEPS_PER_MINUTE) * walking.slowness(session))


def check_reserves(session: Session, cost: int = 0) -> Task[None]:
    check_energy(session, cost)
    yield from check_time(session)


def commute(session: Session, location: str, near: Tile | None = None, *, wait: bool = False) -> Task[None]:
    """Travel to some work, unless it is time for bed."""
    yield from check_time(session)
    yield from travel_to(session, location, near, wait=wait)


def wait_for_time(session: Session, time: int) -> Task[None]:
    """Stand still until a time of day, unless bedtime comes first."""
    while session.game.world.clock().time < time:
        waiting.check_unobstructed(session)
        yield from check_time(session)
        yield from waiting.wait_ticks(TICKS_PER_MINUTE)

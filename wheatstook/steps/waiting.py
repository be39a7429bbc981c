"""Letting ticks pass: for a while, for a condition, or until the farmer is free."""

from collections.abc import Callable
from contextlib import closing

from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Progress, Refusal, Started, Task
from wheatstook.navigation.routes import Sliced, Value

LONGEST_ANIMATION = 20 * TICKS_PER_SECOND
MENU_HINT = "Call menu to read or close it."


def wait_ticks(ticks: int) -> Task[None]:
    for _ in range(ticks):
        yield None


def wait_until(condition: Callable[[], object], ticks: int) -> Task[bool]:
    """Whether the condition came true within that many ticks."""
    for _ in range(ticks):
        if condition():
            return True
        yield None
    return bool(condition())


def check_unobstructed(session: Session) -> None:
    if reason := session.game.farmer.obstruction():
        raise Refusal(reason, MENU_HINT)


def settle(session: Session) -> Task[None]:
    """Wait out an animation or a fade. Refuses when a menu or a cutscene holds the farmer instead."""
    for _ in range(LONGEST_ANIMATION):
        is_free, obstruction = session.game.farmer.freedom()
        if is_free:
            return
        if obstruction:
            raise Refusal(obstruction, MENU_HINT)
        yield None
    raise Refusal("The farmer is busy and cannot move.", "Try again shortly.")


def come_to_rest(session: Session) -> Task[None]:
    """As `settle`, but a menu or a cutscene simply ends the wait."""
    yield from wait_until(lambda: any(session.game.farmer.freedom()), LONGEST_ANIMATION)


def until(task: Task[object], condition: Callable[[], bool], every: int = 1) -> Task[bool]:
    """Run a task, and drop it once the condition holds. Gives whether it was dropped."""
    with closing(task):
        for tick, step in enumerate(step for step in task if not isinstance(step, Started)):
            yield step
            if not isinstance(step, Progress) and tick % every == 0 and condition():
                return True
    return False


def paced(session: Session, work: Sliced[Value]) -> Task[Value]:
    """Run sliced work, waiting a tick whenever the frame's budget is used up."""
    return session.budget.pace(work)

"""Getting past a message that asks nothing, such as that about a first geode (Farmer.OnItemReceived)."""

from collections.abc import Callable

from wheatstook.engine.session import Session
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.screens import ScreenKind
from wheatstook.steps.menus import hear_out

NOTICES_IN_A_ROW = 3


def pass_notice(session: Session) -> Task[bool]:
    """Read such a message if one is open, and tell the clients what it said. Gives whether there was one."""
    menus = session.game.menus
    screen = menus.screen()
    if screen is None or screen.kind is not ScreenKind.TEXT or menus.cutscene():
        return False
    session.game.steering.release()
    heard = yield from hear_out(session)
    session.events.add("notice", heard.text)
    return True


def despite_notices(session: Session, start: Callable[[], Task[object]]) -> Task[None]:
    """Run a task, and start it again if a message broke it off."""
    for tries_left in reversed(range(NOTICES_IN_A_ROW)):
        try:
            yield from start()
        except Refusal:
            if not tries_left or not (yield from pass_notice(session)):
                raise
        else:
            return

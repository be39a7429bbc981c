"""What plugins have added, beside their actions."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from wheatstook.engine.session import Session
from wheatstook.executor.events import Event
from wheatstook.registry import Registry

EVENT_KINDS = ("chat", "choice", "day", "dialogue", "energy", "festival", "late", "menu", "notice", "routine", "sleep")
Handler = TypeVar("Handler", bound=Callable[[Session, Event], object])


class Listener(NamedTuple):
    kind: str
    function: Callable[..., object]


LISTENERS = Registry[str, Listener]("event handlers")


def on(kind: str) -> Callable[[Handler], Handler]:
    """Have `function(session, event)` called on the game thread for each event of this kind.

    A function that yields is run as a job: after the clients' jobs, and ended by any new one.
    """
    if kind not in EVENT_KINDS:
        raise ValueError(f"There is no event {kind!r}. The kinds are {', '.join(EVENT_KINDS)}.")

    def register(function: Handler) -> Handler:
        LISTENERS.add(f"{function.__module__}.{function.__name__} on {kind}", Listener(kind, function))
        return function

    return register

"""What happened in the game, kept until each client has heard it."""

import asyncio
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Mapping
from concurrent.futures import Future
from typing import NamedTuple

KEPT_EVENTS = 500
KEPT_CLIENTS = 256
LISTENING_SECONDS = 120
"""How long a client counts as listening after it last took its events. A model may think that long."""


class Event(NamedTuple):
    """Kinds include chat, notice, energy, late, menu and day."""

    number: int
    kind: str
    text: str
    data: Mapping[str, object]


class EventLog:
    """Safe from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._events: deque[Event] = deque(maxlen=KEPT_EVENTS)
        self._heard: OrderedDict[str, int] = OrderedDict()
        self._waiters: set[Future[None]] = set()
        self._listening_until = 0.0
        self.latest = 0

    @property
    def has_listener(self) -> bool:
        """Whether some client is likely to hear an event added now."""
        return time.monotonic() < self._listening_until

    def note_listener(self, seconds: float = LISTENING_SECONDS) -> None:
        self._listening_until = max(self._listening_until, time.monotonic() + seconds)

    def forget_listeners(self) -> None:
        """Any that is still there says so with its next call."""
        self._listening_until = 0.0

    def add(self, kind: str, text: str, /, **data: object) -> None:
        with self._lock:
            self.latest += 1
            self._events.append(Event(self.latest, kind, text, data))
            waiters, self._waiters = self._waiters, set()
        for waiter in waiters:
            if waiter.set_running_or_notify_cancel():
                waiter.set_result(None)

    def since(self, number: int) -> list[Event]:
        with self._lock:
            return [event for event in self._events if event.number > number] if number < self.latest else []

    def unread(self, client: str) -> list[Event]:
        """What `take` would give. A new client hears the chat that is still kept, and no other old news."""
        with self._lock:
            heard = self._heard.get(client)
        return [event for event in self.since(heard or 0) if heard is not None or event.kind == "chat"]

    def take(self, client: str) -> list[Event]:
        """The events that this client has not had yet."""
        self.note_listener()
        return self._take(client)

    def _take(self, client: str) -> list[Event]:
        latest = self.latest
        events = [event for event in self.unread(client) if event.number <= latest]
        with self._lock:
            self._heard[client] = latest
            self._heard.move_to_end(client)
            if len(self._heard) > KEPT_CLIENTS:
                self._heard.popitem(last=False)
        return events

    def meet(self, client: str) -> None:
        """Start keeping all news for a client at its first call, if no chat is waiting for it."""
        if client not in self._heard and not self.unread(client):
            self._take(client)

    async def wait(self, number: int) -> None:
        """Return once there is an event after this one."""
        waiter: Future[None] = Future()
        with self._lock:
            if self.latest > number:
                return
            self._waiters.add(waiter)
        try:
            await asyncio.wrap_future(waiter)
        finally:
            with self._lock:
                self._waiters.discard(waiter)

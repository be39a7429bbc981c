"""What happened in the game, kept until each client has heard it."""

import asyncio
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import NamedTuple

from wheatstook.model.clock import Clock, spoken

KEPT_EVENTS = 500
KEPT_CLIENTS = 256
LISTENING_SECONDS = 120
"""How long a client counts as listening after it last took its events. A model may think that long."""
INBOX = " (chat)"
"""Ends the name under which a client reads chat alone, apart from what rides on its results."""
_AN_HOUR = 100


class Event(NamedTuple):
    """Kinds include chat, notice, energy, late, menu and day."""

    number: int
    kind: str
    text: str
    data: Mapping[str, object]
    clock: Clock | None = None

    def told_at(self, now: Clock) -> str:
        """Its text. A chat line that is no longer fresh also says when it was said."""
        then = self.clock
        if self.kind != "chat" or then is None:
            return self.text
        if then.days_played == now.days_played and now.time - then.time < _AN_HOUR:
            return self.text
        return f"{self.text} (said on {then.season} {then.day} at {spoken(then.time)})"


class EventLog:
    """Safe from any thread."""

    def __init__(self, clock: Callable[[], Clock | None] = lambda: None) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._events: deque[Event] = deque(maxlen=KEPT_EVENTS)
        self._heard: OrderedDict[str, int] = OrderedDict()
        self._delivered = {False: 0, True: 0}
        """The last event that any client has had, by whether it was read from an inbox."""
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
            self._events.append(Event(self.latest, kind, text, data, self._clock()))
            waiters = self._waiters
            self._waiters = set()
        for waiter in waiters:
            if waiter.set_running_or_notify_cancel():
                waiter.set_result(None)

    def leave_save(self) -> None:
        """What happened in one save is no news in another."""
        with self._lock:
            self._events.clear()

    def since(self, number: int) -> list[Event]:
        with self._lock:
            return [event for event in self._events if event.number > number] if number < self.latest else []

    def unread(self, client: str) -> list[Event]:
        """What `take` would give. A new client hears the chat that nobody has had, and no other old news."""
        with self._lock:
            heard = self._heard.get(client)
            delivered = self._delivered[client.endswith(INBOX)]
        if heard is None:
            return [event for event in self.since(delivered) if event.kind == "chat"]
        return self.since(heard)

    def take(self, client: str, most: int = KEPT_EVENTS) -> list[Event]:
        """The oldest events that this client has not had yet."""
        self.note_listener()
        return self._take(client, most)

    def _take(self, client: str, most: int) -> list[Event]:
        latest = self.latest
        events = [event for event in self.unread(client) if event.number <= latest]
        if len(events) > most:
            events, latest = events[:most], events[most].number - 1
        with self._lock:
            if events:
                is_inbox = client.endswith(INBOX)
                self._delivered[is_inbox] = max(self._delivered[is_inbox], latest)
            self._heard[client] = latest
            self._heard.move_to_end(client)
            if len(self._heard) > KEPT_CLIENTS:
                self._heard.popitem(last=False)
        return events

    def meet(self, client: str) -> None:
        """Start keeping all news for a client at its first call, if no chat is waiting for it."""
        if client not in self._heard and not self.unread(client):
            self._take(client, most=0)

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

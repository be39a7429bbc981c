"""One client's request on its way to the actions, whatever transport it came by."""

import asyncio
import hashlib
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wheatstook.adapters.server import encoding, limits
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.executor.ticket import Ticket
from wheatstook.model.outcome import BadRequest, Refusal
from wheatstook.model.snapshot import Snapshot

Value = TypeVar("Value")
Json = dict[str, Any]


@dataclass
class Call:
    dispatcher: Dispatcher
    client: str
    """The name that others are told while this client holds the farmer. Events are kept per name."""
    patience: float | None = 0
    """How many seconds the client will wait for a job's end. None is without limit."""
    request_id: str | None = None
    on_host_port: bool = False
    port: int = 0
    query: Mapping[str, str] = field(default_factory=dict)
    ticket: Ticket | None = None
    """The latest action submitted."""
    is_repeat: bool = False
    """Whether that is an earlier call's, since the request id was the same."""

    @property
    def session(self) -> Session:
        return self.dispatcher.session

    def submit(self, name: str, arguments: Mapping[str, object]) -> Ticket:
        """Queue an action. A null argument counts as absent."""
        action = self.dispatcher.lookup(name)
        if self.on_host_port:
            self.dispatcher.policy.check_host_port(action, arguments)
        known = action.model.model_fields
        given = {key: value for key, value in arguments.items() if value is not None or key not in known}
        key = None if action.read_only else self._repeat_key(name, given)
        self.is_repeat = self.dispatcher.has_seen(self.client, key)
        self.ticket = self.dispatcher.submit(name, given, self.client, key)
        self.session.companion.model.note_call(self.ticket, drives=action.drives)
        return self.ticket

    async def follow(self, ticket: Ticket) -> None:
        """Wait for a job as long as the client will. One that never ends by itself is only seen to start."""
        if self.patience == 0 or self.dispatcher.lookup(ticket.action).seconds is None:
            await asyncio.wait([asyncio.wrap_future(ticket.accepted)], timeout=limits.READ_SECONDS)
        else:
            await ticket.wait(self.patience)

    async def snapshot(self, radius: int | None = None) -> Snapshot:
        return await in_time(Reads.of(self.session).snapshot(radius))

    def _repeat_key(self, name: str, arguments: Mapping[str, object]) -> str | None:
        """A client that uses one id for different calls means each of them."""
        if self.request_id is None:
            return None
        if len(self.request_id) > limits.REQUEST_ID_LENGTH:
            raise BadRequest(f"The request id is longer than the limit of {limits.REQUEST_ID_LENGTH} characters.")
        return hashlib.sha256(encoding.encode([self.request_id, name, sorted(arguments.items())]).encode()).hexdigest()


async def in_time(reading: Awaitable[Value]) -> Value:
    """Wait for the game thread, but not through a load or a night that blocks it."""
    try:
        return await asyncio.wait_for(reading, limits.READ_SECONDS)
    except TimeoutError:
        message = f"The game has not answered for {limits.READ_SECONDS:.0f} s: it is loading or ending the day."
        raise Refusal(message, "Try again soon.") from None


def progress_text(ticket: Ticket) -> str:
    """Such as `Job 7 (water) is still running: watered 40.`"""
    tallies = ", ".join(f"{name.replace('_', ' ')} {count}" for name, count in ticket.progress.items())
    return f"Job {ticket.id} ({ticket.action}) is still {ticket.state}{': ' if tallies else ''}{tallies}."


def outcome_json(ticket: Ticket) -> Json:
    """A job's outcome, or the same shape with the status `running` while it has none."""
    if ticket.outcome.done():
        return ticket.outcome.result().as_json()
    started = ticket.accepted.result() if ticket.accepted.done() else {}
    return {
        "status": "running",
        "message": progress_text(ticket),
        "data": {**started, **ticket.progress, "job": ticket.id},
        "hint": f"Call wait with job={ticket.id}, or stop.",
    }

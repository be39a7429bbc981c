"""The one way in from the network thread: validate, check, queue."""

import asyncio
import difflib
from collections import OrderedDict
from collections.abc import Mapping
from concurrent.futures import Future
from contextvars import ContextVar
from functools import partial
from typing import TypeVar

from wheatstook.engine import ledger
from wheatstook.engine.policy import Policy
from wheatstook.engine.registry import BASIC_SECONDS, Action, Lane, all_actions
from wheatstook.engine.session import Feature, Session
from wheatstook.executor import faults
from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.model.outcome import Job, Outcome, Refusal, Status, UnknownAction, done

KEPT_TICKETS = 500
caller: ContextVar[str] = ContextVar("caller")
"""The client on whose behalf a NETWORK action runs."""


class Dispatcher(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.actions = all_actions()
        self.policy = Policy.of(session)
        self.tickets: OrderedDict[int, Ticket] = OrderedDict()
        """The latest, oldest first."""
        self.calls = self.bytes = 0
        """How many actions clients have called for, and the size of their outcomes' text."""
        self._requests: OrderedDict[tuple[str, str], Ticket] = OrderedDict()
        self._tasks: set[asyncio.Task[None]] = set()

    def lookup(self, name: str) -> Action:
        if action := self.actions.get(name):
            return action
        closest = difflib.get_close_matches(name[:60], self.actions, 3)
        raise UnknownAction(f"Unknown action: {name[:60]!a}", f"Closest: {', '.join(closest)}." if closest else None)

    def submit(self, name: str, arguments: Mapping[str, object], client: str, request_id: str | None = None) -> Ticket:
        """Queue an action, or raise `BadRequest`. Every other refusal comes as the ticket's outcome.

        `client` is a readable name, the same on each call. A repeated `request_id` gets the first call's ticket.
        """
        self.calls += 1
        action = self.lookup(name)
        validated = action.validate(arguments)
        if request_id is not None and (earlier := self._requests.get((client, request_id))):
            return earlier
        self.session.events.meet(client)
        ticket = Ticket(name, client, drives=action.drives)
        ticket.outcome.add_done_callback(self._count)
        _remember(self.tickets, ticket.id, ticket)
        if request_id is not None:
            _remember(self._requests, (client, request_id), ticket)
        try:
            self.policy.check_call(action, validated)
            if action.lane is Lane.NETWORK:
                task = asyncio.create_task(self._run_on_network(action, validated, ticket))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)
            else:
                body = action.lane is Lane.BODY
                begin = partial(self.begin, action, validated)
                run = Run(ticket, begin, action.seconds, body, action.replaceable, action.gives_way)
                run.gets_head_start = action.cheat is None
                self.session.jobs.submit(run)
        except Refusal as refusal:
            ticket.finish(refusal.outcome())
        return ticket

    def has_seen(self, client: str, request_id: str | None) -> bool:
        return (client, request_id) in self._requests

    def submit_own(self, run: Run) -> None:
        """Queue a job that the mod has begun by itself, from the game thread, and list it with the clients' jobs."""

        async def remember() -> None:
            _remember(self.tickets, run.ticket.id, run.ticket)

        run.ticket.drives = True
        self.session.jobs.submit(run)
        self.session.companion.threads.to_network(remember)

    def withdraw(self, ticket: Ticket, reason: str) -> None:
        """Cancel one job that moves the farmer, from the network thread."""

        def cancel() -> Outcome:
            self.session.jobs.withdraw(ticket, reason)
            return done(reason)

        if not ticket.outcome.done():
            self.session.jobs.submit(Run(Ticket("Cancelling a job", ""), cancel, BASIC_SECONDS))

    def begin(self, action: Action, arguments: Mapping[str, object]) -> Outcome | Job:
        """Start a validated action, on the game thread."""
        self.policy.check_start(action, arguments)
        if action.drives:
            self.session.jobs.take_the_wheel()
        begun: Outcome | Job = action.function(self.session, **arguments)
        return ledger.accounted(self.session, begun) if action.chore and not isinstance(begun, Outcome) else begun

    def _count(self, outcome: Future[Outcome]) -> None:
        self.bytes += len(outcome.result().text.encode(errors="replace"))

    async def _run_on_network(self, action: Action, arguments: Mapping[str, object], ticket: Ticket) -> None:
        caller.set(ticket.client)
        ticket.running = True
        try:
            ticket.finish(await action.function(self.session, **arguments))
        except Refusal as refusal:
            ticket.finish(refusal.outcome())
        except Exception as error:
            ticket.finish(faults.report(action.name, error))
        finally:
            ticket.finish(Outcome(Status.CANCELLED, "The game is quitting."))


Key = TypeVar("Key")


def _remember(tickets: OrderedDict[Key, Ticket], key: Key, ticket: Ticket) -> None:
    tickets[key] = ticket
    if len(tickets) > KEPT_TICKETS:
        oldest, waiting = tickets.popitem(last=False)
        if not waiting.outcome.done():
            tickets[oldest] = waiting

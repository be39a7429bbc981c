"""The one way in from the network thread: validate, check, queue."""

import asyncio
import difflib
from collections import OrderedDict
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Future
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast, overload

from wheatstook.engine import ledger
from wheatstook.engine.registry import BASIC_SECONDS, Action, Lane, all_actions
from wheatstook.engine.session import Session
from wheatstook.executor import faults
from wheatstook.executor.run import Run
from wheatstook.executor.sharing import SharedRead
from wheatstook.executor.ticket import Ticket
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Job, NoWorld, Outcome, Refusal, Status, Task, UnknownAction, done
from wheatstook.model.snapshot import Role, Snapshot

Value = TypeVar("Value")
KEPT_TICKETS = 500
caller: ContextVar[str] = ContextVar("caller")
"""The client on whose behalf a NETWORK action runs."""


class Dispatcher:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.actions = all_actions()
        self.disabled: dict[str, str] = {}
        """Why an action is off, by its name."""
        self.tickets: OrderedDict[int, Ticket] = OrderedDict()
        """The latest, oldest first."""
        self.calls = self.bytes = 0
        """How many actions clients have called for, and the size of their outcomes' text."""
        self._requests: OrderedDict[tuple[str, str], Ticket] = OrderedDict()
        self._plain_snapshots: SharedRead[Snapshot] = SharedRead()
        self._tiled_snapshots: SharedRead[tuple[int, Snapshot]] = SharedRead()
        self._widest = 0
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
        ticket = Ticket(name, client)
        ticket.outcome.add_done_callback(self._count)
        _remember(self.tickets, ticket.id, ticket)
        if request_id is not None:
            _remember(self._requests, (client, request_id), ticket)
        try:
            self._check(action)
            if action.lane is Lane.NETWORK:
                task = asyncio.create_task(self._run_on_network(action, validated, ticket))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)
            else:
                body = action.lane is Lane.BODY
                begin = partial(self.begin, action, validated)
                run = Run(ticket, begin, action.seconds, body, action.replaceable, action.gives_way)
                self.session.jobs.submit(run)
        except Refusal as refusal:
            ticket.finish(refusal.outcome())
        return ticket

    def withdraw(self, ticket: Ticket, reason: str) -> None:
        """Cancel one job that moves the farmer, from the network thread."""

        def cancel() -> Outcome:
            self.session.jobs.withdraw(ticket, reason)
            return done(reason)

        if not ticket.outcome.done():
            self.session.jobs.submit(Run(Ticket("Cancelling a job", ""), cancel, BASIC_SECONDS))

    def begin(self, action: Action, arguments: Mapping[str, object]) -> Outcome | Job:
        """Start a validated action, on the game thread."""
        # The save may have closed, or the player objected, while it waited.
        self._check(action)
        if action.drives:
            self.session.jobs.driving = True
        begun: Outcome | Job = action.function(self.session, **arguments)
        return ledger.accounted(self.session, begun) if action.chore and not isinstance(begun, Outcome) else begun

    @overload
    async def read(self, reader: Callable[[Session], Task[Value]], *, needs_world: bool = True) -> Value: ...
    @overload
    async def read(self, reader: Callable[[Session], Value], *, needs_world: bool = True) -> Value: ...
    async def read(self, reader: Callable[[Session], Task[Value] | Value], *, needs_world: bool = True) -> Value:
        """Run a function or a task on the game thread. Raises `NoWorld`, or `Refusal` if it fails."""

        def job() -> Job:
            if needs_world and not self.session.status.world_ready:
                raise NoWorld
            value = reader(self.session)
            return done("", value=(yield from value) if isinstance(value, Generator) else value)

        if needs_world and not self.session.status.world_ready:
            raise NoWorld
        ticket = Ticket("Reading the game", "")
        self.session.jobs.submit(Run(ticket, job, BASIC_SECONDS))
        outcome = await asyncio.wrap_future(ticket.outcome)
        if outcome.status is Status.DONE:
            return cast(Value, outcome.data["value"])
        if needs_world and not self.session.status.world_ready:
            raise NoWorld
        raise Refusal(outcome.message, outcome.hint, **outcome.data)

    async def snapshot(self, radius: int | None = None) -> Snapshot:
        """The state, read after this call began, with the tiles within a radius of the farmer if one is given."""
        if radius is None:
            return await self._plain_snapshots.fresh(partial(self._read_snapshot, None))
        # Reading tiles takes many ticks, so one read serves everyone who is waiting, at the widest of their radii.
        self._widest = max(self._widest, radius)
        radius_read, snapshot = await self._tiled_snapshots.fresh(self._read_widest)
        if radius == radius_read:
            return snapshot
        return replace(snapshot, scene=snapshot.scene.cropped(Area.around(snapshot.farmer.tile, radius)))

    async def _read_widest(self) -> tuple[int, Snapshot]:
        radius, self._widest = self._widest, 0
        return radius, await self._read_snapshot(radius)

    async def _read_snapshot(self, radius: int | None) -> Snapshot:
        capture = await self.read(lambda session: session.game.capture(radius, session.walk))
        return capture.decode()

    def _count(self, outcome: Future[Outcome]) -> None:
        self.bytes += len(outcome.result().text.encode(errors="replace"))

    def _check(self, action: Action) -> None:
        session = self.session
        if reason := self.disabled.get(action.name):
            raise Refusal(f"{action.name} is turned off: {reason}", "Run `wheatstook doctor`.")
        if action.needs_world and not session.status.world_ready:
            raise NoWorld
        if action.drives and session.jobs.held:
            raise Refusal(session.jobs.held, "Only the player can lift this.")
        if action.drives and session.status.role is Role.HOST and not session.config.host_control:
            raise Refusal("This game is a co-op host, played by a human.", "Drive a farmhand, or turn on hostControl.")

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

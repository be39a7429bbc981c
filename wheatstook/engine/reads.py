"""Reading the game from the network thread."""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar, cast, overload

from wheatstook.engine.registry import BASIC_SECONDS
from wheatstook.engine.session import Feature, Session
from wheatstook.executor.run import Run
from wheatstook.executor.sharing import SharedRead
from wheatstook.executor.ticket import Ticket
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Job, NoWorld, Refusal, Status, Task, done
from wheatstook.model.snapshot import Snapshot, Walk

if TYPE_CHECKING:
    from wheatstook.game.parts import Capture

Value = TypeVar("Value")
NEAR_RADIUS = 12
"""A look this far takes a few ticks, and never waits for a wider one."""


class Walking(Feature):
    walk: Walk | None = None
    """The walk under way, which snapshots show."""


class SharedScene:
    """Reading tiles takes many ticks, so one read serves everyone who is waiting, at the widest of their radii."""

    def __init__(self, read: Callable[[int], Awaitable[Snapshot]]) -> None:
        self._read = read
        self._shared: SharedRead[tuple[int, Snapshot]] = SharedRead()
        self._widest = 0

    async def fresh(self, radius: int) -> Snapshot:
        self._widest = max(self._widest, radius)
        radius_read, snapshot = await self._shared.fresh(self._read_widest)
        if radius == radius_read:
            return snapshot
        return replace(snapshot, scene=snapshot.scene.cropped(Area.around(snapshot.farmer.tile, radius)))

    async def _read_widest(self) -> tuple[int, Snapshot]:
        radius = self._widest
        self._widest = 0
        return radius, await self._read(radius)


class Reads(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._plain_snapshots: SharedRead[Snapshot] = SharedRead()
        self._near = SharedScene(self._read_snapshot)
        self._wide = SharedScene(self._read_snapshot)

    @overload
    async def read(self, reader: Callable[[Session], Task[Value]], *, needs_world: bool = True) -> Value: ...

    @overload
    async def read(self, reader: Callable[[Session], Task[Value] | Value], *, needs_world: bool = True) -> Value: ...

    async def read(self, reader: Callable[[Session], Task[Value] | Value], *, needs_world: bool = True) -> Value:
        """Run a function or a task on the game thread. Raises `NoWorld`, or `Refusal` if it fails."""
        return await self._read(reader, needs_world=needs_world)

    async def _read(
        self, reader: Callable[[Session], Task[Value] | Value], *, needs_world: bool = True, is_long: bool = False
    ) -> Value:
        def job() -> Job:
            if needs_world and not self.session.status.world_ready:
                raise NoWorld
            value = reader(self.session)
            return done("", value=(yield from value) if isinstance(value, Generator) else value)

        if needs_world and not self.session.status.world_ready:
            raise NoWorld
        ticket = Ticket("Reading the game", "")
        self.session.jobs.submit(Run(ticket, job, BASIC_SECONDS, is_long=is_long))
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
        return await (self._near if radius <= NEAR_RADIUS else self._wide).fresh(radius)

    async def _read_snapshot(self, radius: int | None) -> Snapshot:
        def capture(session: Session) -> "Task[Capture]":
            return session.game.capture(radius, Walking.of(session).walk)

        captured: Capture = await self._read(capture, is_long=(radius or 0) > NEAR_RADIUS)
        return captured.decode()

"""Reading the game from the network thread."""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar, cast, overload

from wheatstook.engine.registry import BASIC_SECONDS
from wheatstook.engine.session import Feature, Session
from wheatstook.executor.run import Run
from wheatstook.executor.sharing import SharedRead
from wheatstook.executor.ticket import Ticket
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Job, NoWorld, Refusal, Status, Task, done
from wheatstook.model.snapshot import Snapshot, Walk

Value = TypeVar("Value")
NEAR_RADIUS = 12
"""A look this far takes a few ticks, and never waits for a wider one."""


class Walking(Feature):
    walk: Walk | None = None
    """The walk under way, which snapshots show."""


class SceneRead(NamedTuple):
    radius: int
    job: Ticket | None
    """The one that held the farmer when the read began."""
    snapshot: "asyncio.Future[Snapshot]"


class SharedScene:
    """Reading tiles takes many ticks, so one read serves everyone who is waiting, at the widest of their radii.

    A caller also joins the read under way, if one job has held the farmer since it began. No action has then ended
    that the caller could expect to see, and the farmer is read last.
    """

    def __init__(self, read: Callable[[int], Awaitable[Snapshot]], current_job: Callable[[], Ticket | None]) -> None:
        self._read = read
        self._current_job = current_job
        self._shared: SharedRead[tuple[int, Snapshot]] = SharedRead()
        self._widest = 0
        self._under_way: SceneRead | None = None

    async def fresh(self, radius: int) -> Snapshot:
        begun = self._under_way
        if begun and begun.radius >= radius and begun.job and begun.job is self._current_job():
            radius_read = begun.radius
            snapshot = await asyncio.shield(begun.snapshot)
        else:
            self._widest = max(self._widest, radius)
            radius_read, snapshot = await self._shared.fresh(self._read_widest)
        if radius == radius_read:
            return snapshot
        return replace(snapshot, scene=snapshot.scene.cropped(Area.around(snapshot.farmer.tile, radius)))

    async def _read_widest(self) -> tuple[int, Snapshot]:
        radius = self._widest
        self._widest = 0
        self._under_way = SceneRead(radius, self._current_job(), asyncio.ensure_future(self._read(radius)))
        try:
            return radius, await self._under_way.snapshot
        finally:
            self._under_way = None


class Reads(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._plain_snapshots: SharedRead[Snapshot] = SharedRead()
        self._near = SharedScene(self._read_snapshot, lambda: session.jobs.current)
        self._wide = SharedScene(self._read_snapshot, lambda: session.jobs.current)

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
        """The state since the last action ended, with the tiles within a radius of the farmer if one is given."""
        if radius is None:
            return await self._plain_snapshots.fresh(partial(self._read_snapshot, None))
        return await (self._near if radius <= NEAR_RADIUS else self._wide).fresh(radius)

    async def _read_snapshot(self, radius: int | None) -> Snapshot:
        def capture(session: Session) -> Task[Callable[[], Snapshot]]:
            return session.game.snapshots.capture(radius, Walking.of(session).walk)

        decode: Callable[[], Snapshot] = await self._read(capture, is_long=(radius or 0) > NEAR_RADIUS)
        return decode()

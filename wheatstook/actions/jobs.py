"""Queueing jobs, waiting for them and stopping them."""

import asyncio
from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Time
from wheatstook.engine.dispatcher import Dispatcher, caller
from wheatstook.engine.queues import MAXIMUM_STEPS, Agenda, Steps, prepare_all
from wheatstook.engine.registry import CHORE_SECONDS, Lane, action
from wheatstook.engine.session import Session
from wheatstook.executor.ticket import Ticket
from wheatstook.model.clock import TICKS_PER_SECOND, spoken
from wheatstook.model.outcome import BadRequest, Job, Outcome, Refusal, Started, done
from wheatstook.steps import reserves, waiting

LONGEST_WAIT = 35
"""Seconds. Clients drop a call at 60, and a longer one is answered with a handle."""


@action(Lane.INSTANT, needs_world=False)
def stop(session: Session) -> Outcome:
    """Cancel the running job and those queued, whoever began them."""
    cancelled = session.jobs.cancel("Stopped by request.")
    names = [ticket.action for ticket in cancelled]
    return done(f"Stopped {', '.join(names)}." if names else "Nothing was running.", cancelled=names)


@action(destructive=True, seconds=MAXIMUM_STEPS * CHORE_SECONDS)
def queue(session: Session, steps: Steps) -> Job:
    """Run several tools in order, stopping at the first that is refused or fails.

    All arguments are checked before the first step. A step that ends `partial` does not stop the rest, nor does a
    chore that had to leave all its work, such as protected crops. When a step is refused because it is time for bed, a
    later `sleep` still runs.
    """
    agenda = Agenda((yield from prepare_all(session, steps)))
    yield Started()
    return (yield from agenda.run(session))


@action(gives_way=True, seconds=CHORE_SECONDS)
def pass_time(
    session: Session, until: Time | None = None, seconds: Annotated[float, Field(ge=0, le=600)] | None = None
) -> Job:
    """Stand still while the clock runs to a time (HHMM), or else for some seconds, or until given another job."""
    if until is None and seconds is None:
        raise BadRequest("Missing parameter: until")
    yield Started()
    day = session.status.clock.days_played
    last_tick = session.budget.ticks + (seconds or 0) * TICKS_PER_SECOND

    def is_over() -> bool:
        clock = session.status.clock
        return clock.days_played != day or (clock.time >= until if until else session.budget.ticks >= last_tick)

    while not is_over():
        waiting.check_unobstructed(session)
        yield from reserves.check_time(session)
        yield from waiting.wait_ticks(20)
    return done(f"It is {spoken(session.status.clock.time)}.", time=session.status.clock.time)


@action(Lane.NETWORK, read_only=True, needs_world=False)
async def wait(
    session: Session,
    job: Annotated[int | None, Field(ge=1, le=2**53)] = None,
    until: Annotated[Time | None, Field(description="Game time, HHMM")] = None,
    seconds: Annotated[float, Field(ge=0, le=3600)] = LONGEST_WAIT,
) -> Outcome:
    """Wait for a running job to end, for a time of day, or else for chat. Returns as soon as someone speaks.

    It returns after 35 seconds at the latest.
    """
    client = caller.get()
    ticket = None
    if job is not None and (ticket := Dispatcher.of(session).tickets.get(job)) is None:
        raise Refusal(f"There is no job {job}.")
    if ticket is None and until is not None:
        ticket = Dispatcher.of(session).submit("pass_time", {"until": until}, client)
        # The client made one call, not two.
        Dispatcher.of(session).calls -= 1
    waiters = [asyncio.create_task(_someone_speaks(session, client))]
    waiters += [asyncio.create_task(_ends(ticket))] if ticket else []
    try:
        ended, _ = await asyncio.wait(waiters, timeout=min(seconds, LONGEST_WAIT), return_when=asyncio.FIRST_COMPLETED)
    finally:
        for waiter in waiters:
            waiter.cancel()
    if ticket is None:
        return done("Someone spoke." if ended else "Nobody spoke.")
    if ticket.outcome.done():
        return ticket.outcome.result()
    progress = "".join(f", {name} {count}" for name, count in ticket.progress.items())
    message = f"Job {ticket.id} ({ticket.action}) is still {ticket.state}{progress}. Call wait with it again."
    return done(message, running=True, job=ticket.id, progress=dict(ticket.progress))


async def _someone_speaks(session: Session, client: str) -> None:
    session.events.note_listener()
    while True:
        latest = session.events.latest
        if any(event.kind == "chat" for event in session.events.unread(client)):
            return
        await session.events.wait(latest)


async def _ends(ticket: Ticket) -> None:
    await ticket.wait()

"""Queueing jobs, waiting for them and stopping them."""

import asyncio
from typing import Annotated

from pydantic import Field, JsonValue, model_validator

from wheatstook.engine.arguments import Arguments, Name, Time
from wheatstook.engine.dispatcher import Dispatcher, caller
from wheatstook.engine.registry import CHORE_SECONDS, Action, Lane, action
from wheatstook.engine.session import Session
from wheatstook.executor.ticket import Ticket
from wheatstook.model.clock import spoken
from wheatstook.model.outcome import BadRequest, Job, Outcome, Progress, Refusal, Started, Status, done
from wheatstook.steps import reserves, waiting

MAXIMUM_STEPS = 30
LONGEST_WAIT = 35
"""Seconds. Clients drop a call at 60, and a longer one is answered with a handle."""


@action(Lane.INSTANT, needs_world=False)
def stop(session: Session) -> Outcome:
    """Cancel the running job and those queued, whoever began them."""
    cancelled = session.jobs.cancel("Stopped by request.")
    names = [ticket.action for ticket in cancelled]
    return done(f"Stopped {', '.join(names)}." if names else "Nothing was running.", cancelled=names)


class QueuedCall(Arguments):
    tool: Name
    arguments: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, step: object) -> object:
        return {"tool": step} if isinstance(step, str) else step


@action(destructive=True, seconds=MAXIMUM_STEPS * CHORE_SECONDS)
def queue(session: Session, steps: Annotated[list[QueuedCall], Field(min_length=1, max_length=MAXIMUM_STEPS)]) -> Job:
    """Run several tools in order, stopping at the first that is refused or fails.

    All arguments are checked before the first step. A step that ends `partial` does not stop the rest.
    """
    planned = []
    for number, step in enumerate(steps, 1):
        planned.append(_prepare(session, number, step))
        yield from session.budget.pause()
    yield Started()
    lines, results = list[str](), list[dict[str, object]]()
    for chosen, arguments in planned:
        try:
            begun = Dispatcher.of(session).begin(chosen, arguments)
            outcome = begun if isinstance(begun, Outcome) else (yield from begun)
        except Refusal as refusal:
            outcome = refusal.outcome()
        lines.append(f"{len(lines) + 1}. {chosen.name}, {outcome.status}: {outcome.text}")
        results.append({"tool": chosen.name, "status": outcome.status.value, **outcome.data})
        if not outcome.succeeded:
            skipped = len(planned) - len(results)
            status = Status.PARTIAL if len(results) > 1 else outcome.status
            hint = f"The {skipped} steps after it were not run." if skipped else None
            return Outcome(status, "\n".join(lines), {"steps": results}, hint)
        yield Progress("steps_done")
        yield None
    is_whole = all(result["status"] == Status.DONE for result in results)
    return Outcome(Status.DONE if is_whole else Status.PARTIAL, "\n".join(lines), {"steps": results})


def _prepare(session: Session, number: int, step: QueuedCall) -> tuple[Action, dict[str, object]]:
    try:
        chosen = Dispatcher.of(session).lookup("pass_time" if step.tool == "wait" else step.tool)
        if chosen.lane is Lane.NETWORK or chosen.name in ("queue", "stop"):
            raise BadRequest(f"{chosen.name} cannot be queued.", "Call it by itself.")
        return chosen, chosen.validate(step.arguments)
    except BadRequest as error:
        raise BadRequest(f"Step {number}: {error.message}", error.hint) from None


@action(gives_way=True, seconds=CHORE_SECONDS)
def pass_time(session: Session, until: Time) -> Job:
    """Stand still while the clock runs to a time (HHMM), or until given another job."""
    yield Started()
    day = session.status.clock.days_played
    while session.status.clock.time < until and session.status.clock.days_played == day:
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
    client, ticket = caller.get(), None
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

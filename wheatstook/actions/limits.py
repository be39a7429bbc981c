"""The owner's limits, as a client may see and tighten them, and the record of what it has cost."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Corners, Name, Names
from wheatstook.engine.limits import Gold, Limits, Protection
from wheatstook.engine.reads import Reads
from wheatstook.engine.record import KEPT_DAYS, Record
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.save_files import off_thread
from wheatstook.engine.session import Session
from wheatstook.model.clock import Clock
from wheatstook.model.outcome import Outcome, Refusal, done
from wheatstook.steps.protecting import limits_meant


@action(Lane.NETWORK)
async def protect(
    session: Session,
    area: Corners | None = None,
    location: Name | None = None,
    items: Names | None = None,
    gold: Gold | None = None,
) -> Outcome:
    """Add a limit (gold: a floor; items: not even crafted with); only the player lifts it. No args: list.

    Nothing in a protected area is harvested, broken, emptied, filled or built on. An area lies where the farmer is,
    unless `location` names another place, and a location alone protects all of it. A protected item is never parted
    with, though it may be moved between the bag and a chest. See [limits](limits.md).
    """
    protection = Protection.of(session)
    box = area.area if area else None
    more = await Reads.of(session).read(lambda _: limits_meant(session, box, location, items))

    def work() -> Limits:
        if gold is not None and gold < (floor := protection.in_force().gold):
            raise Refusal(f"Gold already stays at or above {floor}g.", "Only the player can loosen a limit.")
        if gold or not more.is_empty:
            protection.tighten(more.joined(Limits(gold=gold or 0)))
        return protection.in_force()

    limits = await off_thread(work)
    message = " ".join(limits.lines()) or "Nothing is protected."
    return done(message, **limits.model_dump(mode="json", exclude={"version"}))


@action(Lane.NETWORK, read_only=True)
async def record(session: Session, days_ago: Annotated[int, Field(ge=0, lt=KEPT_DAYS)] = 0) -> Outcome:
    """Gold, items and things that a day's calls cost.

    It holds what the game showed afterwards, with who asked, for the last 28 days.
    """
    number = session.status.clock.days_played - days_ago
    kept = Record.of(session)
    if number < 1:
        raise Refusal("That is before the save's first day.")
    day = await off_thread(lambda: kept.day(Clock.of_day(number)))
    trouble = await off_thread(lambda: kept.trouble(Clock.of_day(number)))
    totals = {"gold": day.total("gold"), "items": day.total("item"), "things": day.total("thing")}
    return done("\n".join([str(day), *map(str, day.entries), trouble]).strip(), **totals)

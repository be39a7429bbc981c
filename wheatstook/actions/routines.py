"""Setting, listing and removing routines."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Name, Time
from wheatstook.engine.queues import Steps
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.routines import WAKING, Routines
from wheatstook.engine.save_files import off_thread
from wheatstook.engine.session import Session
from wheatstook.model.outcome import BadRequest, Outcome, done


@action(Lane.NETWORK, destructive=True)
async def routine(
    session: Session,
    name: Name | None = None,
    steps: Steps | None = None,
    at: Annotated[Time | None, Field(description="HHMM; default: on waking")] = None,
    remove: bool = False,
) -> Outcome:
    """Have steps, as for queue, run by themselves every day. No arguments: list the routines.

    A routine belongs to the save, and needs no client. It gives way to a client's job and then goes on. After a refused
    step only `water`, `tend_animals` and `sleep` still run. Its result comes as an event. Setting a name again
    replaces it.
    """
    routines = Routines.of(session)
    if name is None:
        if steps or at or remove:
            raise BadRequest("Missing parameter: name")
        listed = await off_thread(routines.all)
        text = "\n".join(map(str, listed)) or "There are no routines."
        return done(text, routines=[each.model_dump(mode="json") for each in listed])
    if remove:
        if steps or at:
            raise BadRequest("Give either remove, or steps and at.")
        return done(f"Removed the routine {(await routines.remove(name)).name}.")
    if steps is None:
        known = await routines.named(name)
        if at is None:
            return done(str(known), routines=[known.model_dump(mode="json")])
        name = known.name
        steps = known.steps
    made = await routines.set(name, steps, at or WAKING)
    first = "today" if made.at > session.status.clock.time else "tomorrow"
    return done(f"Set the routine {made}. It first runs {first}.", first_runs=first)

"""A reaction to an event: walk the farmer to bed at midnight, so that nobody passes out."""

from wheatstook.plugin import Event, Session, Task, announce, call, on

MIDNIGHT = 2400


@on("late")
def go_to_bed(session: Session, event: Event) -> Task[None]:
    if session.game.world.clock().time >= MIDNIGHT:
        announce(session, "It is midnight, so I am going to bed.")
        yield from call(session, "sleep")

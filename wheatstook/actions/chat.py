"""Talking with the players."""

import itertools
from typing import Annotated

from pydantic import AfterValidator, Field

from wheatstook.companion import phrases
from wheatstook.companion.layout import Tone
from wheatstook.companion.text import shortened
from wheatstook.engine.arguments import Name, Text
from wheatstook.engine.dispatcher import caller
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.executor.events import INBOX
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Job, Outcome, Refusal, Started, done
from wheatstook.steps.waiting import wait_until


def _spoken(text: str) -> str:
    if not text.strip():
        raise ValueError("is blank")
    return text.strip()


Message = Annotated[Text, AfterValidator(_spoken)]
BYTES_PER_READ = 2000
"""A tool's result repeats each line several times, and whatever it cut would be lost."""


@action(Lane.INSTANT)
def chat(session: Session, message: Message) -> Outcome:
    """Say something to the players, in the game's chat. What they say comes as events on any result, or from `wait`.

    It is always plain text: a leading `/` runs no command, and square brackets become round ones. The game's
    chat shows 500 characters, and the panel all of it.
    """
    shown = session.companion.conversation.say(message)
    return done("Said." if shown == message else f"Said. The chat shows: {shortened(shown, 80)}", message=message)


@action(Lane.INSTANT)
def send_ingame(session: Session, message: Message, sender: Name = "Nagi") -> Outcome:
    """Show a line in the players' chat panels, under any name, without using the game's chat."""
    session.companion.conversation.show(phrases.SAID.fill(sender=sender, text=message), Tone.AI)
    return done("Shown in the panel.", sender=sender, message=message)


@action(Lane.NETWORK, needs_world=False)
async def read_ingame(session: Session) -> Outcome:
    """Take what the players have said since you last called this."""
    reader = caller.get() + INBOX
    unread = session.events.unread(reader)
    sizes = itertools.accumulate(
        len(event.text.encode(errors="replace")) if event.kind == "chat" else 0 for event in unread
    )
    events = session.events.take(reader, most=max(1, sum(total <= BYTES_PER_READ for total in sizes)))
    messages = [dict(event.data) for event in events if event.kind == "chat"]
    lines = [event.told_at(session.status.clock) for event in events if event.kind == "chat"]
    if left := sum(event.kind == "chat" for event in unread[len(events) :]):
        lines.append(f"{left} more are waiting: call again.")
    return done("\n".join([f"New messages: {len(messages)}.", *lines]), messages=messages)


@action(Lane.INSTANT, drives=True)
def emote(session: Session, id: Annotated[int, Field(ge=0, le=255)]) -> Job:
    """Show an emote over the farmer: 8 question, 12 angry, 16 surprise, 20 heart, 28 sad, 32 happy, 56 music."""
    emotes = session.game.emotes
    yield Started({"emote_id": id})
    # The game drops an emote while the last one is showing, and starts one on the next tick.
    yield from wait_until(lambda: emotes.showing() is None, 5 * TICKS_PER_SECOND)
    emotes.play(id)
    if not (yield from wait_until(lambda: emotes.showing() == id, TICKS_PER_SECOND)):
        raise Refusal("The game did not show the emote.", "Try again when no menu or cutscene is open.")
    return done(f"Showing emote {id}.", emote_id=id)

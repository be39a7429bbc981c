"""Calling an action on the player's own behalf."""

from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Outcome, Refusal

CLIENT = "console"


async def act(session: Session, name: str, /, **arguments: object) -> Outcome:
    """Run an action to its end. One that did not succeed is raised as a Refusal, which the console prints."""
    outcome = await Dispatcher.of(session).submit(name, arguments, CLIENT).wait()
    assert outcome is not None
    if not outcome.succeeded:
        raise Refusal(outcome.message, outcome.hint)
    return outcome

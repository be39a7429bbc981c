"""Taking rewards from the menu that offers them."""

from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Progress, Task
from wheatstook.steps import waiting

OPENING_TICKS = 5 * TICKS_PER_SECOND
"""A farmhand waits for the host to grant a lock."""


def take_rewards(session: Session) -> Task[int]:
    """Take what fits from the menu that is opening, and close it. Gives how many were left."""
    rewards = session.game.rewards
    yield from waiting.wait_until(rewards.are_shown, OPENING_TICKS)
    try:
        while rewards.take_one():
            yield Progress("rewards")
            yield None
        return rewards.count()
    finally:
        if rewards.are_shown():
            session.game.menus.close()

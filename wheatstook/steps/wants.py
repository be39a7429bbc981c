"""What is worth keeping for a quest or a bundle."""

from wheatstook.engine.session import Session
from wheatstook.model.bundles import Bundle, Stage
from wheatstook.model.outcome import Task
from wheatstook.model.wants import Want


def wanted(session: Session) -> Task[list[Want]]:
    """What open quests need and, once the farmer can read the bundles, every item that one would still take."""
    wants = [quest.want for quest in session.game.quests.journal() if quest.want]
    bundles = yield from readable_bundles(session)
    return wants + [want for bundle in bundles if not bundle.price for want in bundle.wants]


def readable_bundles(session: Session) -> Task[list[Bundle]]:
    """None until the Wizard has taught the Junimos' writing, or after the town has gone to Joja."""
    if session.game.bundles.stage() is not Stage.READABLE:
        return []
    return (yield from session.game.bundles.all())

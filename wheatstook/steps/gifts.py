"""Finding and opening gift boxes."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area
from wheatstook.model.gifts import Gift
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.things import GIFT_BOX
from wheatstook.steps import bag, hands, reserves, walking
from wheatstook.steps.notices import pass_notice


def waiting_gifts(session: Session) -> list[Gift]:
    """Those at home. The box in another player's house opens only for them (Chest.checkForAction)."""
    game = session.game
    home = game.locations.home()
    return game.things.gifts(home) if game.world.is_live(home) else []


def open_gift(session: Session, gift: Gift) -> Task[None]:
    game = session.game
    if game.inventory.free_slots() < len(gift.items):
        raise bag.bag_is_full(f"the {gift}")
    policy.refuse_if_forbidden(session, LandLoss(gift.location, Area.around(gift.tile, 0), "opened", GIFT_BOX))
    yield from reserves.commute(session, gift.location)
    yield from walking.approach_on_foot(session, gift.tile)
    yield from hands.touch(session, gift.tile)
    # The farmer holds the gift up, and a message follows.
    yield from pass_notice(session)
    if gift in game.things.gifts(gift.location):
        raise Refusal(f"The {gift}, did not open.")

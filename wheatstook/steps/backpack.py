"""Buying a larger backpack at Pierre's."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.losses import GoldLoss
from wheatstook.model.outcome import Job, Refusal, done
from wheatstook.model.trade import BACKPACK, DELUXE_PACK, LARGE_PACK, Offer
from wheatstook.steps import trade
from wheatstook.steps.shops import open_counter, reply

FIRST_SLOTS = 12
MOST_SLOTS = 36


def offers(session: Session) -> list[Offer]:
    slots = session.game.inventory.capacity()
    if slots >= MOST_SLOTS:
        return []
    return [LARGE_PACK if slots == FIRST_SLOTS else DELUXE_PACK]


def buy(session: Session, pack: Offer, *, wait: bool) -> Job:
    game = session.game
    trade.check_gold(session, pack.price, pack.name)
    before = game.inventory.capacity()
    yield from open_counter(session, BACKPACK, lambda: game.shops.answer_index("Purchase") is not None, wait=wait)
    try:
        policy.allow(session, GoldLoss(pack.price, pack.name))
    except Refusal:
        yield from reply(session, "Not")
        raise
    heard = yield from reply(session, "Purchase")
    if (slots := game.inventory.capacity()) == before:
        raise Refusal(f"The {pack.name} was not sold. {heard.text}".strip())
    return done(f"Bought the {pack.name} for {pack.price}g. The bag has {slots} slots.", slots=slots)

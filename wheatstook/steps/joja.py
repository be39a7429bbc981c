"""Buying Joja's membership and its projects from Morris."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.losses import GoldLoss
from wheatstook.model.outcome import Job, Refusal, Task, done
from wheatstook.model.trade import JOJA_DESK, JOJA_MEMBERSHIP, JOJA_PROJECTS, Offer
from wheatstook.steps import trade, waiting
from wheatstook.steps.menus import answer_question, hear_out
from wheatstook.steps.shops import go_to_counter, reply, use_counter

ACCEPT = 0
"""Morris goes by a reply's place, not by its key (JojaMart.signUpForJoja)."""


def offers(session: Session) -> list[Offer]:
    return [each for each in (JOJA_MEMBERSHIP, *JOJA_PROJECTS) if not session.game.joja.has(each.id)]


def buy(session: Session, offer: Offer, *, wait: bool) -> Job:
    joja = session.game.joja
    is_membership = offer == JOJA_MEMBERSHIP
    if reason := joja.why_not_joinable() if is_membership else joja.why_no_form():
        raise Refusal(reason)
    trade.check_gold(session, offer.price, offer.name)
    yield from _accept_his_offer(session, wait=wait)
    paid = yield from (_sign_up(session) if is_membership else _fill_in_form(session, offer))
    if not joja.has(offer.id):
        raise Refusal(f"Morris did not sell {offer.name}.")
    effect = "A warehouse replaces the Community Center tonight" if is_membership else "It is done tonight"
    return done(f"Bought {offer.name} for {paid}g. {effect}, and Morris takes the next order tomorrow.")


def _accept_his_offer(session: Session, *, wait: bool) -> Task[None]:
    session.game.shops.close()
    tiles = yield from go_to_counter(session, JOJA_DESK, wait=wait)
    # Not every tile of the desk can be reached, and the first visit gets only a greeting.
    for tile in tiles * 2:
        heard = yield from use_counter(session, JOJA_DESK, tile)
        if heard.question:
            break
    else:
        raise Refusal(f"Morris made no offer. {heard.text}".strip())
    yield from answer_question(session, ACCEPT)
    yield from hear_out(session)


def _sign_up(session: Session) -> Task[int]:
    try:
        policy.allow(session, GoldLoss(JOJA_MEMBERSHIP.price, JOJA_MEMBERSHIP.name))
    except Refusal:
        yield from reply(session, "No")
        raise
    yield from reply(session, "Yes")
    return JOJA_MEMBERSHIP.price


def _fill_in_form(session: Session, project: Offer) -> Task[int]:
    joja = session.game.joja
    number = JOJA_PROJECTS.index(project)
    try:
        price = joja.price(number)
        policy.allow(session, GoldLoss(price, project.name))
        joja.tick(number)
        if joja.has(project.id):
            yield from waiting.wait_until(lambda: not joja.form_is_open(), waiting.LONGEST_ANIMATION)
    finally:
        joja.close()
    yield from hear_out(session)
    return price

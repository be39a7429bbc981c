"""Single steps in a shop, for the older protocols."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Count, Name, Slot
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Job, Outcome, Refusal, Started, Task, done
from wheatstook.model.trade import UNLIMITED, Offer, amount
from wheatstook.steps import bag, hands
from wheatstook.steps.trade import buy, check_affordable, check_barter, offer_named, open_offers, receipt, sell


def quote(session: Session, offer: Offer, count: int) -> dict[str, object]:
    """The terms of an order. The older protocols refuse one that cannot be filled whole."""
    if count > offer.stock:
        raise Refusal(f"Only {offer.stock} {offer.name} left in stock.", stock=offer.stock)
    check_affordable(session, offer, count)
    check_barter(session, offer, count)
    money = session.game.shops.balance(offer.currency)
    return {
        "item": offer.name,
        "price": offer.price,
        "total": offer.price * count,
        "stock": offer.stock,
        "money": money,
    }


def offer_in_row(session: Session, index: int) -> Offer:
    rows = session.game.shops.rows()
    if not 0 <= index < len(rows):
        raise Refusal(f"The shop has no row {index}: it has {len(rows)}, counted from 0.")
    if (offer := rows[index]) is None:
        raise Refusal(f"Row {index} is not an item.")
    return offer


def _purchase(session: Session, offer: Offer, count: int) -> Task[Outcome]:
    shop_id = session.game.shops.open_id()
    facts = {"item": offer.name, "price": offer.price}
    yield Started(quote(session, offer, count))
    bought = yield from buy(session, offer, count)
    left = "" if offer.stock == UNLIMITED or offer.is_recipe else f" {offer.stock - bought} left."
    return done(
        receipt(session, offer, bought, shop_id) + left,
        **facts,
        quantity=bought,
        total_cost=offer.price * bought,
        can_afford=True,
        player_money=session.game.farmer.money(),
    )


@action()
def open_shop_menu(session: Session) -> Job:
    """Use the shop counter that the farmer faces, and list what it offers or asks."""
    game = session.game
    if game.shops.open_id() is None:
        yield from hands.touch(session, game.farmer.tile().step(game.farmer.facing()))
    if (shop_id := game.shops.open_id()) is not None:
        return done(f"{shop_id} is open: {', '.join(map(str, open_offers(session)[:60]))}.", shop=shop_id)
    if (screen := game.menus.screen()) and screen.options:
        raise Refusal(f"The shop is not open yet. {screen.listing}", "Answer with menu(option=...).")
    said = f" {screen.text}" if screen else ""
    raise Refusal(f"No shop opened.{said}", "Face the counter while its keeper is there, or call shop.")


@action()
def buy_item(session: Session, item_name: Name, quantity: Count = 1) -> Job:
    """Buy from the open shop, by name or by a part that fits only one name."""
    offer = offer_named(session, item_name, open_offers(session), "item in this shop", by_part=True)
    return (yield from _purchase(session, offer, quantity))


@action()
def buy_row(session: Session, index: Annotated[int, Field(ge=-99_999, le=99_999)], count: Count = 1) -> Job:
    """Buy from the open shop, by its row counted from 0."""
    return (yield from _purchase(session, offer_in_row(session, index), count))


@action(destructive=True)
def sell_item(session: Session, slot: Slot) -> Job:
    """Sell a slot's whole stack to the open shop."""
    shops = session.game.shops
    currency = shops.currency()
    stack = bag.in_slot(session, slot)
    before = shops.balance(currency)
    sold = yield from sell(session, stack, stack.stack)
    earned = shops.balance(currency) - before
    return done(
        f"Sold {sold} {stack.name} for {amount(earned, currency)}.",
        item=stack.name,
        quantity=sold,
        earned=earned,
        total_money=session.game.farmer.money(),
    )

"""Buying and selling in a shop that is open."""

from typing import Annotated

from pydantic import Field

from wheatstook.actions import hands, labour
from wheatstook.actions.arguments import Count, Name, Slot
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model import names
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.items import Item
from wheatstook.model.outcome import Job, Outcome, Progress, Refusal, Started, Task, done
from wheatstook.model.trade import UNLIMITED, UPGRADE_SHOP, Offer, amount

CLICKS_PER_TICK = 5


def open_offers(session: Session) -> list[Offer]:
    return [offer for offer in session.game.shops.rows() if offer]


def check_affordable(session: Session, offer: Offer, count: int = 1) -> None:
    balance = session.game.shops.balance(offer.currency)
    if balance < offer.price * count:
        has = amount(balance, offer.currency)
        message = f"{count} {offer.name} would cost {offer.cost(count)}, and the farmer has {has}."
        raise Refusal(message, "Sell or ship something first.", stopped="money", can_afford=False)


def buy(session: Session, offer: Offer, count: int) -> Task[int]:
    """Buy a row up to `count` times, and give how often. It ends early only where the game closes the shop."""
    shops = session.game.shops
    yield from hands.wait_until(shops.takes_clicks, TICKS_PER_SECOND)
    for bought in range(count):
        if bought and shops.open_id() is None:
            return bought
        check_affordable(session, offer)
        _check_barter(session, offer, 1)
        if not shops.buy_one(offer):
            if not session.game.inventory.free_slots():
                raise labour.bag_is_full(offer.name)
            raise Refusal(f"The shop would not sell {offer.name}.")
        yield Progress("bought")
        yield from _between_clicks(session, bought)
    return count


def sell(session: Session, stack: Item, count: int) -> Task[int]:
    """Sell up to `count` from one slot, and give how many left the bag."""
    shops, inventory = session.game.shops, session.game.inventory
    yield from hands.wait_until(shops.takes_clicks, TICKS_PER_SECOND)
    if not shops.buys(stack.slot):
        raise Refusal(f"This shop does not buy {stack.name}.", "Ship it instead.")
    whole, sold = count >= stack.stack, 0
    for click in range(1 if whole else count):
        # The player can rearrange the bag between two ticks.
        before = inventory.count(stack.id)
        if hands.in_slot(session, stack.slot).id == stack.id:
            shops.sell(stack.slot, whole=whole)
        if not (gone := before - inventory.count(stack.id)):
            raise Refusal(f"The shop did not take {stack.name}.")
        sold += gone
        yield Progress("sold", gone)
        yield from _between_clicks(session, click)
    return sold


def receipt(session: Session, offer: Offer, count: int, shop_id: str | None) -> str:
    if shop_id == UPGRADE_SHOP:
        days = session.game.shops.upgrade_days()
        return f"Ordered {offer.name} for {offer.cost(1)}. Collect it in {days} days with shop(op='collect')."
    return f"Bought {count * offer.stack} {offer.name} for {offer.cost(count)}."


def _between_clicks(session: Session, clicks: int) -> Task[None]:
    # Each click plays a sound, and the game has only so many voices.
    if clicks % CLICKS_PER_TICK == CLICKS_PER_TICK - 1:
        yield None
    yield from session.budget.pause()


def _check_barter(session: Session, offer: Offer, count: int) -> None:
    if offer.barter and not session.game.shops.has_barter(offer.barter, count):
        raise Refusal(f"{count} {offer.name} would cost {offer.cost(count)}, which the bag lacks.", stopped="barter")


def quote(session: Session, offer: Offer, count: int) -> dict[str, object]:
    """The terms of an order. The older protocols refuse one that cannot be filled whole."""
    if count > offer.stock:
        raise Refusal(f"Only {offer.stock} {offer.name} left in stock.", stock=offer.stock)
    check_affordable(session, offer, count)
    _check_barter(session, offer, count)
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
    shop_id, facts = session.game.shops.open_id(), {"item": offer.name, "price": offer.price}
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
    """Buy from the open shop, by name."""
    offer = names.find(item_name, open_offers(session), lambda offer: offer.names, "item in this shop")
    return (yield from _purchase(session, offer, quantity))


@action()
def buy_row(session: Session, index: Annotated[int, Field(ge=-99_999, le=99_999)], count: Count = 1) -> Job:
    """Buy from the open shop, by its row counted from 0."""
    return (yield from _purchase(session, offer_in_row(session, index), count))


@action(destructive=True)
def sell_item(session: Session, slot: Slot) -> Job:
    """Sell a slot's whole stack to the open shop."""
    shops = session.game.shops
    currency, stack = shops.currency(), hands.in_slot(session, slot)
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

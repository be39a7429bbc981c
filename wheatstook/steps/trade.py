"""Buying and selling in a shop that is open."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import names, stacks
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.items import Item
from wheatstook.model.losses import GoldLoss, ItemLoss, Loss
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.model.trade import GOLD, UPGRADE_SHOP, Offer, amount
from wheatstook.steps import bag, waiting

CLICKS_PER_TICK = 5


def open_offers(session: Session) -> list[Offer]:
    return [offer for offer in session.game.shops.rows() if offer]


def check_affordable(session: Session, offer: Offer, count: int = 1) -> None:
    balance = session.game.shops.balance(offer.currency)
    if balance < offer.price * count:
        has = amount(balance, offer.currency)
        message = f"{count} {offer.name} would cost {offer.cost(count)}, and the farmer has {has}."
        raise Refusal(message, "Sell or ship something first.", stopped=Stop.MONEY, can_afford=False)
    policy.refuse_if_forbidden(session, *_price(session, offer, count))


def check_gold(session: Session, price: int, purpose: str) -> None:
    """Refuse unless so much can and may be paid."""
    if (money := session.game.farmer.money()) < price:
        message = f"It takes {price}g for {purpose}, and the farmer has {money}g."
        raise Refusal(message, "Sell or ship something first.", stopped=Stop.MONEY, can_afford=False)
    policy.refuse_if_forbidden(session, GoldLoss(price, purpose))


def offer_named(session: Session, wanted: str, offers: list[Offer], what: str, *, by_part: bool = False) -> Offer:
    """Find an offer by its whole name, or a seed by its crop's.

    With `by_part`, a part that fits only one name will do. It is off by default: Peach would buy a sapling for 6000g.
    """
    found = names.matching(wanted, offers, lambda offer: offer.names) or names.matching(
        wanted, offers, lambda offer: session.game.shops.crop_names(offer)
    )
    return found[0] if found else names.find(wanted, offers, lambda offer: offer.names, what, by_part=by_part)


def _price(session: Session, offer: Offer, count: int) -> list[Loss]:
    losses: list[Loss] = [GoldLoss(offer.price * count, offer.name)] if offer.currency == GOLD else []
    if barter := offer.barter:
        goods = (item for item in session.game.inventory.items() if barter.id in (item.id, item.id.partition(")")[2]))
        losses += [ItemLoss(item, item.stack, "traded") for item in stacks.first_few(goods, barter.item_count * count)]
    return losses


def buy(session: Session, offer: Offer, count: int) -> Task[int]:
    """Buy a row up to `count` times, and give how often. It ends early only where the game closes the shop."""
    shops = session.game.shops
    yield from waiting.wait_until(shops.takes_clicks, TICKS_PER_SECOND)
    for bought in range(count):
        if bought and shops.open_id() is None:
            return bought
        check_affordable(session, offer)
        check_barter(session, offer, 1)
        policy.allow(session, *_price(session, offer, 1))
        if not shops.buy_one(offer):
            if not session.game.inventory.free_slots():
                raise bag.bag_is_full(offer.name)
            raise Refusal(f"The shop would not sell {offer.name}.")
        yield Progress("bought")
        yield from _between_clicks(session, bought)
    return count


def sell(session: Session, stack: Item, count: int) -> Task[int]:
    """Sell up to `count` from one slot, and give how many left the bag."""
    shops = session.game.shops
    inventory = session.game.inventory
    yield from waiting.wait_until(shops.takes_clicks, TICKS_PER_SECOND)
    if not shops.buys(stack.slot):
        raise Refusal(f"This shop does not buy {stack.name}.", "Ship it instead.")
    whole = count >= stack.stack
    sold = 0
    for click in range(1 if whole else count):
        # The player can rearrange the bag between two ticks.
        before = inventory.count(stack.id)
        now = bag.still_carried(session, stack)
        policy.allow(session, ItemLoss(now, now.stack if whole else 1, "sold"))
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


def check_barter(session: Session, offer: Offer, count: int) -> None:
    if offer.barter and not session.game.shops.has_barter(offer.barter, count):
        raise Refusal(f"{count} {offer.name} would cost {offer.cost(count)}, which the bag lacks.", stopped=Stop.BARTER)

"""The shopping chore."""

from typing import Annotated, Literal

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Count, Name, Quality
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import BadRequest, Job, Refusal, Task, done, partial
from wheatstook.model.trade import ANIMALS, BACKPACK, JOJA_DESK, UPGRADE_SHOP, Offer, Shop, UnknownStock, amount
from wheatstook.steps import backpack, bag, geodes, joja, livestock, trade
from wheatstook.steps.menus import hear_out
from wheatstook.steps.shops import go_to_counter, known_shops, open_shop, use_counter

LISTED_OFFERS = 60


@action(chore=True, destructive=True)
def shop(
    session: Session,
    op: Literal["list", "buy", "sell", "collect", "break"],
    item: Name | None = None,
    count: Annotated[Count | None, Field(description="Default: buy 1, sell all (1 animal)")] = None,
    at: Annotated[Name | None, Field(description="Shop, keeper or location")] = None,
    wait: Annotated[bool, Field(description="Wait for opening time")] = False,
    quality: Quality | None = None,
) -> Job:
    """Walk to a shop, and buy or sell an item or animal, or buy a Backpack or from Joja's desk. list shows prices
    without going. collect fetches an upgraded tool. break opens geodes.

    A recipe is bought as "Bread Recipe", a tool upgrade as "Copper Axe", and seeds also by their crop's name. A mod's
    shop is found by naming its location in `at`.
    """
    if op == "break":
        return (yield from geodes.break_geodes(session, item, count, wait=wait))
    if op == "list":
        return (yield from _list(session, item, at))
    if op == "collect":
        return (yield from _collect(session, wait))
    if item is None:
        raise BadRequest("Missing parameter: item", f"Name what to {op}.")
    try:
        if op == "buy":
            return (yield from _buy(session, item, count or 1, at, wait))
        return (yield from _sell(session, item, count, at, wait, quality))
    finally:
        session.game.shops.close()


def _stock(session: Session, seller: Shop) -> list[Offer]:
    game = session.game
    if seller == ANIMALS:
        return game.livestock.offers()
    if seller == BACKPACK:
        return backpack.offers(session)
    return joja.offers(session) if seller == JOJA_DESK else game.shops.stock(seller.id)


def _stocks(session: Session, shops: list[Shop], wanted: str = "") -> Task[list[tuple[Shop, Offer]]]:
    """It stops at a shop that has the wanted name, since working out some shops' stock costs most of a frame."""
    offers = []
    for each in shops:
        try:
            stock = _stock(session, each)
        except UnknownStock:
            if each == shops[0] and len({shop.location for shop in shops}) == 1:
                raise
            continue
        offers += [(each, offer) for offer in stock]
        yield from session.budget.pause()
        if names.matching(wanted, stock, lambda offer: offer.names):
            break
    return offers


def _list(session: Session, item: str | None, at: str | None) -> Job:
    open_id = session.game.shops.open_id()
    if open_id and not at:
        offers = [(Shop(open_id, "", ""), offer) for offer in trade.open_offers(session)]
    else:
        shops = yield from known_shops(session, at)
        if not (item or at):
            listing = ", ".join(map(str, shops)) or "none"
            return done(f"Shops: {listing}. Name one in at, or an item.", shops=[each.id for each in shops])
        offers = yield from _stocks(session, shops)
    if item:
        alike = [row for row in offers if any(names.is_part(item, name) for name in row[1].names)]
        offers = alike or names.find_all(item, offers, lambda row: row[1].names, "item on sale today")
    shown: dict[Shop, list[str]] = {}
    for each, offer in offers[:LISTED_OFFERS]:
        shown.setdefault(each, []).append(str(offer))
    lines = [f"{each}: {', '.join(rows)}." for each, rows in shown.items()] or ["Nothing is on sale."]
    more = [f"{len(offers) - LISTED_OFFERS} more: narrow it with item."] if len(offers) > LISTED_OFFERS else []
    prices = {offer.name: offer.price for _, offer in reversed(offers[:LISTED_OFFERS])}
    return done(" ".join(lines + more), prices=prices)


def _buy(session: Session, item: str, count: int, at: str | None, wait: bool) -> Job:
    game = session.game
    is_open = game.shops.open_id() is not None and at is None
    if not (is_open and names.matching(item, trade.open_offers(session), lambda offer: offer.names)):
        offers = yield from _stocks(session, (yield from known_shops(session, at)), item)
        advertised = trade.offer_named(session, item, [offer for _, offer in offers], "item on sale today")
        seller = next(each for each, offer in offers if offer is advertised)
        if seller == ANIMALS:
            return (yield from livestock.buy(session, advertised, count, wait=wait))
        if seller == BACKPACK:
            return (yield from backpack.buy(session, advertised, wait=wait))
        if seller == JOJA_DESK:
            return (yield from joja.buy(session, advertised, wait=wait))
        trade.check_affordable(session, advertised)
        item = advertised.name
        yield from open_shop(session, seller, wait=wait)
    offer = trade.offer_named(session, item, trade.open_offers(session), "item in this shop")
    shop_id = game.shops.open_id()
    bought = yield from trade.buy(session, offer, count)
    if game.shops.open_id() is None:
        yield from hear_out(session)
    message = trade.receipt(session, offer, bought, shop_id)
    return done(message) if bought == count else partial(f"{message} The shop then closed.")


def _sell(session: Session, item: str, count: int | None, at: str | None, wait: bool, quality: str | None) -> Job:
    game = session.game
    is_carried = names.matching(item, game.inventory.items(), lambda each: each.names)
    if not is_carried and (animals := (yield from livestock.named(session, item))):
        return (yield from livestock.sell(session, animals, count or 1))
    first = bag.one_to_spend(session, item, quality)
    policy.refuse_if_forbidden(session, ItemLoss(first, 1, "sold"))
    if not (game.shops.open_id() is not None and at is None and game.shops.buys(first.slot)):
        shops = yield from known_shops(session, at)
        buyer = next((each for each in shops if game.shops.would_buy(each.id, first.slot)), None)
        if buyer is None:
            who = f"{shops[0]} does not buy" if at else "No known shop buys"
            raise Refusal(f"{who} {first.name}.", "Ship it instead.")
        yield from open_shop(session, buyer, wait=wait)
    currency = game.shops.currency()
    before = game.shops.balance(currency)
    sold = 0
    for stack in bag.all_to_spend(session, item, quality):
        if count is None or sold < count:
            sold += yield from trade.sell(session, stack, stack.stack if count is None else count - sold)
    earned = game.shops.balance(currency) - before
    message = f"Sold {sold} {first.name} for {amount(earned, currency)}."
    if count and sold < count:
        return partial(f"{message} The bag held no more.", earned=earned)
    return done(message, earned=earned)


def _collect(session: Session, wait: bool) -> Job:
    shops = session.game.shops
    days = shops.upgrade_days()
    if days is None:
        raise Refusal("The blacksmith has no tool of the farmer's.")
    if days > 0:
        raise Refusal(f"The tool is ready in {days} days.", days=days)
    smithy, *_ = yield from known_shops(session, UPGRADE_SHOP)
    shops.close()
    tile, *_ = yield from go_to_counter(session, smithy, wait=wait)
    heard = yield from use_counter(session, smithy, tile)
    if shops.upgrade_days() is not None:
        raise Refusal(f"The tool was not handed over. {heard.text or f'{smithy.keeper} is not at the counter.'}")
    return done("Collected the tool.")

"""Paying for a building in gold and materials, which may lie in the farm's chests."""

from collections.abc import Iterable

from wheatstook.engine import ledger, policy
from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.buildings import Material, Price
from wheatstook.model.chests import Chest
from wheatstook.model.items import Item
from wheatstook.model.losses import GoldLoss, ItemLoss, Loss
from wheatstook.model.outcome import Refusal, Stop, Task
from wheatstook.steps import chests, trade
from wheatstook.steps.locations import chosen_places


def losses(price: Price, purpose: str, owned: Iterable[Item]) -> list[Loss]:
    """The game takes from the first slots first (Inventory.ReduceId)."""
    everything = list(owned)
    shares = [share for each in price.materials for share in stacks.first_few(_of(each, everything), each.amount)]
    return [GoldLoss(price.gold, purpose), *(ItemLoss(each, each.stack, f"used for {purpose}") for each in shares)]


def check(session: Session, price: Price, purpose: str) -> Task[list[Chest]]:
    """Refuse unless the price can and may be paid. Gives the chests that may be drawn on."""
    trade.check_gold(session, price.gold, purpose)
    owned = session.game.inventory.items()
    stores: list[Chest] = []
    if _missing(price, owned):
        found = yield from chests.read_chests(session, (yield from chosen_places(session, None, at_home=True)))
        stores = [each for each in found if not policy.objection(session, chests.disturbing(each, "emptied"))]
        owned += [item for each in stores for item in each.items]
    if missing := _missing(price, owned):
        raise Refusal(
            f"It takes {price} for {purpose}. Missing from the bag and the farm's chests: {ledger.listed(missing)}.",
            "Gather or buy what is missing. Robin sells Wood and Stone.",
            missing=missing,
            stopped=Stop.INGREDIENTS,
        )
    policy.refuse_if_forbidden(session, *losses(price, purpose, owned))
    return stores


def fetch(session: Session, price: Price, stores: list[Chest]) -> Task[None]:
    """Bring into the bag what it lacks."""
    stored = [item for each in stores for item in each.items]
    missing = _missing(price, session.game.inventory.items())
    orders = [chests.Order(each.name, _of(each, stored), missing.get(each.name, 0)) for each in price.materials]
    errand = chests.Errand(session, orders)
    yield from errand.fetch(stores)
    if missing := _missing(price, session.game.inventory.items()):
        raise next(iter(errand.obstacles), Refusal(f"The chests no longer hold {ledger.listed(missing)}."))


def _of(material: Material, items: Iterable[Item]) -> list[Item]:
    return [item for item in items if item.id == material.id]


def _missing(price: Price, owned: list[Item]) -> dict[str, int]:
    short = {each.name: each.amount - stacks.total(_of(each, owned)) for each in price.materials}
    return {name: amount for name, amount in short.items() if amount > 0}

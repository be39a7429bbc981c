"""What the season offers: seeds that can still ripen, and what will soon be gone."""

from typing import NamedTuple

from wheatstook.engine.session import Session
from wheatstook.model import donations, wants
from wheatstook.model.clock import SEASONS
from wheatstook.model.items import CropFacts
from wheatstook.model.outcome import Task
from wheatstook.model.trade import GOLD
from wheatstook.steps import sources
from wheatstook.steps.chests import read_chests
from wheatstook.steps.locations import chosen_places
from wheatstook.steps.wants import readable_bundles


class Seed(NamedTuple):
    crop: CropFacts
    cost: int | None
    shop: str

    def __str__(self) -> str:
        crop = self.crop
        again = f" then every {crop.regrow_days}d" if crop.regrow_days > 0 else ""
        terms = "not on sale" if self.cost is None else f"costs {self.cost}g at {self.shop}"
        return f"{crop.seed_name} {crop.days}d{again}, sells {crop.price}g, {terms}"


def viable_seeds(session: Session) -> Task[list[Seed]]:
    """Those that ripen outdoors if sown today, by shop and then by what they earn in a day."""
    game = session.game
    clock = session.game.world.clock()
    viable: dict[str, CropFacts] = {}
    for growth in (yield from game.sources.growths()):
        facts = game.crops.facts(growth.seed_id) if clock.season in growth.seasons else None
        if facts and facts.ripens_in_time(clock):
            viable[facts.seed_id] = facts
        yield from session.budget.pause()
    on_sale: dict[str, Seed] = {}
    shops: list[str] = []
    for item_id, shop, offer, _ in (yield from sources.listings(session, viable)) if viable else []:
        if offer and offer.currency == GOLD and not offer.barter:
            on_sale.setdefault(item_id, Seed(viable[item_id], offer.price, shop.id))
            shops.append(shop.id)
    order = {shop: place for place, shop in enumerate(dict.fromkeys(shops))}
    seeds = [on_sale.get(seed_id) or Seed(facts, None, "") for seed_id, facts in viable.items()]
    return sorted(seeds, key=lambda each: (order.get(each.shop, len(order)), -each.crop.price / max(each.crop.days, 1)))


def last_chances(session: Session) -> Task[list[str]]:
    """What the bundles want and nobody has put by, which can be grown, found or caught now but not next season."""
    game = session.game
    bundles = yield from readable_bundles(session)
    if not any(each.slots_left for each in bundles):
        return []
    ids = {want.item_id for bundle in bundles for want in bundle.wants}
    stock = [item for item in game.inventory.items() if item.id in ids]
    for chest in (yield from read_chests(session, (yield from chosen_places(session, None, at_home=True)))):
        stock += [item for item in chest.items if item.id in ids]
        yield from session.budget.pause()
    lacking: list[wants.Want] = []
    for bundle in bundles:
        met = [each.want for each in donations.plan([bundle], stock)]
        lacking += [want for want in bundle.wants if want not in met] if len(met) < bundle.slots_left else []
        yield from session.budget.pause()
    forage, fish = yield from sources.spawns(session)
    seasons: dict[str, set[str]] = {}
    for spawn in (*forage, *fish):
        if spawn.item_id in ids and not spawn.is_conditional:
            seasons.setdefault(spawn.item_id, set()).update(spawn.seasons)
    yield from session.budget.pause()
    for growth in (yield from game.sources.growths()):
        if growth.harvest_id in ids:
            seasons.setdefault(growth.harvest_id, set()).update(growth.seasons)
    now = game.world.clock().season
    following = SEASONS[(SEASONS.index(now) + 1) % len(SEASONS)]
    ending = {item_id for item_id, when in seasons.items() if now in when and following not in when}
    return list(dict.fromkeys(str(want) for want in lacking if want.item_id in ending))

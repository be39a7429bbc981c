"""Where things can be had, across every shop and location."""

from collections.abc import Collection

from wheatstook.engine.session import Session
from wheatstook.model.outcome import Task
from wheatstook.model.sources import FESTIVAL_SHOP, Listing, Spawn
from wheatstook.model.trade import Shop


def listings(session: Session, item_ids: Collection[str]) -> Task[list[Listing]]:
    """The shops whose counters are known come first, and festival stalls last."""
    game = session.game
    found: list[Listing] = []
    known = {shop.id: shop for shop in game.shops.built_in()}
    others = sorted((yield from game.listings.shop_ids()), key=lambda shop_id: FESTIVAL_SHOP in shop_id)
    for shop_id in dict.fromkeys([*known, *others]):
        if "Catalogue" not in shop_id:
            for each in (yield from game.listings.of(known.get(shop_id, Shop(shop_id, "", "")), item_ids)):
                keeper = each.shop.keeper or game.listings.keeper(shop_id)
                found.append(each._replace(shop=each.shop._replace(keeper=keeper)))
    return found


def spawns(session: Session, item_id: str = "") -> Task[tuple[list[Spawn], list[Spawn]]]:
    """Forage, and fish. With `item_id`, only that."""
    forage: list[Spawn] = []
    fish: list[Spawn] = []
    for place in session.game.locations.all():
        yield from session.budget.pause()
        forage += yield from session.game.sources.forage(place.name, item_id)
        fish += yield from session.game.sources.fish(place.name, item_id)
    return forage, fish

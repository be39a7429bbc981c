"""Whether a shop's keeper will be at the counter, judged from their day before the farmer sets out."""

from typing import NamedTuple

from wheatstook.engine.session import Session
from wheatstook.model.clock import spoken, to_minutes, to_time
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal, Stop, Task
from wheatstook.model.people import Person
from wheatstook.model.trade import Shop
from wheatstook.steps import reserves, routes

SERVING_RANGE = 3
RESORT = "IslandSouth"
"""A keeper who spends the day there leaves a money box, which serves instead."""


class Absence(NamedTuple):
    since: int | None
    until: int | None
    """When the keeper sets out for the counter again, if they do today."""


def counter_tiles(session: Session, shop: Shop) -> Task[list[Tile]]:
    # A mod that redraws a shop often gives its counter the general action.
    starts = (shop.action.split(), ["OpenShop", shop.id])
    actions = yield from session.game.passages.actions(shop.location)
    return [tile for tile, action in actions.items() if any(action.split()[: len(each)] == each for each in starts)]


def check_served(session: Session, shop: Shop, *, wait: bool) -> Task[None]:
    """Refuse a walk to a counter that will be empty. Inside the shop it is simply tried, since a mod may staff it."""
    game = session.game
    if not shop.needs_keeper or game.world.here() == shop.location or not game.world.exists(shop.location):
        return
    try:
        route = yield from routes.plan_route(session, shop.location, None)
    except routes.NoRoute:
        return
    arrival = to_time(to_minutes(game.world.clock().time) + route.minutes)
    if route.shut or not (away := (yield from _absence(session, shop, arrival))):
        return
    if away.until is None:
        when = f"from {spoken(away.since)} on" if away.since else "today"
        message = f"{shop.keeper} is not at the counter {when}. The farmer would get there at {spoken(arrival)}."
        raise Refusal(message, "Go another day, or earlier.", stopped=Stop.CLOSED)
    if not wait and to_minutes(away.until) > to_minutes(arrival):
        message = f"{shop.keeper} is not at the counter until after {spoken(away.until)}."
        raise Refusal(message, "Go later, or pass wait=true.", stopped=Stop.CLOSED, opens=away.until)


def wait_for_keeper(session: Session, shop: Shop) -> Task[None]:
    """Until a keeper who is away sets out for the counter, if they will."""
    away = (yield from _absence(session, shop, session.game.world.clock().time)) if shop.needs_keeper else None
    if away and away.until:
        yield from reserves.wait_for_time(session, away.until)


def _absence(session: Session, shop: Shop, time: int) -> Task[Absence | None]:
    """None if the keeper will be serving at that time, or if that cannot be told, as on a farmhand."""
    game = session.game
    where = game.people.find(Person(shop.keeper, shop.keeper))
    day = game.schedules.today(shop.keeper)
    if where is None or not where.is_live or any(outing.location == RESORT for outing in day):
        return None
    if shop.keeper == "Marnie" and game.shops.has_animal_catalogue():
        return None
    counter = yield from counter_tiles(session, shop)

    def is_post(location: str, tile: Tile) -> bool:
        # Clint serves from anywhere in his shop (GameLocation.blacksmith).
        is_near = shop.keeper == "Clint" or any(tile.distance(each) <= SERVING_RANGE for each in counter)
        return location == shop.location and is_near

    last = next((outing for outing in reversed(day) if outing.time <= time), None)
    if not counter or (is_post(last.location, last.tile) if last else is_post(where.location, where.tile)):
        return None
    if not day and not game.schedules.is_known():
        return None
    returns = (outing.time for outing in day if outing.time > time and is_post(outing.location, outing.tile))
    served = [outing.time for outing in day if outing.time <= time and is_post(outing.location, outing.tile)]
    left = next((outing.time for outing in day if outing.time > max(served, default=0)), None)
    return Absence(left if last else None, next(returns, None))

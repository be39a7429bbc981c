"""The routes for shops and machines."""

from wheatstook.actions import trade
from wheatstook.adapters.legacy.http.automation import automation_fields
from wheatstook.adapters.legacy.http.table import RouteCall, get, post
from wheatstook.adapters.legacy.tags import tag_fields
from wheatstook.adapters.server.call import Json, in_time
from wheatstook.engine.reads import Reads
from wheatstook.model.geometry import Area
from wheatstook.model.things import Kind, Thing
from wheatstook.model.trade import Offer

MACHINE_RADIUS = 12
LISTED_KINDS = (Kind.MACHINE, Kind.CHEST, Kind.CRAB_POT, Kind.SPRINKLER, Kind.CRAFTED)


@post("/buy", no_world_status=200)
async def buy(call: RouteCall, index: int, count: int = 1) -> Json:
    """Buy a row of the open shop, as /menu lists them, at the shop's own terms."""
    count = max(count, 1)
    terms = await call.foresee(lambda session: trade.quote(session, trade.offer_in_row(session, index), count))
    return {"queued": True, "count": count} | terms | await call.queue("buy_row", index=index, count=count)


@get("/machines")
async def machines(call: RouteCall) -> Json:
    """The machines, chests and other crafted objects within 12 tiles."""
    snapshot = await call.snapshot(MACHINE_RADIUS)
    area = Area.around(snapshot.farmer.tile, MACHINE_RADIUS)
    things = [thing for thing in snapshot.scene.things if _is_listed(thing) and area.holds(thing.tile)]
    automation = await automation_fields(call)
    return {
        "machines": [
            _machine(thing) | automation.get(thing.tile, {}) | tag_fields([thing])
            for thing in sorted(things, key=lambda each: (each.tile.y, each.tile.x))
        ]
    }


async def shop_stock(call: RouteCall) -> Json | None:
    """The `shop` of /menu. The rows are in the order that /buy counts them in."""
    shops = call.session.game.shops
    rows = await in_time(Reads.of(call.session).read(lambda _: shops.rows() if shops.open_id() else None))
    return None if rows is None else {"items": [_row(offer) for offer in rows]}


def _row(offer: Offer | None) -> Json:
    if offer is None:
        return {"name": "Not an item", "price": 0, "stock": 0}
    return {"name": offer.name, "price": offer.price, "stock": offer.stock, "cost": offer.cost(1)}


def _is_listed(thing: Thing) -> bool:
    return thing.kind in LISTED_KINDS or (thing.tags is not None and thing.tags.processable)


def _machine(thing: Thing) -> Json:
    optional = {
        "isCrystalarium": thing.name == "Crystalarium",
        "isChest": thing.kind is Kind.CHEST,
        "heldObject": thing.held_name,
        "heldObjectId": thing.held_id,
        "readyForHarvest": thing.ready,
        "minutesUntilReady": thing.minutes_left,
    }
    return {"machine": thing.name, **thing.tile._asdict()} | {key: value for key, value in optional.items() if value}

"""Where to cook: a stove, or the fire that a Cookout Kit makes."""

from typing import NamedTuple

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss, LandLoss
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.things import Kind
from wheatstook.steps import access, hands, reserves, waiting, walking
from wheatstook.steps.locations import FARM

COOKOUT_KIT = "(O)926"
COOKOUT_FIRE = "(BC)278"
SEARCH_RADIUS = 8


class Kitchen(NamedTuple):
    location: str
    stoves: list[Tile]


def find_kitchen(session: Session) -> Task[Kitchen | None]:
    """The stove or fire here, at home or on the Farm. None means that a carried Cookout Kit must be lit."""
    game = session.game
    for location in dict.fromkeys((game.world.here(), game.locations.home(), FARM)):
        actions = yield from game.passages.actions(location)
        stoves = [tile for tile, action in actions.items() if action.casefold().split()[:1] == ["kitchen"]]
        things = yield from game.things.scan((Kind.CRAFTED,), name=location)
        if stoves := stoves or [thing.tile for thing in things if thing.id == COOKOUT_FIRE]:
            return Kitchen(location, stoves)
    _kit(session)
    return None


def go_to_kitchen(session: Session, kitchen: Kitchen | None) -> Task[None]:
    if kitchen is None:
        yield from _light_fire(session)
    else:
        yield from reserves.commute(session, kitchen.location)
        yield from walking.approach(session, *kitchen.stoves)


def _kit(session: Session) -> Item:
    kit = next((item for item in session.game.inventory.items() if item.id == COOKOUT_KIT), None)
    if kit is None:
        raise Refusal("Cooking needs a kitchen.", "Have Robin upgrade the house, or craft a Cookout Kit.")
    return kit


def _light_fire(session: Session) -> Task[None]:
    game = session.game
    inventory = session.game.inventory
    tile = yield from _hearth(session)
    yield from walking.approach(session, tile)
    hands.face(session, tile)
    kit = _kit(session)
    held = inventory.selected()
    policy.allow(session, ItemLoss(kit, 1, "lit"), _fire_on(session, tile))
    inventory.select(kit.slot)
    inventory.place_held(tile)
    inventory.select(held)
    if not any(thing.id == COOKOUT_FIRE for thing in game.things.at(tile)):
        raise Refusal(f"The Cookout Kit cannot be placed at {tile}.", "Walk to open ground, and call this again.")


def _fire_on(session: Session, tile: Tile) -> LandLoss:
    return LandLoss(session.game.world.here(), Area.around(tile, 0), "built on")


def _hearth(session: Session) -> Task[Tile]:
    """Bare, and open all round, so that the fire blocks no way."""
    game = session.game
    ways = access.ways_in(session)
    standing = game.farmer.tile()
    kit = _kit(session)
    for tile in sorted(Area.around(standing, SEARCH_RADIUS).tiles(), key=standing.distance):
        is_open = yield from waiting.paced(session, ways.are_open(list(Area.around(tile, 1).tiles())))
        is_bare = is_open and not game.things.at(tile) and game.crafting.can_place(kit.slot, tile)
        is_allowed = is_bare and not policy.objection(session, _fire_on(session, tile))
        if is_allowed and (yield from waiting.paced(session, ways.joins(standing, [tile]))):
            return tile
        yield from session.budget.pause()
    raise Refusal("There is no room here for a Cookout Kit.", "Walk to open ground, and call this again.")

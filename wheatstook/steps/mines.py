"""Work on one level of the mines: its chests, what blocks its passages, and staircases."""

from collections.abc import Collection

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Progress, Task
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import hands, obstacles, reserves, things, waiting, walking
from wheatstook.steps.combat import require_weapon
from wheatstook.steps.menus import hear_out

STAIRCASE = "(BC)71"
"""Object.placementAction knows it by id."""
LID_TICKS = 3 * TICKS_PER_SECOND
BARREL_BLOWS = 6
"""Three break one, and a blade can miss."""
LADDER_TICKS = 10


def open_chest(session: Session, tile: Tile) -> Task[None]:
    """The lid takes a second to rise. Then the farmer holds the find up, and a message follows."""
    yield from walking.approach(session, tile)
    yield from hands.touch(session, tile)
    if (yield from waiting.wait_until(lambda: tile not in session.game.mines.treasures(), LID_TICKS)):
        yield Progress("chests")
    if said := (yield from hear_out(session)).text:
        session.events.add("notice", said)


def open_way(session: Session, targets: Collection[Tile]) -> Task[Thing | None]:
    """Remove the first barrel, boulder or mineral between the farmer and a target, and give it if it went."""
    game = session.game

    def can_remove(thing: Thing) -> bool:
        if thing.kind is Kind.FORAGE:
            return game.inventory.has_room_for(thing.id)
        return bool(things.breakable(session, [thing]))

    obstacle = yield from obstacles.first_in_the_way(session, game.farmer.tile(), targets, can_remove=can_remove)
    if obstacle is None:
        return None
    tile = yield from walking.approach(session, *obstacle.area.tiles())
    if obstacles.is_barrel(obstacle):
        yield from _smash(session, obstacle)
    elif obstacle.kind is Kind.FORAGE:
        yield from things.pick(session, obstacle, tile)
    else:
        yield from things.remove(session, obstacle, tile, reserves.check_energy)
    return None if game.things.again(obstacle) else obstacle


def _smash(session: Session, barrel: Thing) -> Task[None]:
    for _ in range(BARREL_BLOWS):
        if session.game.things.again(barrel) is None:
            return
        session.game.inventory.select(require_weapon(session).slot)
        yield from hands.swing(session, barrel.tile)


def staircase(session: Session) -> Item | None:
    return next((item for item in session.game.inventory.items() if item.id == STAIRCASE), None)


def place_staircase(session: Session, stairs: Item) -> Task[bool]:
    """The game puts the ladder on bare stone near the tile, or keeps the staircase if there is none."""
    game = session.game
    yield from waiting.settle(session)
    carried = game.inventory.count(STAIRCASE)
    for tile in filter(game.walkability.is_plain, game.farmer.tile().neighbours()):
        policy.allow(session, ItemLoss(stairs, 1, "placed"))
        game.inventory.select(stairs.slot)
        game.inventory.place_held(tile)
        if game.inventory.count(STAIRCASE) < carried:
            yield Progress("staircases")
            yield from waiting.wait_ticks(LADDER_TICKS)
            game.walkability.forget()
            return True
    return False

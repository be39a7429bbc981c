"""Knocking a placed chest, machine, sprinkler or scarecrow loose, and picking it up."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import names, stacks, tools
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item, ToolKind
from wheatstook.model.losses import ItemLoss, LandLoss
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.things import Kind, Layer, Thing
from wheatstook.steps import bag, hands, reserves, visits, waiting, walking
from wheatstook.steps.ahead import describe_thing

MOVABLE = (Kind.CHEST, Kind.MACHINE, Kind.SPRINKLER, Kind.CRAFTED)
"""These come back whole. A worn fence does not (Fence.performToolAction)."""
HOSTS_ANSWER = 3 * TICKS_PER_SECOND
"""A chest goes only once the host has heard of the blow (Chest.HandleChestHit)."""


def liftable(session: Session, name: str, tile: Tile) -> Thing:
    """The object of that name on a tile. It refuses unless that would come away with nothing lost."""
    game = session.game
    here = game.world.here()
    things = game.things.at(tile)
    objects = [thing for thing in things if thing.layer is Layer.OBJECT]
    if not (found := names.matching(name, objects, lambda thing: (*thing.names, thing.id))):
        raise Refusal(f"No {name} stands at {here} {tile}. There is {describe_thing(things)}.")
    thing = found[0]
    is_strange_chest = thing.kind is Kind.CHEST and (thing.is_gift_box or tile not in game.chests.tiles(here))
    if thing.kind not in MOVABLE or is_strange_chest or game.things.is_fragile(tile):
        raise Refusal(f"The {thing.label} cannot be moved without loss.")
    if thing.kind is Kind.CHEST and (held := game.chests.read(here, tile).items):
        hint = f"Empty it first, with chest(op='fetch', x={tile.x}, y={tile.y})."
        raise Refusal(f"The {thing.label} holds {stacks.listed(held)}.", hint)
    if thing.held_id:
        raise Refusal(f"The {thing.label} holds {thing.held_name}.", "Move it when it is empty.")
    if not game.inventory.has_room_for(thing.id):
        raise bag.bag_is_full(thing.label)
    as_item = Item(0, thing.id, thing.name, thing.display_name)
    policy.refuse_if_forbidden(session, LandLoss.of(here, thing, "moved"), ItemLoss(as_item, 1, "moved"))
    return thing


def lift(session: Session, thing: Thing) -> Task[Item]:
    """Gives its stack in the bag."""
    game = session.game
    bag.take_tool(session, ToolKind.PICKAXE)
    yield from reserves.check_reserves(session, tools.energy_cost(ToolKind.PICKAXE))
    yield from walking.approach_on_foot(session, thing.tile)
    # Another player, or Automate, may have filled it during the walk.
    liftable(session, thing.id, thing.tile)
    before = game.inventory.count(thing.id)
    bag.take_tool(session, ToolKind.PICKAXE)
    yield from hands.swing(session, thing.tile)
    if not (yield from waiting.wait_until(lambda: game.things.again(thing) is None, HOSTS_ANSWER)):
        raise Refusal(f"The {thing.label} at {thing.tile} did not come loose.")
    yield from visits.collect_drops(session, [thing.tile])
    if game.inventory.count(thing.id) <= before:
        raise Refusal(f"The {thing.label} came loose near {thing.tile}, but is not in the bag.", bag.MAKE_ROOM)
    return next(item for item in game.inventory.items() if item.id == thing.id)

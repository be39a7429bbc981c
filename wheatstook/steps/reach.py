"""What a swing or a touch could change, for the owner's limits to judge."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.geometry import TILE_PIXELS, Area, Tile
from wheatstook.model.items import Item, ToolKind
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Thing

BLADE_PIXELS = 148
"""How far from the farmer's middle a blade gets in its furthest frame (MeleeWeapon.getAreaOfEffect)."""
IRIDIUM_SCYTHE = "(W)66"
"""It also cuts every ripe crop, forage and tea (HoeDirt.performToolAction, Bush.performToolAction)."""
HARDY_STAGE = 3
"""A younger tree dies of a blade."""
CUT_BY_BLADES = (Kind.WEEDS, Kind.GRASS, Kind.OBJECT, Kind.UNKNOWN)
UNCHANGED_BY_HAND = (Kind.GATE, Kind.FLOORING, Kind.GRASS)
HOLDS_NOTHING = ("Stable", "Shipping Bin", "Obelisk", "Pet Bowl")


def of_swing(session: Session, tool: Item | None, tile: Tile, power: int = 0) -> Task[list[LandLoss]]:
    """For a swing from where the farmer stands, towards the next tile."""
    game = session.game
    here = game.world.here()
    standing = game.farmer.tile()
    if tool is None or tool.tool is ToolKind.CAN:
        return []
    if game.farmer.is_riding():
        # A tractor works as far around it as its owner has set.
        return [LandLoss(here, policy.EVERYWHERE, "worked with a tractor", "This land")]
    if tool.tool in (ToolKind.SCYTHE, ToolKind.WEAPON):
        near = yield from game.things.scan(None, swept(session))
        return [LandLoss.of(here, thing, "cut") for thing in near if is_cut(thing, tool)]
    is_hoe = tool.tool is ToolKind.HOE
    tiles = tools.tiles_affected(standing, standing.towards(tile), power) if is_hoe and power else [tile]
    losses = []
    for struck in tiles:
        losses += [LandLoss.of(here, thing, "broken") for thing in game.things.at(struck)]
        losses.append(LandLoss(here, Area.around(struck, 0), "tilled" if is_hoe else f"worked with the {tool.name}"))
        yield from session.budget.pause()
    return losses


def of_touch(session: Session, tile: Tile) -> list[LandLoss]:
    """For the action button with empty hands. Gates, doors, people and seats lose nothing by it."""
    game = session.game
    here = game.world.here()
    spot = Area.around(tile, 0)
    losses = [
        LandLoss.of(here, thing, "harvested" if thing.is_harvestable or thing.is_collectible else "used")
        for thing in game.things.at(tile)
        if _is_changed_by_hand(thing)
    ]
    if policy.is_protected(session, spot):
        for building in game.surroundings.buildings():
            if building.area.holds(tile) and not building.interior and not building.type.endswith(HOLDS_NOTHING):
                losses.append(LandLoss(here, spot, "emptied", building.type))
    return losses


def swept(session: Session) -> Area:
    (x, y), reach = session.game.steering.position(), BLADE_PIXELS + session.game.combat.added_reach()
    return Area(*(int(pixel // TILE_PIXELS) for pixel in (x - reach, y - reach, x + reach, y + reach)))


def is_cut(thing: Thing, blade: Item) -> bool:
    if blade.id == IRIDIUM_SCYTHE and (thing.is_harvestable or thing.is_collectible):
        return True
    if thing.crop:
        return blade.tool is ToolKind.SCYTHE and tools.required_tool(thing) is ToolKind.SCYTHE
    if thing.kind in (Kind.TREE, Kind.FRUIT_TREE):
        return thing.stage < HARDY_STAGE
    is_soft = thing.class_name == "BreakableContainer" or tools.required_tool(thing) is ToolKind.SCYTHE
    return is_soft or thing.kind in CUT_BY_BLADES


def _is_changed_by_hand(thing: Thing) -> bool:
    if thing.kind is Kind.SOIL:
        return thing.ready
    if thing.kind is Kind.FURNITURE:
        return thing.held_id is not None
    return thing.kind not in UNCHANGED_BY_HAND

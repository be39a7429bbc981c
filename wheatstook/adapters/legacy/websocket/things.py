"""Objects, terrain and clumps as the state object lists them."""

from collections.abc import Iterator, Mapping

from wheatstook.adapters.legacy.tags import tag_fields
from wheatstook.adapters.server.call import Json
from wheatstook.model import tools
from wheatstook.model.items import ToolKind
from wheatstook.model.snapshot import Snapshot
from wheatstook.model.things import Kind, Layer, Thing

Levels = Mapping[ToolKind | None, int]
_GROWN_FRUIT_TREE_STAGE = 4
_OBJECT_TYPES = {
    Kind.CHEST: "chest",
    Kind.FENCE: "fence",
    Kind.GATE: "fence",
    Kind.CRAB_POT: "crab_pot",
    Kind.POT: "indoor_pot",
    Kind.SPRINKLER: "sprinkler",
    Kind.MACHINE: "machine",
    Kind.CRAFTED: "crafting",
    Kind.CLUMP: "resource_clump",
}
_TERRAIN_TYPES = {
    Kind.TREE: "tree",
    Kind.FRUIT_TREE: "fruit_tree",
    Kind.SOIL: "hoe_dirt",
    Kind.GRASS: "grass",
    Kind.BUSH: "bush",
    Kind.FLOORING: "flooring",
}
_DEBRIS_TYPES = {Kind.FORAGE: "forage", Kind.STONE: "stone", Kind.TWIG: "twig", Kind.WEEDS: "weed"}


def tool_levels(snapshot: Snapshot) -> Levels:
    """The best level carried of each tool."""
    return {item.tool: item.level for item in sorted(snapshot.inventory, key=lambda item: item.level)}


def entries(thing: Thing, levels: Levels) -> Iterator[tuple[str, Json]]:
    """The lists that a thing belongs in, with its fields there, apart from x and y."""
    hits = tools.hits_required(thing, levels.get(tools.required_tool(thing), 0))
    effort = {"requiredTool": tool_name(thing), "hitsRequired": hits} | tag_fields([thing])
    if thing.layer is Layer.TERRAIN:
        yield "nearbyTerrainFeatures", _terrain(thing) | effort
    elif thing.layer is Layer.CLUMP:
        size = {"width": thing.width, "height": thing.height}
        yield "nearbyResourceClumps", {**size, "type": name_of(thing), "health": float(thing.health), **effort}
    elif thing.layer is Layer.OBJECT:
        yield "nearbyObjects", _object(thing) | effort
        if kind := _DEBRIS_TYPES.get(thing.kind):
            yield "nearbyDebris", {"name": thing.name, "type": kind, "canBePickedUp": thing.kind is Kind.FORAGE}


def name_of(thing: Thing) -> str:
    if thing.kind is Kind.CLUMP:
        return tools.CLUMPS[thing.id].name if thing.id in tools.CLUMPS else f"resource_{thing.id}"
    return thing.display_name or thing.name


def object_type(thing: Thing) -> str:
    return _OBJECT_TYPES.get(thing.kind, "object")


def terrain_type(thing: Thing) -> str:
    return _TERRAIN_TYPES.get(thing.kind, "unknown")


def tool_name(thing: Thing) -> str | None:
    tool = tools.required_tool(thing)
    return tool.value if tool else None


def is_ready(thing: Thing) -> bool:
    return thing.crop.ripe if thing.crop else thing.ready


def _object(thing: Thing) -> Json:
    return {
        "name": thing.name,
        "displayName": thing.display_name,
        "type": object_type(thing),
        "isPassable": thing.passable,
        "canBePickedUp": thing.kind is Kind.FORAGE,
        "isReadyForHarvest": is_ready(thing),
        "minutesUntilReady": thing.minutes_left,
        "heldItemName": thing.held_name,
    }


def _terrain(thing: Thing) -> Json:
    crop = thing.crop
    grown_stage = {Kind.TREE: tools.GROWN_TREE_STAGE, Kind.FRUIT_TREE: _GROWN_FRUIT_TREE_STAGE}.get(thing.kind)
    is_grown = thing.stage >= grown_stage if grown_stage else bool(crop and crop.ripe)
    return {
        "type": terrain_type(thing),
        "isPassable": thing.passable,
        "growthStage": thing.stage,
        "isFullyGrown": is_grown,
        "hasSeed": thing.has_seed,
        "canBeChopped": thing.kind is Kind.TREE and not thing.tapped,
        "fruitCount": thing.fruit,
        "isWatered": thing.watered,
        "hasCrop": crop is not None,
        "cropName": crop.display_name if crop else None,
        "cropPhase": crop.phase if crop else 0,
        "daysUntilHarvest": crop.days_left if crop else 0,
        "isReadyForHarvest": is_ready(thing),
        "isDead": bool(crop and crop.dead),
        **({"name": thing.name, "displayName": thing.display_name} if thing.kind is Kind.BUSH else {}),
        "grassType": int(thing.id) if thing.kind is Kind.GRASS and thing.id.isdecimal() else 0,
    }

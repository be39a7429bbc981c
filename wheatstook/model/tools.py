"""Which tool a thing takes, and how many swings."""

import math
from typing import NamedTuple

from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.things import Kind, Thing

TOO_WEAK = 999
GROWN_TREE_STAGE = 5
STUMP_HEALTH = 5
CHARGED_SHAPES = ((1, 0), (3, 0), (5, 0), (3, 1), (6, 1))
"""For each charge, how many tiles ahead and how many to each side."""
AXE_DAMAGE = (1, 1.25, 1.67, 2.5, 5)
"""By tool level (Tree.performToolAction)."""
LEVEL_NAMES = ("Basic", "Copper", "Steel", "Gold", "Iridium")


class ClumpRule(NamedTuple):
    name: str
    tool: ToolKind
    level: int


# These indexes are written into ResourceClump.performToolAction, not into the game's data.
CLUMPS = {
    "44": ClumpRule("resource_44", ToolKind.SCYTHE, 0),
    "46": ClumpRule("resource_46", ToolKind.SCYTHE, 0),
    "148": ClumpRule("resource_148", ToolKind.PICKAXE, 3),
    "600": ClumpRule("large_stump", ToolKind.AXE, 1),
    "602": ClumpRule("hollow_log", ToolKind.AXE, 2),
    "622": ClumpRule("meteor", ToolKind.PICKAXE, 3),
    "672": ClumpRule("boulder", ToolKind.PICKAXE, 2),
    "752": ClumpRule("mine_rock_1", ToolKind.PICKAXE, 0),
    "754": ClumpRule("mine_rock_2", ToolKind.PICKAXE, 0),
    "756": ClumpRule("mine_rock_3", ToolKind.PICKAXE, 0),
    "758": ClumpRule("mine_rock_4", ToolKind.PICKAXE, 0),
}
TOOLS = {
    Kind.WEEDS: ToolKind.SCYTHE,
    Kind.GRASS: ToolKind.SCYTHE,
    Kind.STONE: ToolKind.PICKAXE,
    Kind.TWIG: ToolKind.AXE,
    Kind.TREE: ToolKind.AXE,
    Kind.FRUIT_TREE: ToolKind.AXE,
    Kind.BUSH: ToolKind.AXE,
    Kind.ARTIFACT_SPOT: ToolKind.HOE,
}


def required_tool(thing: Thing) -> ToolKind | None:
    """The tool that removes or harvests it. None means bare hands, or that it is not meant to be removed."""
    if thing.is_giant_crop:
        return ToolKind.AXE
    if thing.crop and thing.crop.is_wild and not thing.crop.dead:
        # Ginger is never ripe to the hand (HoeDirt.readyForHarvest).
        return None if thing.ready else ToolKind.HOE
    if thing.crop:
        return ToolKind.SCYTHE if thing.crop.dead or (thing.crop.ripe and thing.crop.needs_scythe) else None
    if thing.kind is Kind.CLUMP:
        return CLUMPS[thing.id].tool if thing.id in CLUMPS else None
    return TOOLS.get(thing.kind)


def hits_required(thing: Thing, level: int) -> int:
    """Swings until it is gone, a tree's stump included, with the required tool at this level."""
    if required_tool(thing) is None:
        return 0
    if thing.is_giant_crop:
        return math.ceil(thing.health / (level // 2 + 1))
    if thing.kind is Kind.CLUMP:
        return math.ceil(thing.health / max(1, 0.75 * (level + 1))) if level >= CLUMPS[thing.id].level else TOO_WEAK
    if thing.kind is Kind.STONE:
        return max(1, math.ceil(thing.health / (level + 1)))
    if thing.kind in (Kind.TREE, Kind.FRUIT_TREE):
        damage = AXE_DAMAGE[min(level, len(AXE_DAMAGE) - 1)]
        if thing.kind is Kind.FRUIT_TREE or thing.stage >= GROWN_TREE_STAGE:
            return math.ceil(max(thing.health, 0) / damage) + (0 if thing.stump else math.ceil(STUMP_HEALTH / damage))
        return math.ceil(thing.health / (2 * damage)) if thing.stage >= 3 else 1
    return 3 if thing.kind is Kind.BUSH else 1


def tiles_affected(standing: Tile, direction: Direction, power: int) -> list[Tile]:
    """What a hoe or can covers at a charge of 0 to 4 (Tool.tilesAffected)."""
    length, reach = CHARGED_SHAPES[power]
    return [
        standing.step(direction, ahead).step(direction.clockwise, aside)
        for ahead in range(1, length + 1)
        for aside in range(-reach, reach + 1)
    ]


def energy_cost(tool: ToolKind, power: int = 0) -> int:
    """The most that one swing costs, before the skill's discount."""
    if tool in (ToolKind.SCYTHE, ToolKind.WEAPON):
        return 0
    return {ToolKind.CAN: 2 * (power + 1), ToolKind.ROD: 8, ToolKind.PAIL: 4, ToolKind.SHEARS: 4}.get(tool, 2)

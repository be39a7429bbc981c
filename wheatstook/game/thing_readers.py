"""One reader per class of thing: the members to read in bulk, and what they mean."""

import math
import operator
from typing import NamedTuple

from Microsoft.Xna.Framework import Rectangle
from StardewValley import Crop as GameCrop
from StardewValley import Fence, ItemRegistry, Object
from StardewValley.GameData.Machines import MachineData
from StardewValley.Objects import Cask, Chest, CrabPot, Furniture, IndoorPot
from StardewValley.TerrainFeatures import (
    Bush,
    Flooring,
    FruitTree,
    GiantCrop,
    Grass,
    HoeDirt,
    ResourceClump,
    TerrainFeature,
    Tree,
)

from wheatstook.game import sweeps
from wheatstook.game.bulk import on_tile
from wheatstook.game.recording import as_type, given, is_type, negated, only_if, static
from wheatstook.game.records import derived, either, first_of, or_else
from wheatstook.game.thing_rows import NOWHERE, Reader, Readers
from wheatstook.model.geometry import TILE_PIXELS
from wheatstook.model.things import GIFT_BOX, Crop, Kind, Layer, Thing
from wheatstook.model.tools import CLUMPS

# The game itself knows these two by id alone (Object.performToolAction).
DIG_SPOTS = ("(O)590", "(O)SeedSpot")
# And these two by a number of their own (Crop.harvest, Crop.hitWithHoe).
WILD_CROPS = {"1": "(O)399", "2": "(O)829"}
MINUTES_PER_DAY = 1600
"""As machines count it, the night included (Utility.CalculateMinutesUntilMorning)."""
CUSTOM_BUSH_KEY = "furyx639.CustomBush/Id"
"""Where Custom Bush keeps the id of the sapling that a bush grew from."""
OBJECT_KINDS = (
    *(Kind.ARTIFACT_SPOT, Kind.CHEST, Kind.GATE, Kind.FENCE, Kind.CRAB_POT, Kind.SPRINKLER, Kind.MACHINE),
    *(Kind.CRAFTED, Kind.WEEDS, Kind.STONE, Kind.TWIG, Kind.FORAGE, Kind.OBJECT),
)


class Identity(NamedTuple):
    """Of an item. Where there is none, each field is None."""

    id: str
    name: str
    display_name: str


def _identity(item_id: str | None, wanted: bool = True) -> Identity:
    data = given(only_if(wanted, static(ItemRegistry).GetData(given(item_id))))
    return Identity(id=data.QualifiedItemId, name=data.InternalName, display_name=data.DisplayName)


def _called(thing: Thing, identity: Identity) -> Thing:
    return thing._replace(id=identity.id, name=identity.name, display_name=identity.display_name)


def _placed(each: Object, kind: Kind, layer: Layer = Layer.OBJECT) -> Thing:
    """What every object has."""
    return Thing(
        kind=kind,
        layer=layer,
        tile=NOWHERE,
        class_name=each.GetType().Name,
        passable=each.isPassable(),
        id=each.QualifiedItemId,
        name=each.Name,
        display_name=each.DisplayName,
    )


def _feature(each: TerrainFeature, kind: Kind, name: str, layer: Layer = Layer.TERRAIN) -> Thing:
    """What every terrain feature has."""
    return Thing(
        kind=kind,
        layer=layer,
        tile=NOWHERE,
        class_name=each.GetType().Name,
        passable=each.isPassable(),
        name=name,
        display_name=name,
    )


def _terrain_tile(each: TerrainFeature) -> Rectangle:
    return on_tile(each.Tile)


def _object(each: Object) -> Thing:
    kinds = {
        Kind.ARTIFACT_SPOT: derived(DIG_SPOTS.__contains__, each.QualifiedItemId),
        Kind.CHEST: is_type(each, Chest),
        Kind.GATE: as_type(each, Fence).isGate.Value,
        Kind.FENCE: is_type(each, Fence),
        Kind.CRAB_POT: is_type(each, CrabPot),
        Kind.SPRINKLER: each.IsSprinkler(),
        Kind.MACHINE: is_type(each.GetMachineData(), MachineData),
        Kind.CRAFTED: each.bigCraftable.Value,
        Kind.WEEDS: each.IsWeeds(),
        Kind.STONE: each.IsBreakableStone(),
        Kind.TWIG: each.IsTwig(),
        Kind.FORAGE: each.IsSpawnedObject,
    }
    held = given(each.heldObject.Value)
    cask = as_type(each, Cask)
    thing = _placed(each, first_of(kinds, Kind.OBJECT))._replace(
        ready=each.readyForHarvest.Value,
        held_id=held.QualifiedItemId,
        held_name=held.Name,
        minutes_left=each.MinutesUntilReady,
    )
    chest = as_type(each, Chest)
    thing = derived(_named_chest, thing, is_gift=chest.giftbox.Value, is_players=chest.playerChest.Value)
    return derived(_timed, thing, cask_days=cask.daysToMature.Value, aging_rate=cask.agingRate.Value)


def _named_chest(thing: Thing, *, is_gift: bool, is_players: bool) -> Thing:
    """Gift boxes and treasure chests are no item, so the game calls them "Error Item"."""
    if is_gift:
        return thing._replace(name=GIFT_BOX, display_name=GIFT_BOX, ready=True)
    return thing._replace(display_name=thing.name) if thing.kind is Kind.CHEST and not is_players else thing


def _timed(thing: Thing, *, cask_days: float, aging_rate: float) -> Thing:
    """Make sense of the game's count of minutes, which differs by the kind of object."""
    minutes = thing.minutes_left
    if thing.kind is Kind.STONE:
        # A stone keeps its health where a machine keeps its minutes (Pickaxe.DoFunction).
        return thing._replace(health=minutes, minutes_left=0)
    ready = thing.ready or thing.kind is Kind.FORAGE
    if aging_rate > 0 and not ready:
        # A cask holds 999999 minutes, and counts down once a night (Cask.DayUpdate).
        minutes = math.ceil(cask_days / aging_rate) * MINUTES_PER_DAY
    return thing._replace(ready=ready, minutes_left=max(minutes, 0) if thing.held_id else 0)


def _days_left(*, ripe: bool, regrowing: bool, phase: int, day: int, phases: object) -> int:
    if ripe or not isinstance(phases, list):
        return 0
    # The last phase is a sentinel. While regrowing, the day counts down (Crop.newDay).
    return max(0, day if regrowing else sum(phases[phase:-1]) - day)


def _crop(soil: HoeDirt, ripe: bool) -> Crop:
    crop = given(soil.crop)
    harvest = _identity(crop.indexOfHarvest.Value)
    is_wild = crop.forageCrop.Value
    name = or_else(harvest.name, either(is_wild, "Wild crop", "Unknown crop"))
    phase = crop.currentPhase.Value
    return Crop(
        id=or_else(harvest.id, ""),
        name=name,
        display_name=or_else(harvest.display_name, name),
        phase=phase,
        days_left=derived(
            _days_left,
            ripe=ripe,
            regrowing=crop.fullyGrown.Value,
            phase=phase,
            day=crop.dayOfCurrentPhase.Value,
            phases=crop.phaseDays,
        ),
        ripe=ripe,
        dead=crop.dead.Value,
        is_trellis=crop.raisedSeeds.Value,
        needs_scythe=derived(operator.eq, crop.GetHarvestMethod(), "Scythe"),
        # Ginger asks for water and never takes it (HoeDirt.performToolAction).
        needs_water=soil.needsWatering() & negated(is_wild),
    )


def _named_wild(crop: Crop, number: str | None, *harvests: Identity) -> Crop:
    harvest = next((each for each in harvests if each.id and each.id == WILD_CROPS.get(number or "")), None)
    if harvest is None:
        return crop
    return crop._replace(id=harvest.id, name=harvest.name, display_name=harvest.display_name, is_wild=True)


def _with_soil(thing: Thing, soil: HoeDirt) -> Thing:
    ripe = soil.readyForHarvest()
    plant = given(soil.crop)
    number = either(plant.forageCrop.Value, plant.whichForageCrop.Value, None)
    wild = (_identity(item_id, plant.forageCrop.Value) for item_id in WILD_CROPS.values())
    crop = derived(_named_wild, _crop(soil, ripe), number, *wild)
    return thing._replace(
        ready=ripe,
        watered=soil.isWatered(),
        fertilized=soil.HasFertilizer(),
        crop=either(is_type(soil.crop, GameCrop), crop, None),
    )


def _tree(tree: Tree) -> Thing:
    return _feature(tree, Kind.TREE, either(tree.stump.Value, "Stump", "Tree"))._replace(
        id=given(tree.treeType.Value),
        stage=tree.growthStage.Value,
        health=tree.health.Value,
        stump=tree.stump.Value,
        tapped=tree.tapped.Value,
        has_seed=tree.hasSeed.Value,
    )


def _fruit_tree(tree: FruitTree) -> Thing:
    return _feature(tree, Kind.FRUIT_TREE, "Fruit Tree")._replace(
        id=given(tree.treeId.Value),
        display_name=tree.GetDisplayName(),
        stage=tree.growthStage.Value,
        health=tree.health.Value,
        stump=tree.stump.Value,
        fruit=tree.fruit.Count,
        ready=tree.fruit.Count > 0,
    )


def _with_bush(thing: Thing, bush: Bush) -> Thing:
    # A town bush is marked ready like any other, but gives nothing (Bush.shake).
    ready = bush.readyForHarvest() & bush.inBloom() & negated(bush.townBush.Value)
    sapling = _identity(bush.modData.GetValueOrDefault(CUSTOM_BUSH_KEY, ""))
    return derived(_named_bush, thing._replace(ready=ready), sapling=sapling, produce=_identity(bush.GetShakeOffItem()))


def _named_bush(bush: Thing, *, sapling: Identity, produce: Identity) -> Thing:
    if sapling.id:
        return _called(bush, sapling)
    # The game names a berry for every bush in spring and fall, even for one that bears none.
    if bush.ready and produce.id:
        return _called(bush, Identity(produce.id, f"{produce.name} Bush", f"{produce.display_name} Bush"))
    return _called(bush, Identity("", "Bush", "Bush"))


def _bush_width(bush: Bush) -> int:
    return bush.getBoundingBox().Width // TILE_PIXELS


def _bush(bush: Bush) -> Thing:
    return _with_bush(_feature(bush, Kind.BUSH, "Bush")._replace(width=derived(max, 1, _bush_width(bush))), bush)


def _pot(pot: IndoorPot) -> Thing:
    """A pot that holds a bush goes by its name, and is ready when the bush is."""
    thing = _called(_placed(pot, Kind.POT), Identity("", "Garden Pot", "Garden Pot"))
    bush = given(pot.bush.Value)
    planted = either(is_type(bush, Bush), _with_bush(thing, bush), _with_soil(thing, pot.hoeDirt.Value))
    return derived(_with_forage, planted, _identity(given(pot.heldObject.Value).QualifiedItemId))


def _with_forage(pot: Thing, forage: Identity) -> Thing:
    """Wild seeds ripen into forage that the pot holds (Crop.newDay)."""
    return _called(pot, forage)._replace(ready=True) if forage.id else pot


def _other_feature(each: TerrainFeature) -> Thing:
    is_grass = is_type(each, Grass)
    kind = first_of({Kind.GRASS: is_grass, Kind.FLOORING: is_type(each, Flooring)}, Kind.UNKNOWN)
    floor = _identity(given(as_type(each, Flooring).GetData()).ItemId)
    return _feature(each, kind, or_else(floor.name, each.GetType().Name))._replace(
        id=either(is_grass, derived(str, as_type(each, Grass).grassType.Value), or_else(floor.id, "")),
        display_name=or_else(floor.display_name, each.GetType().Name),
    )


def _clump_name(index: int) -> str:
    return CLUMPS[str(index)].name if str(index) in CLUMPS else f"resource_{index}"


def _clump(clump: ResourceClump) -> Thing:
    index = clump.parentSheetIndex.Value
    thing = _feature(clump, Kind.CLUMP, derived(_clump_name, index), Layer.CLUMP)._replace(
        id=derived(str, index), width=clump.width.Value, height=clump.height.Value, health=clump.health.Value
    )
    crop = _identity(given(as_type(clump, GiantCrop).GetData()).FromItemId)
    return either(is_type(clump, GiantCrop), derived(_giant, thing, crop), thing)


def _giant(clump: Thing, crop: Identity) -> Thing:
    name = f"Giant {crop.name or 'Crop'}"
    shown = f"Giant {crop.display_name or 'Crop'}"
    return clump._replace(name=name, display_name=shown, ready=True, held_id=crop.id, held_name=crop.name)


def _furniture(each: Furniture) -> Thing:
    box = each.GetBoundingBox()
    return _placed(each, Kind.FURNITURE, Layer.FURNITURE)._replace(
        width=box.Width // TILE_PIXELS,
        height=box.Height // TILE_PIXELS,
        held_id=given(each.heldObject.Value).QualifiedItemId,
    )


def _bushes(source: sweeps.Source) -> Reader:
    return Reader(Bush, source, Layer.TERRAIN, (Kind.BUSH,), _bush, lambda bush: on_tile(bush.Tile, _bush_width(bush)))


READERS = Readers(
    Reader(
        Object,
        sweeps.OBJECTS,
        Layer.OBJECT,
        OBJECT_KINDS,
        _object,
        lambda each: on_tile(each.TileLocation),
        lambda each: negated(is_type(each, IndoorPot)),
    ),
    Reader(IndoorPot, sweeps.OBJECTS, Layer.OBJECT, (Kind.POT,), _pot, lambda pot: on_tile(pot.TileLocation)),
    Reader(
        HoeDirt,
        sweeps.TERRAIN,
        Layer.TERRAIN,
        (Kind.SOIL,),
        lambda soil: _with_soil(_feature(soil, Kind.SOIL, "HoeDirt"), soil),
        _terrain_tile,
    ),
    Reader(Tree, sweeps.TERRAIN, Layer.TERRAIN, (Kind.TREE,), _tree, _terrain_tile),
    Reader(FruitTree, sweeps.TERRAIN, Layer.TERRAIN, (Kind.FRUIT_TREE,), _fruit_tree, _terrain_tile),
    Reader(
        TerrainFeature,
        sweeps.TERRAIN,
        Layer.TERRAIN,
        (Kind.GRASS, Kind.FLOORING, Kind.UNKNOWN),
        _other_feature,
        _terrain_tile,
        lambda each: negated(
            is_type(each, HoeDirt) | is_type(each, Tree) | is_type(each, FruitTree) | is_type(each, Bush)
        ),
    ),
    _bushes(sweeps.TERRAIN),
    _bushes(sweeps.LARGE_TERRAIN),
    Reader(
        ResourceClump,
        sweeps.CLUMPS,
        Layer.CLUMP,
        (Kind.CLUMP,),
        _clump,
        lambda clump: on_tile(clump.Tile, clump.width.Value, clump.height.Value),
    ),
    Reader(
        Furniture,
        sweeps.FURNITURE,
        Layer.FURNITURE,
        (Kind.FURNITURE,),
        _furniture,
        lambda each: on_tile(
            each.TileLocation, each.GetBoundingBox().Width // TILE_PIXELS, each.GetBoundingBox().Height // TILE_PIXELS
        ),
    ),
)

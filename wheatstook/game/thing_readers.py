"""One reader per class of thing: the members to read in bulk, and what they mean."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Generic, Protocol

from Microsoft.Xna.Framework import Rectangle
from StardewValley import Fence, GameLocation, ItemRegistry, Object
from StardewValley.GameData.Machines import MachineData
from StardewValley.Objects import Cask, Chest, CrabPot, Furniture, IndoorPot
from StardewValley.TerrainFeatures import Bush, Flooring, FruitTree, Grass, HoeDirt, ResourceClump, TerrainFeature, Tree

from wheatstook.game.bulk import Element, Projection, Row, lines, on_tile
from wheatstook.game.recording import as_type, given, is_type, negated, static
from wheatstook.model.geometry import TILE_PIXELS, Area, Tile
from wheatstook.model.things import Crop, Kind, Layer, Thing
from wheatstook.model.tools import CLUMPS

Place = tuple[float, float, str, bool]
HeldRow = tuple[bool, int, str, str, float, float]
BushRow = tuple[bool, tuple[str, str, str], tuple[str, str, str]]
SoilRow = tuple[
    bool, bool, bool, tuple[str, str, str], tuple[int, int, bool, object], tuple[bool, bool, bool, object, bool]
]
# The game itself knows these two by id alone (Object.performToolAction).
DIG_SPOTS = ("(O)590", "(O)SeedSpot")
MINUTES_PER_DAY = 1600
"""As machines count it, the night included (Utility.CalculateMinutesUntilMorning)."""
CUSTOM_BUSH_KEY = "furyx639.CustomBush/Id"
"""Where Custom Bush keeps the id of the sapling that a bush grew from."""
REMEMBERED_THINGS = 8192
OBJECT_KINDS = (
    *(Kind.CHEST, Kind.GATE, Kind.FENCE, Kind.CRAB_POT, Kind.SPRINKLER, Kind.MACHINE, Kind.CRAFTED),
    *(Kind.WEEDS, Kind.STONE, Kind.TWIG, Kind.FORAGE),
)


class Reader(Protocol):
    kinds: frozenset[Kind]
    collection: Callable[[GameLocation], object]

    def slices(self, elements: object, area: Area) -> Iterator[str]: ...
    def one(self, element: object) -> list[Thing]: ...
    def decode(self, text: str) -> list[Thing]: ...
    def make(self, line: str) -> Thing: ...


class ThingReader(Generic[Element, Row]):
    def __init__(
        self,
        kind: type[Element],
        collection: Callable[[GameLocation], object],
        layer: Layer,
        kinds: tuple[Kind, ...],
        columns: Callable[[Element], Row],
        build: Callable[[Row], Thing],
        at: Callable[[Element], Rectangle],
        where: Callable[[Element], bool] = lambda _: True,
    ) -> None:
        self.kinds = frozenset(kinds)
        self.collection = collection
        self._class = kind
        self._layer = layer
        self._build = build
        self._projection = Projection(kind, columns, at=at, where=where)

    def slices(self, elements: object, area: Area) -> Iterator[str]:
        return self._projection.slices(elements, area)

    def one(self, element: object) -> list[Thing]:
        return self.decode(self._projection.one(element)) if isinstance(element, self._class) else []

    def decode(self, text: str) -> list[Thing]:
        return [_decode_line(self, line) for line in lines(text) if line != "null"]

    def make(self, line: str) -> Thing:
        (row,) = self._projection.decode(f"{line}\n")
        if isinstance(row, Tile):
            return Thing(Kind.UNKNOWN, self._layer, row, "Unknown", False, name="Unknown", display_name="Unknown")
        return self._build(row)


@lru_cache(REMEMBERED_THINGS)
def _decode_line(reader: Reader, line: str) -> Thing:
    """Few things change between two looks, and making one costs twenty times as much as recalling it."""
    return reader.make(line)


def objects(location: GameLocation) -> object:
    return location.objects.Values


def terrain(location: GameLocation) -> object:
    return location.terrainFeatures.Values


def _object_place(each: Object) -> Place:
    return each.TileLocation.X, each.TileLocation.Y, each.GetType().Name, each.isPassable()


def _terrain_place(each: TerrainFeature) -> Place:
    return each.Tile.X, each.Tile.Y, each.GetType().Name, each.isPassable()


def _terrain_tile(each: TerrainFeature) -> Rectangle:
    return on_tile(each.Tile)


def _place(place: Place) -> tuple[Tile, str, bool]:
    return Tile(int(place[0]), int(place[1])), place[2], place[3]


def _soil_columns(soil: HoeDirt) -> SoilRow:
    crop = given(soil.crop)
    harvest = given(static(ItemRegistry).GetData(crop.indexOfHarvest.Value))
    return (
        soil.isWatered(),
        soil.HasFertilizer(),
        soil.readyForHarvest(),
        (harvest.QualifiedItemId, harvest.InternalName, harvest.DisplayName),
        (crop.currentPhase.Value, crop.dayOfCurrentPhase.Value, crop.fullyGrown.Value, crop.phaseDays),
        (crop.dead.Value, crop.raisedSeeds.Value, soil.needsWatering(), crop.GetHarvestMethod(), crop.forageCrop.Value),
    )


def _soil(kind: Kind, layer: Layer, place: Place, row: SoilRow) -> Thing:
    watered, fertilized, ripe, (item_id, name, display_name), (phase, day, regrowing, phases), traits = row
    crop = None
    if isinstance(phases, list):
        dead, is_trellis, needs_water, method, is_wild = traits
        # The last phase is a sentinel. While regrowing, the day counts down (Crop.newDay).
        days_left = 0 if ripe else max(0, day if regrowing else sum(phases[phase:-1]) - day)
        name = name or ("Wild crop" if is_wild else "Unknown crop")
        scythe = method == "Scythe"
        # Ginger asks for water and never takes it (HoeDirt.performToolAction).
        needs_water = needs_water and not is_wild
        crop = Crop(
            item_id or "", name, display_name or name, phase, days_left, ripe, dead, is_trellis, scythe, needs_water
        )
    label = "Garden Pot" if kind is Kind.POT else "HoeDirt"
    return Thing(
        kind, layer, *_place(place), "", label, label, ready=ripe, watered=watered, fertilized=fertilized, crop=crop
    )


def _object(row: tuple[Place, tuple[str, str, str], tuple[bool, ...], HeldRow]) -> Thing:
    place, identity, traits, (ready, minutes, held_id, held_name, cask_days, aging_rate) = row
    kind = OBJECT_KINDS[traits.index(True)] if True in traits else Kind.OBJECT
    if identity[0] in DIG_SPOTS:
        kind = Kind.ARTIFACT_SPOT
    if kind is Kind.STONE:
        # A stone keeps its health where a machine keeps its minutes (Pickaxe.DoFunction).
        return Thing(kind, Layer.OBJECT, *_place(place), *identity, health=minutes)
    ready = ready or kind is Kind.FORAGE
    if aging_rate > 0 and not ready:
        # A cask holds 999999 minutes, and counts down once a night (Cask.DayUpdate).
        minutes = math.ceil(cask_days / aging_rate) * MINUTES_PER_DAY
    minutes = max(minutes, 0) if held_id else 0
    return Thing(
        kind,
        Layer.OBJECT,
        *_place(place),
        *identity,
        ready=ready,
        held_id=held_id,
        held_name=held_name,
        minutes_left=minutes,
    )


def _tree(row: tuple[Place, str, int, float, bool, bool, bool]) -> Thing:
    place, tree_type, stage, health, stump, tapped, has_seed = row
    name = "Stump" if stump else "Tree"
    thing = Thing(Kind.TREE, Layer.TERRAIN, *_place(place), tree_type, name, name)
    return thing._replace(stage=stage, health=health, stump=stump, tapped=tapped, has_seed=has_seed)


def _fruit_tree(row: tuple[Place, str, str, int, float, bool, int]) -> Thing:
    place, tree_id, name, stage, health, stump, fruit = row
    thing = Thing(Kind.FRUIT_TREE, Layer.TERRAIN, *_place(place), tree_id, "Fruit Tree", name)
    return thing._replace(stage=stage, health=health, stump=stump, fruit=fruit, ready=fruit > 0)


def _item_identity(item_id: str | None) -> tuple[str, str, str]:
    data = given(static(ItemRegistry).GetData(given(item_id)))
    return data.QualifiedItemId, data.InternalName, data.DisplayName


def _bush_columns(bush: Bush) -> BushRow:
    sapling = bush.modData.GetValueOrDefault(CUSTOM_BUSH_KEY, "")
    # A town bush is marked ready like any other, but gives nothing (Bush.shake).
    ready = bush.readyForHarvest() & bush.inBloom() & negated(bush.townBush.Value)
    return ready, _item_identity(sapling), _item_identity(bush.GetShakeOffItem())


def _bush_identity(row: BushRow) -> tuple[str, str, str]:
    ready, sapling, (produce_id, name, display_name) = row
    if sapling[0]:
        return sapling
    # The game names a berry for every bush in spring and fall, even for one that bears none.
    return (produce_id, f"{name} Bush", f"{display_name} Bush") if ready and produce_id else ("", "Bush", "Bush")


def _bush(row: tuple[Place, int, BushRow]) -> Thing:
    place, pixels, bush = row
    width = max(1, pixels // TILE_PIXELS)
    return Thing(Kind.BUSH, Layer.TERRAIN, *_place(place), *_bush_identity(bush), width, ready=bush[0])


def _pot(row: tuple[Place, SoilRow, bool, BushRow]) -> Thing:
    """A pot that holds a bush goes by its name, and is ready when the bush is."""
    place, soil, has_bush, bush = row
    if has_bush:
        return Thing(Kind.POT, Layer.OBJECT, *_place(place), *_bush_identity(bush), ready=bush[0])
    return _soil(Kind.POT, Layer.OBJECT, place, soil)


def _floor(place: Place, identity: tuple[str, str, str]) -> Thing:
    return Thing(Kind.FLOORING, Layer.TERRAIN, *_place(place), *(identity if identity[0] else ("", place[2], place[2])))


def _clump(row: tuple[Place, int, int, int, float]) -> Thing:
    place, index, width, height, health = row
    name = CLUMPS[str(index)].name if str(index) in CLUMPS else f"resource_{index}"
    return Thing(Kind.CLUMP, Layer.CLUMP, *_place(place), str(index), name, name, width, height, health=health)


def _plain(kind: Kind, place: Place, variety: object = "") -> Thing:
    return Thing(kind, Layer.TERRAIN, *_place(place), str(variety), place[2], place[2])


def _bushes(collection: Callable[[GameLocation], object]) -> Reader:
    return ThingReader(
        Bush,
        collection,
        Layer.TERRAIN,
        (Kind.BUSH,),
        lambda bush: (_terrain_place(bush), bush.getBoundingBox().Width, _bush_columns(bush)),
        _bush,
        lambda bush: on_tile(bush.Tile, bush.getBoundingBox().Width // TILE_PIXELS),
    )


READERS: tuple[Reader, ...] = (
    ThingReader(
        Object,
        objects,
        Layer.OBJECT,
        (*OBJECT_KINDS, Kind.ARTIFACT_SPOT, Kind.OBJECT),
        lambda each: (
            _object_place(each),
            (each.QualifiedItemId, each.Name, each.DisplayName),
            (
                is_type(each, Chest),
                as_type(each, Fence).isGate.Value,
                is_type(each, Fence),
                is_type(each, CrabPot),
                each.IsSprinkler(),
                is_type(each.GetMachineData(), MachineData),
                each.bigCraftable.Value,
                each.IsWeeds(),
                each.IsBreakableStone(),
                each.IsTwig(),
                each.IsSpawnedObject,
            ),
            (
                each.readyForHarvest.Value,
                each.MinutesUntilReady,
                given(each.heldObject.Value).QualifiedItemId,
                given(each.heldObject.Value).Name,
                as_type(each, Cask).daysToMature.Value,
                as_type(each, Cask).agingRate.Value,
            ),
        ),
        _object,
        lambda each: on_tile(each.TileLocation),
        lambda each: negated(is_type(each, IndoorPot)),
    ),
    ThingReader(
        IndoorPot,
        objects,
        Layer.OBJECT,
        (Kind.POT,),
        lambda pot: (
            _object_place(pot),
            _soil_columns(pot.hoeDirt.Value),
            is_type(pot.bush.Value, Bush),
            _bush_columns(given(pot.bush.Value)),
        ),
        _pot,
        lambda pot: on_tile(pot.TileLocation),
    ),
    ThingReader(
        HoeDirt,
        terrain,
        Layer.TERRAIN,
        (Kind.SOIL,),
        lambda soil: (_terrain_place(soil), _soil_columns(soil)),
        lambda row: _soil(Kind.SOIL, Layer.TERRAIN, *row),
        _terrain_tile,
    ),
    ThingReader(
        Tree,
        terrain,
        Layer.TERRAIN,
        (Kind.TREE,),
        lambda tree: (
            _terrain_place(tree),
            tree.treeType.Value,
            tree.growthStage.Value,
            tree.health.Value,
            tree.stump.Value,
            tree.tapped.Value,
            tree.hasSeed.Value,
        ),
        _tree,
        _terrain_tile,
    ),
    ThingReader(
        FruitTree,
        terrain,
        Layer.TERRAIN,
        (Kind.FRUIT_TREE,),
        lambda tree: (
            _terrain_place(tree),
            tree.treeId.Value,
            tree.GetDisplayName(),
            tree.growthStage.Value,
            tree.health.Value,
            tree.stump.Value,
            tree.fruit.Count,
        ),
        _fruit_tree,
        _terrain_tile,
    ),
    ThingReader(
        TerrainFeature,
        terrain,
        Layer.TERRAIN,
        (Kind.GRASS, Kind.FLOORING, Kind.UNKNOWN),
        lambda each: (
            _terrain_place(each),
            is_type(each, Grass),
            as_type(each, Grass).grassType.Value,
            is_type(each, Flooring),
            _item_identity(given(as_type(each, Flooring).GetData()).ItemId),
        ),
        lambda row: (
            _plain(Kind.GRASS, row[0], row[2])
            if row[1]
            else _floor(row[0], row[4])
            if row[3]
            else _plain(Kind.UNKNOWN, row[0])
        ),
        _terrain_tile,
        lambda each: negated(
            is_type(each, HoeDirt) | is_type(each, Tree) | is_type(each, FruitTree) | is_type(each, Bush)
        ),
    ),
    _bushes(terrain),
    _bushes(lambda location: location.largeTerrainFeatures),
    ThingReader(
        ResourceClump,
        lambda location: location.resourceClumps,
        Layer.CLUMP,
        (Kind.CLUMP,),
        lambda each: (
            _terrain_place(each),
            each.parentSheetIndex.Value,
            each.width.Value,
            each.height.Value,
            each.health.Value,
        ),
        _clump,
        lambda clump: on_tile(clump.Tile, clump.width.Value, clump.height.Value),
    ),
    ThingReader(
        Furniture,
        lambda location: location.furniture,
        Layer.FURNITURE,
        (Kind.FURNITURE,),
        lambda each: (
            _object_place(each),
            (each.QualifiedItemId, each.Name, each.DisplayName),
            (each.GetBoundingBox().Width // TILE_PIXELS, each.GetBoundingBox().Height // TILE_PIXELS),
        ),
        lambda row: Thing(Kind.FURNITURE, Layer.FURNITURE, *_place(row[0]), *row[1], *row[2]),
        lambda each: on_tile(
            each.TileLocation, each.GetBoundingBox().Width // TILE_PIXELS, each.GetBoundingBox().Height // TILE_PIXELS
        ),
    ),
)

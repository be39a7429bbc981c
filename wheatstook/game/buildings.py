"""The carpenter's plans, the farm's buildings, and the ground that will bear one."""

from collections import Counter
from functools import reduce
from operator import or_
from typing import NamedTuple

from Microsoft.Xna.Framework import Vector2
from StardewValley import AnimalHouse, Character, Game1, GameLocation, GameStateQuery, ItemRegistry, Object
from StardewValley.Buildings import Building, GreenhouseBuilding, Stable
from StardewValley.GameData.Buildings import BuildingData, BuildingMaterial, BuildingPlacementTile
from StardewValley.TerrainFeatures import Bush, Flooring, FruitTree, HoeDirt, Tree
from StardewValley.TokenizableStrings import TokenParser
from System import String
from System.Collections.Generic import KeyValuePair, List

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Probe, Projection
from wheatstook.game.inventory import read_items
from wheatstook.game.recording import as_type, given, is_type, negated, new, static
from wheatstook.game.sifting import sift
from wheatstook.game.thing_readers import DIG_SPOTS
from wheatstook.game.walkability import WIDE_TERRAIN
from wheatstook.game.world import size_of, vector
from wheatstook.model import stacks
from wheatstook.model.buildings import Blueprint, Material, Price, Shape, Structure
from wheatstook.model.cells import Cells
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Refusal, Sliced, Task
from wheatstook.navigation.grid import Grid

CARPENTER = "Robin"
STRUCTURES = Projection(
    Building,
    lambda each: Structure(
        type=given(each.buildingType.Value),
        corner=Tile(each.tileX.Value, each.tileY.Value),
        width=each.tilesWide.Value,
        height=each.tilesHigh.Value,
        interior=given(each.GetIndoors()).NameOrUniqueName,
        days_to_build=each.daysOfConstructionLeft.Value,
        days_to_upgrade=each.daysUntilUpgrade.Value,
        residents=as_type(each.GetIndoors(), AnimalHouse).animalsThatLiveHere.Count,
        is_cabin=each.isCabin,
    ),
)
FEET = Projection(Character, lambda each: (each.TilePoint.X, each.TilePoint.Y))
PLANS = Projection(
    KeyValuePair[str, BuildingData],
    lambda pair: (
        pair.Key,
        static(GameStateQuery).CheckConditions(pair.Value.BuildCondition, static(Game1).getFarm()),
        static(TokenParser).ParseText(pair.Value.Name),
        pair.Value.BuildCost,
        pair.Value.BuildingToUpgrade,
    ),
    where=lambda pair: pair.Value.Builder == CARPENTER,
)
MATERIALS = Projection(
    BuildingMaterial,
    lambda each: Material(
        id=static(ItemRegistry).GetDataOrErrorItem(each.ItemId).QualifiedItemId,
        name=static(ItemRegistry).GetDataOrErrorItem(each.ItemId).InternalName,
        amount=each.Amount,
    ),
)
OUTLINE = Projection(
    BuildingData,
    lambda data: (
        (data.Size.X, data.Size.Y),
        data.CollisionMap,
        ((data.HumanDoor.X, data.HumanDoor.Y), (data.AnimalDoor.X, data.AnimalDoor.Y)),
        given(data.AdditionalPlacementTiles).Count,
    ),
)
EXTRAS = Projection(
    BuildingPlacementTile,
    lambda each: (each.TileArea.X, each.TileArea.Y, each.TileArea.Width, each.TileArea.Height),
)


def _bears(location: GameLocation, x: int, y: int, *, anywhere: bool) -> bool:
    """Mirrors GameLocation.isBuildable, which misjudges every location but the one on screen."""
    spot = new(Vector2, x, y)
    marking = location.doesTileHavePropertyNoNull(x, y, "Buildable", "Back").ToLower()  # type: ignore[attr-defined]
    is_firm: bool = location.isTilePassable(spot) & location.isTilePlaceable(spot) & (marking != "f")
    is_diggable = is_type(location.doesTileHaveProperty(x, y, "Diggable", "Back"), String)
    is_marked: bool = (marking == "t") | (marking == "true")
    return is_firm if anywhere else is_firm & (is_marked | is_diggable)


def _glance(location: GameLocation, x: int, y: int) -> tuple[bool, ...]:
    """In the order of `Glance`, after the bit for an error."""
    placed = given(location.objects.GetValueOrDefault(new(Vector2, x, y)))
    feature = location.terrainFeatures.GetValueOrDefault(new(Vector2, x, y))
    is_litter = placed.IsWeeds() | placed.IsTwig() | placed.IsBreakableStone()
    is_dig_spot = reduce(or_, (placed.QualifiedItemId == each for each in DIG_SPOTS))
    is_other = is_type(placed, Object) & negated(is_litter) & negated(is_dig_spot)
    return (
        False,
        is_type(feature, HoeDirt) | is_type(feature, FruitTree) | (is_other & negated(placed.IsSpawnedObject)),
        is_type(feature, Flooring) | is_type(feature, Bush) | (placed.IsSpawnedObject & is_other),
        is_type(feature, Tree),
        is_litter,
    )


BEARING = Probe(lambda location, _, x, y: (False, _bears(location, x, y, anywhere=False)))
BEARING_ANYWHERE = Probe(lambda location, _, x, y: (False, _bears(location, x, y, anywhere=True)))
GLANCE = Probe(lambda location, _, x, y: _glance(location, x, y))


class Glance(NamedTuple):
    """Masks of what stands on the Farm. It misses what is wider than a tile, and the rarer things."""

    kept: int
    """Soil, fruit trees and whatever was set down."""
    fixed: int
    """Paths, bushes and forage."""
    trees: int
    litter: int


def price_of(gold: int, materials: List[BuildingMaterial] | None) -> Price:
    return Price(gold, tuple(MATERIALS.read(materials)) if materials is not None else ())


def live(structure: Structure) -> Building:
    building = Game1.getFarm().getBuildingAt(vector(structure.corner))
    if building is None or building.buildingType.Value != structure.type:
        raise Refusal(f"The {structure} is no longer there.")
    return building


class Buildings:
    """Of the Farm."""

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def blueprints(self) -> Task[list[Blueprint]]:
        """What the carpenter offers, with the upgrades of buildings that the farm lacks."""
        found = []
        for key, is_offered, name, gold, upgrades in PLANS.read(Game1.buildingData):
            if is_offered:
                price = price_of(gold, Game1.buildingData[key].BuildMaterials)
                found.append(Blueprint(key, name or key, price, upgrades))
            yield from self._budget.pause()
        return found

    def shape(self, kind: str) -> Shape | None:
        """None for a building whose mod has been removed."""
        if not Game1.buildingData.ContainsKey(kind):
            return None
        data = Game1.buildingData[kind]
        size, collisions, doors, extras = OUTLINE.of(data)
        whole = Area.sized(Tile(0, 0), *size)
        rows = (collisions or "").split()
        porch = {Tile(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "X"}
        areas = EXTRAS.read(data.AdditionalPlacementTiles) if extras else []
        return Shape(
            width=whole.width,
            height=whole.height,
            walls=frozenset(whole.tiles()) - porch,
            doorsteps=tuple(Tile(x, y + 1) for x, y in doors if x >= 0),
            extras=tuple(tile for x, y, *sides in areas for tile in Area.sized(Tile(x, y), *sides).tiles()),
        )

    def standing(self) -> list[Structure]:
        return STRUCTURES.read(Game1.getFarm().buildings)

    def bearing(self, among: Grid) -> Sliced[int]:
        """The mask of a grid's open tiles on which the map allows a building, whatever stands there now."""
        farm = Game1.getFarm()
        anywhere, _ = farm.TryGetMapProperty("LooserBuildRestrictions", None)
        (firm,) = yield from sift(BEARING_ANYWHERE if anywhere else BEARING, farm, self._budget, among)
        if (limits := farm.GetBuildableRectangle()).Width == 0:
            return firm
        return firm & among.rectangle(Area.sized(Tile(limits.X, limits.Y), limits.Width, limits.Height))

    def glance(self, among: Grid) -> Sliced[Glance]:
        """At a grid's open tiles, for a small part of what it costs to read the things on them."""
        return Glance(*(yield from sift(GLANCE, Game1.getFarm(), self._budget, among, len(Glance._fields))))

    def wide_terrain(self, *, with_boulders: bool) -> Sliced[int]:
        """The mask of the large bushes, and perhaps of the boulders, stumps and logs."""
        farm = Game1.getFarm()
        stamps = Cells(*size_of(farm))
        yield from WIDE_TERRAIN.stamp(farm.largeTerrainFeatures, stamps.cells, stamps.whole)
        if with_boulders:
            yield from WIDE_TERRAIN.stamp(farm.resourceClumps, stamps.cells, stamps.whole)
        return Grid.from_rows(stamps.width, stamps.height, stamps.cells.tobytes()).bits

    def mailbox(self) -> Tile:
        spot = Game1.player.getMailboxPosition()
        return Tile(spot.X, spot.Y)

    def occupied(self) -> list[Tile]:
        """Where an animal, a villager or another player stands."""
        farm = Game1.getFarm()
        return [Tile(*row) for each in (farm.animals.Values, farm.characters, farm.farmers) for row in FEET.read(each)]

    def is_ruin(self, structure: Structure) -> bool:
        """The greenhouse cannot be moved until it is repaired (CarpenterMenu.hasPermissionsToMove)."""
        return isinstance(live(structure), GreenhouseBuilding) and not Game1.getFarm().greenhouseUnlocked.Value

    def house_level(self) -> int:
        return Game1.player.HouseUpgradeLevel

    def days_until_house(self) -> int | None:
        """None unless the farmer's house is being enlarged."""
        days = Game1.player.daysUntilHouseUpgrade.Value
        return days if days >= 0 else None

    def carpenter_is_busy(self) -> bool:
        """She then offers only her shop (GameLocation.carpenters)."""
        return self.days_until_house() is not None or Game1.IsThereABuildingUnderConstruction(CARPENTER)

    def fixtures(self, structure: Structure) -> set[str]:
        """The ids of what comes with the building, such as its hopper."""
        known = Game1.buildingData
        rows = known[structure.type].IndoorItems if known.ContainsKey(structure.type) else None
        return {ItemRegistry.QualifyItemId(each.ItemId) or "" for each in rows or ()}

    def stores(self, structure: Structure) -> Counter[str]:
        """What would go with a building, besides the things that are placed inside it."""
        building = live(structure)
        farm = Game1.getFarm()
        held = stacks.totals(item for chest in building.buildingChests for item in read_items(chest.Items))
        inside = building.GetIndoors()
        held["creatures"] = building.currentOccupants.Value if inside is None else inside.characters.Count
        held["horse"] = int(isinstance(building, Stable))
        if room := building.hayCapacity.Value:
            room_elsewhere = sum(each.hayCapacity.Value for each in farm.buildings) - room
            held["Hay"] += max(0, farm.piecesOfHay.Value - room_elsewhere)
        return +held

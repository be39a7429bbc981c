"""The carpenter's plans, the farm's buildings, and the ground that will bear one."""

from collections import Counter

from Microsoft.Xna.Framework import Vector2
from StardewValley import AnimalHouse, Character, Game1, GameStateQuery, ItemRegistry
from StardewValley.Buildings import Building, GreenhouseBuilding, Stable
from StardewValley.GameData.Buildings import BuildingMaterial
from StardewValley.TokenizableStrings import TokenParser
from System.Collections.Generic import List

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe, Projection
from wheatstook.game.inventory import read_items
from wheatstook.game.recording import as_type, given, new
from wheatstook.game.world import size_of, vector
from wheatstook.model import stacks
from wheatstook.model.buildings import Blueprint, Material, Price, Shape, Structure
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Refusal, Task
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
SOLID_GROUND = 1
MARKED_FOR = 2
MARKED_AGAINST = 4
DIGGABLE = 8
GROUND = Probe(
    lambda location, _, x, y: (
        location.isTilePlaceable(new(Vector2, x, y)) & location.isTilePassable(new(Vector2, x, y)),
        (location.doesTileHavePropertyNoNull(x, y, "Buildable", "Back").ToLower() == "t")  # type: ignore[attr-defined]
        | (location.doesTileHavePropertyNoNull(x, y, "Buildable", "Back").ToLower() == "true"),  # type: ignore[attr-defined]
        location.doesTileHavePropertyNoNull(x, y, "Buildable", "Back").ToLower() == "f",  # type: ignore[attr-defined]
        location.doesTileHaveProperty(x, y, "Diggable", "Back"),
    )
)


def price_of(gold: int, materials: List[BuildingMaterial] | None) -> Price:
    rows = [(ItemRegistry.GetDataOrErrorItem(each.ItemId), each.Amount) for each in materials or ()]
    return Price(gold, tuple(Material(item.QualifiedItemId, item.InternalName, amount) for item, amount in rows))


def live(structure: Structure) -> Building:
    building = Game1.getFarm().getBuildingAt(vector(structure.corner))
    if building is None or building.buildingType.Value != structure.type:
        raise Refusal(f"The {structure} is no longer there.")
    return building


def _bears_a_building(answers: int, *, anywhere: bool) -> bool:
    """Mirrors GameLocation.isBuildable, which misjudges every location but the one on screen."""
    is_meant_for_it = anywhere or bool(answers & (MARKED_FOR | DIGGABLE))
    return bool(answers & SOLID_GROUND) and is_meant_for_it and not answers & MARKED_AGAINST


class Buildings:
    """Of the Farm."""

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def blueprints(self) -> Task[list[Blueprint]]:
        """What the carpenter offers, with the upgrades of buildings that the farm lacks."""
        found = []
        for key in list(Game1.buildingData.Keys):
            data = Game1.buildingData[key]
            if data.Builder == CARPENTER and GameStateQuery.CheckConditions(data.BuildCondition, Game1.getFarm()):
                price = price_of(data.BuildCost, data.BuildMaterials)
                found.append(Blueprint(key, TokenParser.ParseText(data.Name) or key, price, data.BuildingToUpgrade))
            yield from self._budget.pause()
        return found

    def shape(self, kind: str) -> Shape | None:
        """None for a building whose mod has been removed."""
        if not Game1.buildingData.ContainsKey(kind):
            return None
        data = Game1.buildingData[kind]
        whole = Area.sized(Tile(0, 0), data.Size.X, data.Size.Y)
        rows = (data.CollisionMap or "").split()
        porch = {Tile(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "X"}
        doors = (data.HumanDoor, data.AnimalDoor)
        areas = [each.TileArea for each in data.AdditionalPlacementTiles or ()]
        return Shape(
            width=whole.width,
            height=whole.height,
            walls=frozenset(whole.tiles()) - porch,
            doorsteps=tuple(Tile(door.X, door.Y + 1) for door in doors if door.X >= 0),
            extras=tuple(
                tile for area in areas for tile in Area.sized(Tile(area.X, area.Y), area.Width, area.Height).tiles()
            ),
        )

    def standing(self) -> list[Structure]:
        return STRUCTURES.read(Game1.getFarm().buildings)

    def ground(self) -> Task[Grid]:
        """Open where the map allows a building, whatever stands there now."""
        farm = Game1.getFarm()
        answers = Answers(GROUND, *size_of(farm))
        yield from answers.fill(farm, self._budget)
        anywhere, _ = farm.TryGetMapProperty("LooserBuildRestrictions", None)
        table = bytes(_bears_a_building(cell, anywhere=anywhere) for cell in range(256))
        cells = answers.cells.tobytes().translate(table)
        grid = Grid.from_rows(answers.width, answers.height, cells)
        if (limits := farm.GetBuildableRectangle()).Width == 0:
            return grid
        allowed = Area.sized(Tile(limits.X, limits.Y), limits.Width, limits.Height)
        return grid.open_at(grid.bits & grid.rectangle(allowed))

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

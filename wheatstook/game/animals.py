"""Farm animals and their houses."""

import StardewValley
from StardewValley import FarmAnimal, Game1, ItemRegistry
from StardewValley.Buildings import Building

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe, Projection
from wheatstook.game.recording import as_type, given, is_type
from wheatstook.game.world import location_named, size_of, vector
from wheatstook.model.animals import Animal, AnimalHouse
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Task

HARVEST_TOOLS = {tool.value: tool for tool in (ToolKind.PAIL, ToolKind.SHEARS)}
ANIMALS = Projection(
    FarmAnimal,
    lambda each: (
        (each.myID.Value, each.TilePoint.X, each.TilePoint.Y),
        (each.displayName, given(each.type.Value), each.happiness.Value, each.wasPet.Value, each.isMoving()),
        (each.isAdult(), each.currentProduce.Value, given(given(each.GetAnimalData()).HarvestTool)),
        given(each.GetAnimalData()).HarvestType,
        given(each.home).GetIndoorsName(),
    ),
)
HOUSES = Projection(
    Building,
    lambda each: (
        (given(each.GetIndoorsName()), given(each.buildingType.Value)),
        as_type(each.GetIndoors(), StardewValley.AnimalHouse).animalsThatLiveHere.Count,
        (each.tileX.Value + each.animalDoor.X, each.tileY.Value + each.animalDoor.Y),
        each.animalDoorOpen.Value,
    ),
    where=lambda each: is_type(each.GetIndoors(), StardewValley.AnimalHouse),
)


def _live(animal: Animal) -> FarmAnimal:
    return location_named(animal.location).animals[animal.id]


TROUGHS = Probe(lambda location, _, x, y: (location.doesTileHaveProperty(x, y, "Trough", "Back"),))


class Animals:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def troughs(self, name: str) -> Task[list[Tile]]:
        location = location_named(name)
        answers = Answers(TROUGHS, *size_of(location))
        yield from answers.fill(location, self._budget)
        return answers.tiles_with(1)

    def in_location(self, name: str) -> list[Animal]:
        found = []
        for (number, x, y), state, (is_adult, produce, tool), harvest, home in ANIMALS.read(
            location_named(name).animals.Values
        ):
            takes = HARVEST_TOOLS.get(tool) if is_adult and produce else None
            found.append(Animal(number, name, Tile(x, y), *state, takes, str(harvest) == "DigUp", home))
        return found

    def again(self, animal: Animal) -> Animal | None:
        """As it is now, or None if it has gone through its door."""
        return next((now for now in self.in_location(animal.location) if now.id == animal.id), None)

    def houses(self, name: str) -> list[AnimalHouse]:
        rows = HOUSES.read(location_named(name).buildings)
        return [AnimalHouse(*names, residents, name, Tile(*door), is_open) for names, residents, door, is_open in rows]

    def produce_ids(self, animal: Animal) -> set[str]:
        data = _live(animal).GetAnimalData()
        rows = [] if data is None else list(data.ProduceItemIds)
        return {ItemRegistry.GetDataOrErrorItem(row.ItemId).QualifiedItemId for row in rows}

    def produce_fits(self, animal: Animal) -> bool:
        """All of it: the tools take a part and lose the rest (MilkPail.DoFunction)."""
        live = _live(animal)
        count = 2 if live.hasEatenAnimalCracker.Value else 1
        produce = f"(O){live.currentProduce.Value}"
        return Game1.player.couldInventoryAcceptThisItem(produce, count, live.produceQuality.Value)

    def pet(self, animal: Animal) -> None:
        """This one, where a click on its tile could reach another. A second time opens its menu."""
        _live(animal).pet(Game1.player, False)

    def silo_hay(self, name: str) -> int:
        """What the hopper of this house can draw on."""
        return location_named(name).GetRootLocation().piecesOfHay.Value

    def toggle_door(self, house: AnimalHouse) -> None:
        """The door's tile answers only to a real click."""
        if (building := location_named(house.outside).getBuildingAt(vector(house.door))) is not None:
            building.ToggleAnimalDoor(Game1.player)

"""What chests, machines, shops and animals share: the list of locations, troughs, and handing over an item."""

from StardewValley import Game1, GameLocation, Item, Utility
from System import Func
from System.Collections.Generic import List

from wheatstook.game.bulk import Answers, Probe, Projection
from wheatstook.game.world import location_named, size_of
from wheatstook.model.budget import FrameBudget
from wheatstook.model.geometry import Tile
from wheatstook.model.homestead import Place
from wheatstook.model.outcome import Task

HOME_CLASSES = ("FarmHouse", "Cabin", "Cellar", "FarmCave")
PLACES = Projection(
    GameLocation,
    lambda each: (
        (each.NameOrUniqueName, each.Name, each.GetType().Name),
        each.IsGreenhouse | (each.GetRootLocation().Name == "Farm"),
        each.IsActiveLocation(),
    ),
)
TROUGHS = Probe(lambda location, _, x, y: (location.doesTileHaveProperty(x, y, "Trough", "Back"),))


def give(item: Item) -> None:
    """Into the bag. What does not fit lands at the farmer's feet, so that nothing is lost."""
    player = Game1.player
    if (rest := player.addItemToInventory(item)) is not None:
        Game1.createItemDebris(rest, player.getStandingPosition(), player.FacingDirection)


class Holdings:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def places(self) -> list[Place]:
        """Every location and interior: the current one first, then the farm's."""
        locations = List[GameLocation]()

        def note(location: GameLocation) -> bool:
            locations.Add(location)
            return True

        Utility.ForEachLocation(Func[GameLocation, bool](note), True, False)
        here, is_host = location_named(None).NameOrUniqueName, Game1.IsMasterGame
        places = [
            Place(name, label, on_farm or class_name in HOME_CLASSES, is_host or is_active)
            for (name, label, class_name), on_farm, is_active in PLACES.read(locations)
        ]
        return sorted(places, key=lambda place: (place.name != here, not place.is_home))

    def troughs(self, name: str) -> Task[list[Tile]]:
        location = location_named(name)
        answers = Answers(TROUGHS, *size_of(location))
        yield from answers.fill(location, self._budget)
        return answers.tiles_with(1)

"""The game's locations."""

from typing import NamedTuple

from StardewValley import Game1, GameLocation, Utility
from StardewValley.TokenizableStrings import TokenParser
from System import Func
from System.Collections.Generic import List

from wheatstook.game.bulk import Projection
from wheatstook.game.world import location_named
from wheatstook.model.locations import Site

HOME_CLASSES = ("FarmHouse", "Cabin", "Cellar", "FarmCave")
ISLAND_FARM = "IslandWest"
PLACES = Projection(
    GameLocation,
    lambda each: (
        (each.NameOrUniqueName, each.Name, each.GetType().Name),
        each.IsGreenhouse | (each.GetRootLocation().Name == "Farm"),
        each.IsActiveLocation(),
        each.IsGreenhouse | (each.IsFarm & each.IsOutdoors),
    ),
)


LOCATIONS = Projection(GameLocation, lambda each: (each.NameOrUniqueName, each.DisplayName, each.buildings.Count))


class LocationEntry(NamedTuple):
    name: str
    display_name: str
    buildings: int


class Locations:
    def sites(self) -> list[Site]:
        """Every location and interior: the current one first, then the farm's."""
        locations = List[GameLocation]()

        def note(location: GameLocation) -> bool:
            locations.Add(location)
            return True

        Utility.ForEachLocation(Func[GameLocation, bool](note), True, False)
        here = location_named(None).NameOrUniqueName
        is_host = Game1.IsMasterGame
        places = [
            Site(
                name,
                label,
                on_farm or class_name in HOME_CLASSES,
                is_host or is_active,
                is_field or class_name == ISLAND_FARM,
            )
            for (name, label, class_name), on_farm, is_active, is_field in PLACES.read(locations)
        ]
        return sorted(places, key=lambda place: (place.name != here, not place.is_home))

    def all(self) -> list[LocationEntry]:
        """Without the insides of buildings and the levels of the mines."""
        return [
            LocationEntry(name, shown or name, buildings) for name, shown, buildings in LOCATIONS.read(Game1.locations)
        ]

    def building_name(self, kind: str) -> str:
        """In the game's language."""
        known = Game1.buildingData
        return (TokenParser.ParseText(known[kind].Name) if known.ContainsKey(kind) else None) or kind

    def home(self) -> str:
        return Utility.getHomeOfFarmer(Game1.player).NameOrUniqueName

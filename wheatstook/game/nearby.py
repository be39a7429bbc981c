"""The objects and terrain of a small area, found by their tiles, so that a look costs the same on any farm."""

from collections.abc import Callable

from Microsoft.Xna.Framework import Vector2
from StardewValley import GameLocation
from System import Int32
from WheatStook.Bridge import Lookup

from wheatstook.game.bulk import compiled
from wheatstook.game.recording import new, parameter, term
from wheatstook.model.geometry import Area

MOST_LOOKUPS = 5000
LOOKUPS_PER_ELEMENT = 4
"""About how many cost as much as going through one element of the whole collection."""
WIDEST_BUSH = 3


def _lookup(find: Callable[[GameLocation, Vector2], object]) -> Callable[[], Lookup]:
    def build() -> Lookup:
        location = parameter(GameLocation)
        x = parameter(Int32)
        y = parameter(Int32)
        return Lookup([term(each) for each in (location, x, y)], term(find(location, new(Vector2, x, y))))

    return compiled(build)


def object_at(location: GameLocation, tile: Vector2) -> object:
    """For a recorded lambda."""
    return location.objects.GetValueOrDefault(tile)


def terrain_at(location: GameLocation, tile: Vector2) -> object:
    """For a recorded lambda."""
    return location.terrainFeatures.GetValueOrDefault(tile)


OBJECTS = _lookup(object_at)
TERRAIN = _lookup(terrain_at)


def objects_near(location: GameLocation, area: Area) -> object:
    """A .NET enumerable with at least the objects in an area."""
    objects = location.objects
    return OBJECTS().Within(location, *area) if _is_small(area, objects.Length) else objects.Values


def terrain_near(location: GameLocation, area: Area) -> object:
    """As `objects_near`. A bush reaches east from its own tile."""
    terrain = location.terrainFeatures
    wider = area._replace(left=area.left - WIDEST_BUSH + 1)
    return TERRAIN().Within(location, *wider) if _is_small(wider, terrain.Length) else terrain.Values


def _is_small(area: Area, elements: int) -> bool:
    return area.width * area.height <= min(MOST_LOOKUPS, elements * LOOKUPS_PER_ELEMENT)

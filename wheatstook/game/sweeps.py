"""Reading an area from several of a location's collections at once, so that a look costs the same on any farm."""

from array import array
from collections.abc import Callable, Iterator
from typing import Any

from Microsoft.Xna.Framework import Vector2
from StardewValley import GameLocation
from System import Int32
from WheatStook import Bridge

from wheatstook.game.bulk import Projection, address, compiled
from wheatstook.game.recording import new, parameter, term
from wheatstook.model.geometry import Area

Source = Callable[[], Bridge.Source]
EVERY_PART = -1
SORTS_PER_SLICE = 16
WIDEST_BUSH = 3


def _listed(elements: Callable[[GameLocation], object]) -> Source:
    def build() -> Bridge.Source:
        location = parameter(GameLocation)
        return Bridge.Source(term(location), term(elements(location)))

    return compiled(build)


def _kept_by_tile(read: Callable[[GameLocation, Vector2], tuple[object, int, object]], reach: int = 0) -> Source:
    """`read` gives the whole collection, its size, and the element under the tile."""

    def build() -> Bridge.Source:
        location = parameter(GameLocation)
        x, y = parameter(Int32), parameter(Int32)
        elements, count, on_tile = map(term, read(location, new(Vector2, x, y)))
        return Bridge.Source([term(each) for each in (location, x, y)], elements, count, on_tile, reach)

    return compiled(build)


OBJECTS = _kept_by_tile(
    lambda location, tile: (location.objects.Values, location.objects.Length, location.objects.GetValueOrDefault(tile))
)
TERRAIN = _kept_by_tile(
    lambda location, tile: (
        location.terrainFeatures.Values,
        location.terrainFeatures.Length,
        location.terrainFeatures.GetValueOrDefault(tile),
    ),
    reach=WIDEST_BUSH - 1,
)
LARGE_TERRAIN = _listed(lambda location: location.largeTerrainFeatures)
CLUMPS = _listed(lambda location: location.resourceClumps)
FURNITURE = _listed(lambda location: location.furniture)


class Sweep:
    """Each element goes to the first part that takes it, of those that read its source."""

    def __init__(self, *parts: tuple[Source, Projection[Any, Any]]) -> None:
        def build() -> Bridge.Sweep:
            return Bridge.Sweep([source() for source, _ in parts], [projection.reader() for _, projection in parts])

        sweep = compiled(build)
        self._begin = compiled(lambda: sweep().Begin)

    def slices(self, location: GameLocation, area: Area, parts: int = EVERY_PART) -> Iterator[str]:
        """Of the parts whose bits are set. A slice gives each different row once: see Scan.ReadPlaced."""
        scan = self._begin()(location, parts, area.left, area.top, area.width, area.height)
        read = scan.ReadPlaced
        while not scan.IsDone:
            yield read(SORTS_PER_SLICE)

    def stamp(self, location: GameLocation, cells: "array[int]", area: Area) -> Iterator[None]:
        """Set to 1 the cells of an area, row by row, that the elements cover. It goes a slice at a time."""
        scan = self._begin()(location, EVERY_PART, area.left, area.top, area.width, area.height)
        stamp = scan.Stamp
        while not scan.IsDone:
            stamp(address(cells))
            yield None

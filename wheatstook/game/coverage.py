"""The tiles that sprinklers water and scarecrows guard."""

from functools import cache

from Microsoft.Xna.Framework import Vector2
from StardewValley import Game1, Object

from wheatstook.game.bulk import Projection
from wheatstook.game.world import vector
from wheatstook.model.geometry import Area, Tile

SPRINKLERS = Projection(
    Object, lambda each: (each.TileLocation.X, each.TileLocation.Y), where=lambda each: each.IsSprinkler()
)
SCARECROWS = Projection(
    Object, lambda each: (each.TileLocation.X, each.TileLocation.Y), where=lambda each: each.IsScarecrow()
)
POINTS = Projection(Vector2, lambda each: (each.X, each.Y))


@cache
def _disc(radius: int) -> list[Tile]:
    """Farm.addCrows spares a crop that is nearer than the radius."""
    return [tile for tile in Area.around(Tile(0, 0), radius).tiles() if tile.x**2 + tile.y**2 < radius**2]


def _reach(item: object) -> list[Tile]:
    if not isinstance(item, Object):
        return []
    if item.IsSprinkler():
        left, top = int(item.TileLocation.X), int(item.TileLocation.Y)
        return [Tile(int(tile.X) - left, int(tile.Y) - top) for tile in item.GetSprinklerTiles()]
    return _disc(item.GetRadiusForScarecrow()) if item.IsScarecrow() else []


class Reaches:
    """A reach holds the offsets from an object to the tiles that it serves. Other objects' is empty."""

    def of_carried(self, slot: int) -> list[Tile]:
        return _reach(Game1.player.Items[slot])

    def served_from(self, tile: Tile) -> list[Tile]:
        """The tiles that the object on a tile of the current location serves."""
        placed = Game1.currentLocation.objects.GetValueOrDefault(vector(tile), None)
        if placed is not None and placed.IsSprinkler():
            return [Tile(int(x), int(y)) for x, y in POINTS.read(placed.GetSprinklerTiles())]
        return [Tile(tile.x + x, tile.y + y) for x, y in _reach(placed)]

    def placed_like(self, slot: int) -> list[Tile]:
        """The sprinklers of the current location for a carried sprinkler, and else its scarecrows."""
        item = Game1.player.Items[slot]
        kind = SPRINKLERS if isinstance(item, Object) and item.IsSprinkler() else SCARECROWS
        return [Tile(int(x), int(y)) for x, y in kind.few(Game1.currentLocation.objects.Values)]

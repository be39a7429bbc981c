"""The tiles that sprinklers water and scarecrows guard."""

from functools import cache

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

    def of_placed(self, tile: Tile) -> list[Tile]:
        placed = Game1.currentLocation.objects
        key = vector(tile)
        return _reach(placed[key]) if placed.ContainsKey(key) else []

    def placed_like(self, slot: int) -> list[Tile]:
        """The sprinklers of the current location for a carried sprinkler, and else its scarecrows."""
        item = Game1.player.Items[slot]
        kind = SPRINKLERS if isinstance(item, Object) and item.IsSprinkler() else SCARECROWS
        return [Tile(int(x), int(y)) for x, y in kind.few(Game1.currentLocation.objects.Values)]

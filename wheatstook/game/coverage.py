"""The tiles that sprinklers water and scarecrows guard."""

from functools import cache
from typing import cast

from StardewValley import Game1, Object

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Projection
from wheatstook.game.tables import rows
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import Task

SPRINKLED = Projection(Object, lambda each: (each.GetSprinklerTiles(),), where=lambda each: each.IsSprinkler())
SCARECROWS = Projection(
    Object,
    lambda each: (each.TileLocation.X, each.TileLocation.Y, each.GetRadiusForScarecrow()),
    where=lambda each: each.IsScarecrow(),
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

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def of_carried(self, slot: int) -> list[Tile]:
        return _reach(Game1.player.Items[slot])

    def served_like(self, slot: int) -> Task[set[Tile]]:
        """What the sprinklers of the current location serve for a carried sprinkler, and else its scarecrows."""
        item = Game1.player.Items[slot]
        placed = Game1.currentLocation.objects.Values
        served: set[Tile] = set()
        if isinstance(item, Object) and item.IsSprinkler():
            for (points,) in (yield from rows(self._budget, SPRINKLED, placed)):
                served.update(Tile(int(x), int(y)) for x, y in cast(list[list[float]], points))
                yield from self._budget.pause()
        else:
            for left, top, radius in (yield from rows(self._budget, SCARECROWS, placed)):
                served.update(Tile(int(left) + x, int(top) + y) for x, y in _disc(radius))
                yield from self._budget.pause()
        return served

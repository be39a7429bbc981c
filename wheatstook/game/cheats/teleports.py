"""Starting warps. They take a fade to finish, and the game may send the farmer elsewhere, so look afterwards."""

from StardewValley import Game1

from wheatstook.game.world import location_named
from wheatstook.model.geometry import Direction, Tile


class Teleports:
    def exact(self, name: str) -> str | None:
        """The unique name of the location that the game knows by this name."""
        location = Game1.getLocationFromName(name)
        return None if location is None else location.NameOrUniqueName

    def warp(self, name: str, tile: Tile) -> None:
        request = Game1.getLocationRequest(name, location_named(name).isStructure.Value)
        Game1.warpFarmer(request, tile.x, tile.y, Direction.DOWN.value)

    def enter_mine(self, level: int) -> None:
        Game1.enterMine(level)

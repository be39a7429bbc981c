"""The farmer's bed."""

from StardewValley import Game1, Utility
from StardewValley.Objects import BedFurniture

from wheatstook.game.bulk import Projection
from wheatstook.model.geometry import Tile

BEDS = Projection(BedFurniture, lambda each: (each.GetBedSpot().X, each.GetBedSpot().Y))


class Bed:
    def spot(self) -> Tile | None:
        """Where the farmer sleeps, at home."""
        bed = Utility.getHomeOfFarmer(Game1.player).GetPlayerBed()
        if bed is None:
            return None
        spot = bed.GetBedSpot()
        return Tile(spot.X, spot.Y)

    def any_here(self) -> Tile | None:
        return next((Tile(x, y) for x, y in BEDS.read(Game1.currentLocation.furniture)), None)

    def holds_farmer(self) -> bool:
        return Game1.player.isInBed.Value

    def players_waiting(self) -> int:
        """How many have gone to bed in co-op, this one included."""
        return Game1.netReady.GetNumberReady("sleep")

    def covers(self, tile: Tile) -> bool:
        return Game1.currentLocation.doesTileHaveProperty(tile.x, tile.y, "Bed", "Back", False) is not None

"""Where villagers will go today."""

from StardewValley import Game1
from StardewValley.Pathfinding import SchedulePathDescription

from wheatstook.game.bulk import Projection
from wheatstook.model.geometry import Tile
from wheatstook.model.schedules import Outing

STOPS = Projection(
    SchedulePathDescription, lambda each: (each.targetLocationName, each.targetTile.X, each.targetTile.Y)
)


class Schedules:
    def today(self, name: str) -> list[Outing]:
        """In order of time. Empty for a villager who stays put, and on a farmhand, which is not told."""
        villager = Game1.getCharacterFromName(name, True, False)
        if villager is None or villager.ignoreScheduleToday or (schedule := villager.Schedule) is None:
            return []
        rows = zip(schedule.Keys, STOPS.indexed(schedule.Values), strict=True)
        return sorted(Outing(time, row[0] or "", Tile(row[1], row[2])) for time, (_, row) in rows if row)

    def is_known(self) -> bool:
        """Whether an empty day means that the villager stays put."""
        return Game1.IsMasterGame

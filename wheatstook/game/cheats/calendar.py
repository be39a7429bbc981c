"""The clock and the season. A farmhand's are overwritten by the host's."""

from Microsoft.Xna.Framework import Color
from StardewValley import Game1


class Calendar:
    def restart_interval(self) -> None:
        """Unlike `isTimePaused`, this works in co-op and leaves the bed's question alone."""
        Game1.gameTimeInterval = 0

    def pass_ten_minutes(self) -> None:
        Game1.gameTimeInterval = 0
        Game1.performTenMinuteClockUpdate()

    def set_time(self, time: int) -> None:
        """DebugCommands.Time. The game darkens the light again by itself if the hour calls for it."""
        Game1.timeOfDay = time
        Game1.gameTimeInterval = 0
        Game1.outdoorLight = Color.White

    def set_season(self, season: str) -> None:
        """DebugCommands.Season."""
        Game1.currentSeason = season
        Game1.setGraphicsForSeason(False)

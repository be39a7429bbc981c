"""The direct changes behind the cheats. Wherever the game has a method for a change, that is what they call."""

from wheatstook.game.cheats.calendar import Calendar
from wheatstook.game.cheats.farmer import FarmerCheats
from wheatstook.game.cheats.items import ItemCheats
from wheatstook.game.cheats.land import Land
from wheatstook.game.cheats.teleports import Teleports
from wheatstook.game.cheats.valley import Valley


class Cheats:
    def __init__(self) -> None:
        self.calendar = Calendar()
        self.farmer = FarmerCheats()
        self.items = ItemCheats()
        self.teleports = Teleports()
        self.valley = Valley()

    def land(self) -> Land:
        """The current location."""
        return Land()

"""The mines' levels, ladders and elevator."""

from StardewValley import Game1, Utility
from StardewValley.Locations import MineShaft
from StardewValley.Menus import MineElevatorMenu
from StardewValley.Objects import Chest

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe, Projection
from wheatstook.game.recording import negated
from wheatstook.game.world import size_of
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Task

# MineShaft.checkAction knows these by their tile sheet and index on the Buildings layer.
SHEET = "mine"
ELEVATOR_INDEX = 112
LADDER_INDEX = 173
SHAFT_INDEX = 174
DOWN = 2
ELEVATOR = 4
"""The lowest bit is left free, since a tile whose questions throw answers 1."""
LEVEL_WAYS = Probe(
    lambda location, _, x, y: (
        False,
        (location.getTileIndexAt(x, y, "Buildings", SHEET) == LADDER_INDEX)
        | (location.getTileIndexAt(x, y, "Buildings", SHEET) == SHAFT_INDEX),
        location.getTileIndexAt(x, y, "Buildings", SHEET) == ELEVATOR_INDEX,
    )
)
ENTRANCE_WAYS = Probe(
    lambda location, _, x, y: (
        False,
        (location.doesTileHaveProperty(x, y, "Action", "Buildings") == "Mine")
        | (location.doesTileHaveProperty(x, y, "Action", "Buildings") == "NextMineLevel")
        | (location.doesTileHaveProperty(x, y, "Action", "Buildings") == "SkullDoor"),
        location.doesTileHaveProperty(x, y, "Action", "Buildings") == "MineElevator",
    )
)
TREASURES = Projection(
    Chest,
    lambda chest: (chest.TileLocation.X, chest.TileLocation.Y),
    where=lambda chest: negated(chest.playerChest.Value) & (chest.Items.Count > 0),
)


class Mines:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def level(self) -> int:
        """0 outside the mines."""
        return Game1.CurrentMineLevel

    def deepest_level(self) -> int:
        return MineShaft.lowestLevelReached

    def is_infested(self) -> bool:
        """Whether the ladder appears only once every monster is dead."""
        location = Game1.currentLocation
        return isinstance(location, MineShaft) and location.mustKillAllMonstersToAdvance()

    def can_open_skull_door(self) -> bool:
        """Mirrors the action SkullDoor of GameLocation.performAction."""
        return Game1.player.hasSkullKey or Utility.IsPassiveFestivalDay("DesertFestival")

    def treasures(self) -> list[Tile]:
        """The chests here that still hold their reward."""
        return [Tile(int(x), int(y)) for x, y in TREASURES.few(Game1.currentLocation.objects.Values)]

    def ways_down(self) -> Task[list[Tile]]:
        """Read afresh, since a new ladder raises no event."""
        return (yield from self._ways(DOWN))

    def elevators(self) -> Task[list[Tile]]:
        return (yield from self._ways(ELEVATOR))

    def choose_floor(self, level: int) -> bool:
        """Press a button of the open elevator menu, and close the menu if it has none such."""
        menu = Game1.activeClickableMenu
        if not isinstance(menu, MineElevatorMenu):
            return False
        button = next((each for each in menu.elevators if each.name == str(level)), None)
        if button is None:
            menu.exitThisMenu(False)
        else:
            menu.receiveLeftClick(button.bounds.Center.X, button.bounds.Center.Y, True)
        return button is not None

    def _ways(self, bit: int) -> Task[list[Tile]]:
        location = Game1.currentLocation
        answers = Answers(LEVEL_WAYS if isinstance(location, MineShaft) else ENTRANCE_WAYS, *size_of(location))
        yield from answers.fill(location, self._budget)
        return answers.tiles_with(bit)

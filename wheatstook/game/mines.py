"""The mines' levels, ladders and elevator."""

from StardewValley import Game1
from StardewValley.Locations import MineShaft
from StardewValley.Menus import MineElevatorMenu

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe
from wheatstook.game.world import size_of
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Task

# MineShaft.checkAction knows these by their index on the Buildings layer.
ELEVATOR_INDEX, LADDER_INDEX, SHAFT_INDEX = 112, 173, 174
DOWN, ELEVATOR = 2, 4
"""The lowest bit is left free, since a tile whose questions throw answers 1."""
LEVEL_WAYS = Probe(
    lambda location, _, x, y: (
        False,
        (location.getTileIndexAt(x, y, "Buildings") == LADDER_INDEX)
        | (location.getTileIndexAt(x, y, "Buildings") == SHAFT_INDEX),
        location.getTileIndexAt(x, y, "Buildings") == ELEVATOR_INDEX,
    )
)
ENTRANCE_WAYS = Probe(
    lambda location, _, x, y: (
        False,
        (location.doesTileHaveProperty(x, y, "Action", "Buildings") == "Mine")
        | (location.doesTileHaveProperty(x, y, "Action", "Buildings") == "NextMineLevel"),
        location.doesTileHaveProperty(x, y, "Action", "Buildings") == "MineElevator",
    )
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

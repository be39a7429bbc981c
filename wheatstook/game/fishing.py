"""The rod in the farmer's hand, and its minigame."""

from Microsoft.Xna.Framework import Vector2
from Microsoft.Xna.Framework.Input import ButtonState, MouseState
from StardewValley import Game1, GameLocation
from StardewValley.Menus import BobberBar, ItemGrabMenu
from StardewValley.TerrainFeatures import HoeDirt
from StardewValley.Tools import FishingRod

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Probe
from wheatstook.game.inventory import read_items, stack_in
from wheatstook.game.recording import is_type, negated, new
from wheatstook.game.sifting import sift
from wheatstook.game.world import size_of
from wheatstook.model.angling import CastStage, Minigame
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item
from wheatstook.model.outcome import Sliced
from wheatstook.navigation.grid import Grid


def _is_fishable(location: GameLocation, x: int, y: int) -> bool:
    # Soil is dry, and far quicker to look for: the game's question goes through every building.
    is_soil = is_type(location.terrainFeatures.GetValueOrDefault(new(Vector2, x, y)), HoeDirt)
    return negated(is_soil) & location.canFishHere() & location.isTileFishable(x, y)


FISHABLE = Probe(lambda location, _, x, y: (False, _is_fishable(location, x, y)))


def _rod() -> FishingRod | None:
    tool = Game1.player.CurrentTool
    return tool if isinstance(tool, FishingRod) else None


class Fishing:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def attachments(self, slot: int) -> list[Item]:
        """The bait and tackle on the rod in a slot of the bag."""
        rod = stack_in(slot)
        return read_items(rod.attachments) if isinstance(rod, FishingRod) else []

    def skill(self) -> int:
        return Game1.player.FishingLevel

    def waters(self, among: Grid | None = None) -> Sliced[int]:
        """The mask of where a bobber would float in the current location: among a grid's open tiles, or anywhere."""
        location = Game1.currentLocation
        if among is None:
            width, height = size_of(location)
            among = Grid.from_rows(width, height, b"\1" * (width * height))
        (water,) = yield from sift(FISHABLE, location, self._budget, among)
        return water

    def is_fishable(self, tile: Tile) -> bool:
        location = Game1.currentLocation
        return location.canFishHere() and location.isTileFishable(tile.x, tile.y)

    def stage(self) -> CastStage:
        menu = Game1.activeClickableMenu
        rod = _rod()
        if isinstance(menu, BobberBar):
            return CastStage.PLAYING
        if isinstance(menu, ItemGrabMenu) and isinstance(menu.context, FishingRod):
            return CastStage.LOOT
        if rod is None or not Game1.player.UsingTool:
            return CastStage.IDLE
        if rod.fishCaught:
            return CastStage.HOLDING
        if not rod.isFishing or rod.hit or rod.isReeling:
            return CastStage.PASSING
        return CastStage.BITING if rod.isNibbling else CastStage.WAITING

    def cast(self, power: float) -> None:
        """With no real key held the cast leaves on the next update, so its power (0 to 1) is set at once."""
        if (rod := _rod()) is not None:
            Game1.player.BeginUsingTool()
            rod.castingPower = power

    def pull(self) -> None:
        """Hook a fish that is biting, or else pull the line in."""
        if (rod := _rod()) is not None:
            rod.DoFunction(Game1.currentLocation, int(rod.bobber.X), int(rod.bobber.Y), 1, Game1.player)

    def minigame(self) -> Minigame | None:
        bar = Game1.activeClickableMenu
        if not isinstance(bar, BobberBar):
            return None
        shows_treasure = bar.treasure and not bar.treasureCaught and bar.treasureScale > 0
        return Minigame(
            bar.bobberPosition,
            bar.bobberSpeed,
            bar.bobberBarPos,
            bar.bobberBarSpeed,
            bar.bobberBarHeight,
            bar.distanceFromCatching,
            bar.treasurePosition if shows_treasure else None,
        )

    def press(self, is_down: bool) -> None:
        """BobberBar.update reads the previous tick's mouse, with or without focus."""
        old = Game1.oldMouseState
        up = ButtonState.Released
        left = ButtonState.Pressed if is_down else up
        Game1.oldMouseState = MouseState(old.X, old.Y, old.ScrollWheelValue, left, up, up, up, up)

    def stow_catch(self) -> None:
        if (rod := _rod()) is not None and rod.fishCaught:
            rod.doneHoldingFish(Game1.player, False)

    def take_loot(self) -> bool:
        """Close the menu only if all of it fitted, since what is left in it is lost."""
        menu = Game1.activeClickableMenu
        if not isinstance(menu, ItemGrabMenu):
            return True
        offered = menu.ItemsToGrabMenu.actualInventory
        for index in range(offered.Count):
            if (item := offered[index]) is not None:
                offered[index] = Game1.player.addItemToInventory(item)
        if is_empty := menu.areAllItemsTaken() and menu.readyToClose():
            menu.exitThisMenu(True)
        return is_empty

    def put_away(self) -> None:
        """Give up at any stage, keeping a fish that is already landed."""
        stage = self.stage()
        menu = Game1.activeClickableMenu
        if isinstance(menu, BobberBar):
            self.press(False)
            if not menu.fadeOut:
                menu.emergencyShutDown()
        elif stage is CastStage.HOLDING:
            self.stow_catch()
        elif stage not in (CastStage.IDLE, CastStage.LOOT) and (rod := _rod()) is not None and not rod.showingTreasure:
            # A fish that has just been hooked would otherwise still open the minigame.
            rod.resetState()
            rod.doneFishing(Game1.player, False)

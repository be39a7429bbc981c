"""Swinging the held tool, as Game1.pressUseToolButton does but without the mouse."""

from Microsoft.Xna.Framework import Vector2
from StardewValley import Game1
from StardewValley.Tools import Slingshot

from wheatstook.model.geometry import TILE_PIXELS, Tile


class Tools:
    def __init__(self) -> None:
        self._last_swing: int | None = None

    def swung_within(self, ticks: int) -> bool:
        """By the game's count of ticks, which unlike the mod's goes on between jobs."""
        return self._last_swing is not None and 0 <= Game1.ticks - self._last_swing < ticks

    def hindrance(self) -> str | None:
        """What BeginUsingTool itself would not check."""
        player = Game1.player
        if player.mount is not None:
            return "The farmer is riding."
        if player.IsSitting():
            return "The farmer is sitting."
        if isinstance(player.CurrentTool, Slingshot):
            return "A slingshot cannot be used: only a real mouse button lets it go."
        return "Tools cannot be used here." if player.canOnlyWalk or Game1.eventUp else None

    def begin(self, target: Tile) -> None:
        self._last_swing = Game1.ticks
        player = Game1.player
        player.toolPower.Value = 0
        player.toolHold.Value = 0
        player.lastClick = Vector2((target.x + 0.5) * TILE_PIXELS, (target.y + 0.5) * TILE_PIXELS)
        player.BeginUsingTool()

    def is_raised(self) -> bool:
        """An upgraded hoe or can stays so until it is released."""
        player = Game1.player
        return player is not None and player.UsingTool and player.canReleaseTool

    def release(self, power: int = 0) -> None:
        Game1.player.toolPower.Value = power
        Game1.player.EndUsingTool()

    def can_refill(self, tile: Tile) -> bool:
        return Game1.currentLocation.CanRefillWateringCanOnTile(tile.x, tile.y)

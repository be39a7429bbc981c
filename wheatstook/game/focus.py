"""Playing on while the window is unfocused, without losing the player's own option."""

from StardewValley import Game1

# Options are stored in the save, so the note of ours must be too: the game may be closed before focus returns.
OVERRIDDEN = "BeadyTooth57254.WheatStook/PauseWhenOutOfFocus"


class Focus:
    def is_focused(self) -> bool:
        return Game1.game1.IsActiveNoOverlay

    def keep_running(self) -> None:
        if Game1.options.pauseWhenOutOfFocus:
            Game1.player.modData[OVERRIDDEN] = "true"
            Game1.options.pauseWhenOutOfFocus = False

    def restore(self) -> None:
        if Game1.player.modData.Remove(OVERRIDDEN):
            Game1.options.pauseWhenOutOfFocus = True

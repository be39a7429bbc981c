"""The mailbox."""

from StardewValley import Game1

from wheatstook.model.geometry import Tile


class Mail:
    def letters(self) -> list[str]:
        """The ids of the mail that waits."""
        return list(Game1.player.mailbox)

    def mailbox(self) -> Tile:
        """The farmer's own, on the farm."""
        point = Game1.player.getMailboxPosition()
        return Tile(point.X, point.Y)

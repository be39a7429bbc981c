"""The bubbles over farmers' heads."""

from StardewValley import Farmer, Game1

from wheatstook.model.chat import Emote


class Emotes:
    def play(self, icon: int) -> None:
        """Start an emote over the farmer. The game ignores it while another is showing."""
        for named in Farmer.EMOTES:
            # Only a named emote is sent to the other players. One with an animation would interrupt the farmer.
            if named.emoteIconIndex == icon and named.animationFrames is None:
                Game1.player.netDoEmote(named.emoteString)
                return
        Game1.player.doEmote(icon, True, False)

    def showing(self) -> int | None:
        return Game1.player.CurrentEmote if Game1.player.isEmoting else None

    def of_others(self) -> set[Emote]:
        """The emotes that other players are showing now."""
        own_id = Game1.player.UniqueMultiplayerID
        return {
            Emote(farmer.UniqueMultiplayerID, farmer.Name, farmer.CurrentEmote)
            for farmer in Game1.getOnlineFarmers()
            if farmer.isEmoting and farmer.UniqueMultiplayerID != own_id
        }

"""Text passed between this mod's copies in a co-op game, through SMAPI."""

from collections.abc import Callable

from StardewModdingAPI import Context, IModHelper
from StardewModdingAPI.Events import ModMessageReceivedEventArgs, PeerDisconnectedEventArgs
from System import Array

MESSAGE_TYPE = "companion.v1"


class ModMessages:
    def __init__(
        self,
        helper: IModHelper,
        mod_id: str,
        on_message: Callable[[int, str], None],
        on_arrival: Callable[[], None],
        on_departure: Callable[[int], None],
        message_type: str = MESSAGE_TYPE,
    ) -> None:
        self._multiplayer = helper.Multiplayer
        self._mod_id = mod_id
        self._message_type = message_type
        self._on_message = on_message
        self._on_departure = on_departure
        helper.Events.Multiplayer.ModMessageReceived += self._received
        helper.Events.Multiplayer.PeerConnected += lambda _, __: on_arrival()
        helper.Events.Multiplayer.PeerDisconnected += self._departed

    def send(self, text: str) -> None:
        self._multiplayer.SendMessage[str](text, self._message_type, Array[str]([self._mod_id]), None)

    def peers(self) -> set[int]:
        """The other players whose games run this mod. A split screen shares this copy of it."""
        return {
            peer.PlayerID
            for peer in self._multiplayer.GetConnectedPlayers()
            if not peer.IsSplitScreen and peer.HasSmapi and peer.GetMod(self._mod_id) is not None
        }

    def host(self) -> int | None:
        """On a farmhand, the host's id, if the host's game runs this mod."""
        hosts = {peer.PlayerID for peer in self._multiplayer.GetConnectedPlayers() if peer.IsHost}
        return min(hosts & self.peers(), default=None)

    def _received(self, _: object, arguments: ModMessageReceivedEventArgs) -> None:
        if Context.ScreenId == 0 and arguments.Type == self._message_type and arguments.FromModID == self._mod_id:
            self._on_message(arguments.FromPlayerID, arguments.ReadAs[str]())

    def _departed(self, _: object, arguments: PeerDisconnectedEventArgs) -> None:
        self._on_departure(arguments.Peer.PlayerID)

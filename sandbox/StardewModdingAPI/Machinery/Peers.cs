using System.Text.Json;
using StardewModdingAPI;
using StardewModdingAPI.Events;
using StardewValley;

namespace Sandbox;

internal sealed record ModMessage(long FromPlayer, string FromMod, string Type, string Json, string[]? ToMods, long[]? ToPlayers);

/// <summary>Another player, who has the same mods as this one.</summary>
internal sealed record Peer(long PlayerID, bool IsHost) : IMultiplayerPeer
{
    public bool IsSplitScreen => false;
    public bool HasSmapi => true;

    public IMultiplayerPeerMod? GetMod(string id) => ModRegistry.Mods.ContainsKey(id) ? new PeerMod(id) : null;

    private sealed record PeerMod(string ID) : IMultiplayerPeerMod;
}

/// <summary>Other players and mod messages, mirroring SMultiplayer. A mod never receives its own message.</summary>
internal sealed class Peers : IMultiplayerHelper
{
    public static readonly List<Peer> Connected = new();

    private readonly string modId;

    public Peers(string modId) => this.modId = modId;

    public static Action<ModMessage>? Sent { get; set; }

    public IEnumerable<IMultiplayerPeer> GetConnectedPlayers() => Connected.Select(peer => (IMultiplayerPeer)peer);
    public IMultiplayerPeer? GetConnectedPlayer(long id) => Connected.Find(peer => peer.PlayerID == id);

    public void SendMessage<TMessage>(TMessage message, string messageType, string[]? modIDs = null, long[]? playerIDs = null)
    {
        GameThread.Check();
        ArgumentNullException.ThrowIfNull(message);
        Sent?.Invoke(new ModMessage(Game1.player.UniqueMultiplayerID, modId, messageType, JsonSerializer.Serialize(message), modIDs, playerIDs));
    }

    public static void Receive(ModMessage message)
    {
        bool forPlayer = message.ToPlayers?.Contains(Game1.player.UniqueMultiplayerID) ?? true;
        bool forMod = ModLoader.Mods.Any(mod => message.ToMods?.Contains(mod.ModManifest.UniqueID, StringComparer.OrdinalIgnoreCase) ?? true);
        if (forPlayer && forMod)
        {
            ModEvents.Raise(new ModMessageReceivedEventArgs
            {
                FromPlayerID = message.FromPlayer, FromModID = message.FromMod, Type = message.Type, Json = message.Json,
            });
        }
    }

    public static void Connect(Peer peer)
    {
        Connected.Add(peer);
        ModEvents.Raise(new PeerConnectedEventArgs { Peer = peer });
    }

    public static void Disconnect(Peer peer)
    {
        if (Connected.Remove(peer))
            ModEvents.Raise(new PeerDisconnectedEventArgs { Peer = peer });
    }
}

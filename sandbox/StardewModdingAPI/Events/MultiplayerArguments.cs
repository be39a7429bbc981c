using System.Text.Json;

namespace StardewModdingAPI.Events;

public partial class ModMessageReceivedEventArgs : EventArgs
{
    public long FromPlayerID { get; internal init; }
    public string FromModID { get; internal init; } = null!;
    public string Type { get; internal init; } = null!;
    internal string Json { get; init; } = "";

    public TModel ReadAs<TModel>() => JsonSerializer.Deserialize<TModel>(Json)!;
}

public partial class PeerConnectedEventArgs : EventArgs
{
    public IMultiplayerPeer Peer { get; internal init; } = null!;
}

public partial class PeerDisconnectedEventArgs : EventArgs
{
    public IMultiplayerPeer Peer { get; internal init; } = null!;
}

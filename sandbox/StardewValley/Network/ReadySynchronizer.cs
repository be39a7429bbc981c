namespace StardewValley.Network.NetReady;

public partial class ReadySynchronizer
{
    private readonly HashSet<string> ready = new();

    /// <summary>Whether the other players agree to every check. A test clears it to keep them up late.</summary>
    internal bool OthersReady { get; set; } = true;

    /// <summary>What a test has decided for the other players, by check. It overrules <see cref="OthersReady"/>.</summary>
    internal Dictionary<string, bool> Decided { get; } = new();

    /// <summary>Whether the player in a joined sandbox is ready for a check. It overrules all else.</summary>
    internal Func<string, bool>? Partner { get; set; }

    internal IEnumerable<string> Local => ready;

    public int GetNumberRequired(string id) => 1 + Game1.otherFarmers.Count;
    public int GetNumberReady(string id) => (ready.Contains(id) ? 1 : 0) + (AreOthersReady(id) ? Game1.otherFarmers.Count : 0);
    public bool IsReady(string id) => GetNumberReady(id) == GetNumberRequired(id);
    public void SetLocalReady(string id, bool ready) => _ = ready ? this.ready.Add(id) : this.ready.Remove(id);

    public void Reset()
    {
        ready.Clear();
        Decided.Clear();
    }

    /// <summary>Left to themselves, the stand-ins follow the player.</summary>
    private bool AreOthersReady(string id) =>
        Partner?.Invoke(id) ?? Decided.GetValueOrDefault(id, OthersReady && ready.Contains(id));
}

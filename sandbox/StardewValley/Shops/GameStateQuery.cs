namespace StardewValley;

public partial class GameStateQuery
{
    public static bool CheckConditions(
        string? queryString, GameLocation? location = null, Farmer? player = null, Item? targetItem = null, Item? inputItem = null,
        Random? random = null, HashSet<string>? ignoreQueryKeys = null) => Conditions.Hold(queryString, targetItem, random);
}

public partial class Stats
{
    public StatsDictionary<uint> Values = new();

    public uint Get(string key) => Values.GetValueOrDefault(key);
}

using StardewValley.GameData.Locations;

namespace StardewValley;

public partial class GameLocation
{
    public LocationData? GetData() => DataLoader.Locations(Game1.content).GetValueOrDefault(Name);
}

public static partial class DataLoader
{
    private static int stockedEdition = -1;

    /// <summary>Each location's fish come from our Waters table. As in the game, one season is a field and several are a condition.</summary>
    public static Dictionary<string, LocationData> Locations(LocalizedContentManager content)
    {
        var locations = Tables.Get<LocationData>("Locations");
        if (stockedEdition == Tables.Edition)
            return locations;
        stockedEdition = Tables.Edition;
        foreach (var (name, fish) in Tables.Get<string[]>("Waters"))
        {
            locations.TryAdd(name, new LocationData());
            locations[name].Fish = fish.Select(Spawn).ToList();
        }
        return locations;
    }

    private static SpawnFishData Spawn(string fishId)
    {
        string[] seasons = Waters.Facts(fishId)[6].Split(' ');
        return new SpawnFishData
        {
            ItemId = $"(O){fishId}",
            Season = seasons.Length == 1 ? Enum.Parse<Season>(seasons[0], ignoreCase: true) : null,
            Condition = seasons.Length is 2 or 3 ? $"LOCATION_SEASON Here {string.Join(' ', seasons)}" : null,
        };
    }
}

using StardewValley;

namespace Sandbox.Commands;

/// <summary>The whole world at a glance, to compare with a save.</summary>
internal static class Census
{
    /// <summary>For each location and interior: its class, its objects as [x, y, name], its characters, and how many it has of the rest.</summary>
    [Command("census")]
    public static object Take() => Game1.AllLocations().ToDictionary(location => location.NameOrUniqueName, location => new
    {
        type = location.GetType().Name,
        objects = location.objects.Values.Select(item => new object[] { (int)item.TileLocation.X, (int)item.TileLocation.Y, item.Name }),
        characters = location.characters.Select(character => character.Name),
        counts = new Dictionary<string, int>
        {
            ["terrainFeatures"] = location.terrainFeatures.Values.Count(),
            ["largeTerrainFeatures"] = location.largeTerrainFeatures.Count,
            ["resourceClumps"] = location.resourceClumps.Count,
            ["furniture"] = location.furniture.Count,
            ["buildings"] = location.buildings.Count,
            ["animals"] = location.animals.Values.Count(),
        },
    });
}

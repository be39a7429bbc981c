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

    /// <summary>Every machine on the Farm, in its cave and in its buildings.</summary>
    [Command("machines")]
    public static IEnumerable<object> Machines() => Game1.AllLocations()
        .Where(location => location.Name is "Farm" or "FarmCave" or "FarmHouse" or "Greenhouse" || location.NameOrUniqueName != location.Name)
        .SelectMany(location => location.objects.Values).Where(item => item.GetMachineData() is { IsIncubator: false })
        .Select(item => new { name = item.Name, product = item.heldObject.Value?.Name, ready = item.readyForHarvest.Value, takes_input = item.TakesInput });
}

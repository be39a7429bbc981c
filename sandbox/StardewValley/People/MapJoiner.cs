using xTile;
using xTile.Tiles;

namespace Sandbox;

/// <summary>A way out of a map, as its properties give it. <c>Rewrite</c> changes the arrival there.</summary>
internal sealed record Way(Point Tile, string Target, Point Arrival, Action<Point> Rewrite);

/// <summary>What can be told from a map alone, with nothing placed on it.</summary>
internal static class BareMap
{
    /// <summary>Actions whose destination is in the game's code, and not in the map.</summary>
    public static readonly Dictionary<string, (string Target, Point Arrival)> FixedDoors = new()
    {
        ["WarpCommunityCenter"] = ("CommunityCenter", new(32, 23)),
        ["WarpBoatTunnel"] = ("BoatTunnel", new(6, 12)),
        ["Warp_Sunroom_Door"] = ("Sunroom", new(5, 13)),
        ["EnterSewer"] = ("Sewer", new(16, 11)),
        ["WizardHatch"] = ("WizardHouseBasement", new(4, 4)),
    };

    public static IEnumerable<Point> Around(Point tile) => new Point[]
    {
        new(tile.X, tile.Y + 1), new(tile.X, tile.Y - 1), new(tile.X + 1, tile.Y), new(tile.X - 1, tile.Y),
    };

    public static bool IsOpen(Map map, Point at) =>
        map.GetLayer("Back").Tiles[at.X, at.Y] is Tile back && !Has(back, "Passable")
        && (map.GetLayer("Buildings").Tiles[at.X, at.Y] is not Tile building || Has(building, "Passable") || Has(building, "Shadow"));

    /// <summary>Every open tile that can be walked to, nearest first, with the tile before it.</summary>
    public static IEnumerable<(Point Tile, Point Before)> Flood(Map map, Point start, IEnumerable<Point> closed, bool opensDoors = false)
    {
        var seen = new HashSet<Point>(closed) { start };
        var queue = new Queue<(Point Tile, Point Before)>(new[] { (start, start) });
        while (queue.TryDequeue(out var next))
        {
            yield return next;
            foreach (Point tile in Around(next.Tile).Where(tile => (IsOpen(map, tile) || (opensDoors && IsInnerDoor(map, tile))) && seen.Add(tile)))
                queue.Enqueue((tile, next.Tile));
        }
    }

    public static List<Way> Ways(Map map)
    {
        var ways = new List<Way>();
        string[] warps = map.Properties.TryGetValue("Warp", out var property) ? Words(property) : Array.Empty<string>();
        for (int first = 0; first + 4 < warps.Length; first += 5)
        {
            if (int.TryParse(warps[first], out int x) && int.TryParse(warps[first + 1], out int y))
                Add(ways, new Point(x, y), warps, first + 2, first + 3, text => map.Properties["Warp"] = text);
        }
        foreach (var (layer, key) in new[] { (map.GetLayer("Buildings"), "Action"), (map.GetLayer("Back"), "TouchAction") })
        {
            for (int cell = 0; cell < layer.LayerWidth * layer.LayerHeight; cell++)
            {
                var at = new Point(cell % layer.LayerWidth, cell / layer.LayerWidth);
                if (layer.Tiles[at.X, at.Y] is not Tile tile || !tile.Properties.TryGetValue(key, out var action))
                    continue;
                if (FixedDoors.TryGetValue(action, out var door))
                    ways.Add(new Way(at, door.Target, door.Arrival, _ => { }));
                else if (Words(action) is { Length: > 3 } words && words[0] is "Warp" or "LockedDoorWarp" or "LoadMap")
                    Add(ways, at, words, key == "Action" ? 3 : 1, key == "Action" ? 1 : 2, text => tile.Properties[key] = text);
            }
        }
        return ways;
    }

    private static void Add(List<Way> ways, Point tile, string[] words, int target, int arrival, Action<string> store)
    {
        if (!int.TryParse(words[arrival], out int x) || !int.TryParse(words[arrival + 1], out int y))
            return;
        ways.Add(new Way(tile, words[target], new Point(x, y), moved =>
        {
            (words[arrival], words[arrival + 1]) = ($"{moved.X}", $"{moved.Y}");
            store(string.Join(' ', words));
        }));
    }

    private static bool IsInnerDoor(Map map, Point at) =>
        map.GetLayer("Buildings").Tiles[at.X, at.Y] is Tile tile && tile.Properties.TryGetValue("Action", out var action) && Words(action).FirstOrDefault() == "Door";

    private static string[] Words(string text) => text.Split(' ', StringSplitOptions.RemoveEmptyEntries);

    private static bool Has(Tile tile, string key) => tile.Properties.ContainsKey(key) || tile.TileIndexProperties.ContainsKey(key);
}

/// <summary>Makes maps by different authors meet, as a content pack would by patching their warps.</summary>
internal static class MapJoiner
{
    /// <summary>How many steps from the way back an arrival may lie and still be what the author meant.</summary>
    private const int Nearby = 8;

    /// <summary>Moves each arrival that is not near a way back to the side of one.</summary>
    public static void Join(IDictionary<string, Map> maps)
    {
        var ways = maps.ToDictionary(entry => entry.Key, entry => BareMap.Ways(entry.Value));
        foreach (var (source, exits) in ways)
        {
            foreach (Way exit in exits.Where(exit => exit.Target != source && maps.ContainsKey(exit.Target)))
            {
                Map map = maps[exit.Target];
                var closed = ways[exit.Target].Select(way => way.Tile).ToHashSet();
                var sides = ways[exit.Target].Where(way => way.Target == source).SelectMany(way => BareMap.Around(way.Tile))
                    .Where(tile => BareMap.IsOpen(map, tile) && !closed.Contains(tile) && (exit.Target != "BusStop" || tile.X >= 10)).ToList();
                Point arrival = Redirected(map, source, exit);
                bool fits = BareMap.IsOpen(map, arrival) && BareMap.Flood(map, arrival, closed).Take(2 * Nearby * Nearby).Any(step => sides.Contains(step.Tile));
                if (sides.Count > 0 && !fits)
                    exit.Rewrite(sides.MaxBy(side => BareMap.Flood(map, side, closed).Take(1000).Count()));
            }
        }
    }

    /// <summary>Where Game1.warpFarmer really puts the farmer.</summary>
    public static Point Redirected(Map map, string source, Way exit)
    {
        if (exit.Target == "BusStop")
            return new Point(Math.Max(10, exit.Arrival.X), exit.Arrival.Y);
        bool usual = (exit.Target, source, exit.Arrival.X, exit.Arrival.Y) is ("Farm", "BusStop", 79, 17) or ("Farm", "Forest", 41, 64);
        return usual && map.Properties.TryGetValue($"{source}Entry", out var entry) && entry.ToString().Split(' ') is { Length: 2 } words
            ? new Point(int.Parse(words[0]), int.Parse(words[1]))
            : exit.Arrival;
    }
}

internal static partial class Simulation
{
    static partial void JoinMaps(IDictionary<string, Map> maps) => MapJoiner.Join(maps);
}

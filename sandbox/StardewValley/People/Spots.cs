using StardewValley;
using xTile;

namespace Sandbox;

/// <summary>Finds where a villager can stand on a map that their day was not written for.</summary>
internal sealed class Spots
{
    private readonly Map map;
    private readonly int width, height;
    private readonly HashSet<Point> free;

    public Spots(GameLocation location, List<Way> ways)
    {
        (map, width, height) = (location.Map, location.Width, location.Height);
        var exits = ways.Select(way => way.Tile).ToList();
        var doorsteps = exits.SelectMany(BareMap.Around).Where(tile => BareMap.IsOpen(map, tile) && !exits.Contains(tile)).ToList();
        var region = new HashSet<Point>();
        var seen = new HashSet<Point>();
        foreach (Point start in doorsteps.Where(tile => !seen.Contains(tile)))
        {
            var joined = BareMap.Flood(map, start, exits).Select(step => step.Tile).ToHashSet();
            seen.UnionWith(joined);
            region = joined.Count > region.Count ? joined : region;
        }
        region.ExceptWith(doorsteps);
        // With room all round, nobody blocks a passage or takes a press that was meant for a counter.
        var roomy = region.Where(tile => Tiles.Within(tile.X - 1, tile.Y - 1, 3, 3).All(region.Contains)).ToHashSet();
        free = roomy.Count > 0 ? roomy : region;
    }

    /// <summary>The tile itself if it is behind a counter, or a bedroom's floor. Otherwise the nearest that a stranger can walk to.</summary>
    public Point Claim(Point wanted, bool isBedroom)
    {
        bool isCounter = map.GetLayer("Buildings").Tiles[wanted.X, wanted.Y + 1]?.Properties.ContainsKey("Action") == true;
        if (isCounter || (isBedroom && BareMap.IsOpen(map, wanted)))
            return wanted;
        // On a smaller map, this spreads people out where clamping would crowd them at its edge.
        var near = new Point(wanted.X % width, wanted.Y % height);
        Point spot = free.DefaultIfEmpty(near).MinBy(tile => Math.Abs(tile.X - near.X) + Math.Abs(tile.Y - near.Y));
        if (free.Count > 1)
            free.Remove(spot);
        return spot;
    }
}

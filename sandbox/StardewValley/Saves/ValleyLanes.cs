using StardewValley;

namespace Sandbox;

/// <summary>The valley's maps are nothing like the game's, so a saved bush may stand in a doorway. This keeps a way open between the doors.</summary>
internal static class ValleyLanes
{
    public static void Clear(GameLocation location)
    {
        HashSet<Point> lanes = Lanes(location);
        bool IsInTheWay(Rectangle box) => lanes.Any(tile => box.Intersects(Tiles.Box(Tiles.Key(tile))));
        var large = location.largeTerrainFeatures.Where(feature => IsInTheWay(feature.getBoundingBox())).ToList();
        var clumps = location.resourceClumps.Where(clump => IsInTheWay(clump.getBoundingBox())).ToList();
        var plants = location.terrainFeatures.Values.Where(feature => !feature.isPassable() && IsInTheWay(feature.getBoundingBox())).ToList();
        var litter = location.objects.Values.Where(item => item.Category == -999 && IsInTheWay(item.GetBoundingBox())).ToList();
        large.ForEach(feature => location.largeTerrainFeatures.Remove(feature));
        clumps.ForEach(clump => location.resourceClumps.Remove(clump));
        plants.ForEach(feature => location.terrainFeatures.Remove(feature.Tile));
        litter.ForEach(item => location.objects.Remove(item.TileLocation));
        foreach (string name in large.Concat<TerrainFeature>(clumps).Concat(plants).Select(feature => feature.GetType().Name).Concat(litter.Select(item => item.Name)))
            StandIns.Note("Removed from the valley's lanes", name);
    }

    /// <summary>A shortest way from one door or exit to each other that the bare map lets it reach.</summary>
    private static HashSet<Point> Lanes(GameLocation location)
    {
        var goals = Tiles.Of(location).Where(tile => location.doesTileHaveProperty(tile.X, tile.Y, "Action", "Buildings") is not null)
            .Concat(location.warps.Select(warp => new Point(warp.X, warp.Y)))
            .SelectMany(BareMap.Around).Where(tile => BareMap.IsOpen(location.Map, tile)).ToList();
        var lanes = new HashSet<Point>();
        foreach (Point start in goals)
        {
            if (!lanes.Add(start))
                continue;
            var previous = Tiles.Flood(start, tile => BareMap.IsOpen(location.Map, tile));
            foreach (Point goal in goals.Where(previous.ContainsKey))
                for (Point tile = goal; tile != start; tile = previous[tile])
                    lanes.Add(tile);
        }
        return lanes;
    }
}

using StardewValley;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>What has grown by itself when a game starts: the farm's debris, and forage elsewhere.</summary>
internal static class Wilderness
{
    public static void Scatter()
    {
        Farm farm = Game1.getFarm();
        HashSet<Point> lanes = Lanes(farm);
        bool IsFree(Point tile) => !lanes.Contains(tile) && IsBare(farm, tile) && farm.doesTileHaveProperty(tile.X, tile.Y, "Diggable", "Back") is not null;
        foreach (Point tile in Tiles.Of(farm))
            if (Game1.random.Next(1000) is < 165 and var roll && IsFree(tile))
                Grow(farm, Tiles.Key(tile), roll, hasRoom: Tiles.Within(tile.X, tile.Y, 2, 2).All(IsFree));
        Forage.StartDay();
    }

    public static bool IsBare(GameLocation location, Point tile) =>
        location.isTileOnMap(tile) && !location.IsMapSolid(tile) && !location.isWaterTile(tile.X, tile.Y) && !location.IsTileOccupiedBy(Tiles.Key(tile));

    private static void Grow(Farm farm, Vector2 tile, int roll, bool hasRoom)
    {
        if (roll < 3 && hasRoom)
            farm.resourceClumps.Add(new ResourceClump(new[] { 600, 602, 672 }[roll], 2, 2, tile));
        else if (roll < 4 && hasRoom)
            farm.largeTerrainFeatures.Add(new Bush(tile, 1, farm));
        else if (roll < 22)
            farm.terrainFeatures.Add(tile, new Tree($"{1 + roll % 3}", roll < 16 ? 5 : roll % 5));
        else if (roll < 60)
            farm.terrainFeatures.Add(tile, new Grass(1, 4));
        else
            farm.objects.Add(tile, new Object(roll switch { < 100 => "674", < 118 => "343", < 135 => "450", < 150 => "294", < 164 => "295", _ => "590" }, 1));
    }

    /// <summary>The yard, and one way from the door to each building, each exit and the nearest water.</summary>
    private static HashSet<Point> Lanes(Farm farm)
    {
        Point door = farm.GetMainFarmHouseEntry();
        var previous = Tiles.Flood(door, tile => FarmLayout.IsOpen(farm, tile));
        var lanes = Tiles.Within(door.X - 3, door.Y, 7, 5).ToHashSet();
        IEnumerable<Point> Beside(Point tile) => Enumerable.Range(0, 4).Select(direction => Tiles.Step(tile, direction));
        var goals = farm.warps.SelectMany(warp => Beside(new(warp.X, warp.Y)))
            .Concat(farm.buildings.Select(building => new Point(building.tileX.Value + Math.Max(0, building.humanDoor.X), building.tileY.Value + building.tilesHigh.Value)))
            .Concat(previous.Keys.Where(tile => Beside(tile).Any(near => farm.isWaterTile(near.X, near.Y))).Take(1));
        foreach (Point goal in goals.Where(previous.ContainsKey))
            for (Point tile = goal; tile != door; tile = previous[tile])
                lanes.Add(tile);
        return lanes;
    }
}

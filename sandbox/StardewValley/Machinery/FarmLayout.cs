using System.IO;
using StardewValley;

namespace Sandbox;

/// <summary>Places the farm's first buildings where the map asks, or else at the nearest spot that can be walked to.</summary>
internal static class FarmLayout
{
    public static void PlaceBuildings(Farm farm)
    {
        HashSet<Point> region = LargestRegion(farm);
        Point entry = Wanted(farm, "FarmHouseEntry", new(64, 15));
        Place(farm, region, new Building("Farmhouse", Vector2.Zero), new(entry.X - 5, entry.Y - 3), front: new(5, 3));
        Place(farm, region, new ShippingBin(Vector2.Zero), Wanted(farm, "ShippingBinLocation", new(71, 14)), front: new(0, 1));
        Place(farm, region, new GreenhouseBuilding(Vector2.Zero), Wanted(farm, "GreenhouseLocation", new(25, 10)), front: new(3, 6));
        Place(farm, region, new PetBowl(Vector2.Zero), Wanted(farm, "PetBowlLocation", new(53, 7)), front: new(1, 1));
    }

    public static bool IsOpen(GameLocation location, Point tile) =>
        location.isTileOnMap(tile) && !location.IsMapSolid(tile) && location.buildings.All(building => building.isTilePassable(Tiles.Key(tile)));

    private static Point Wanted(Farm farm, string property, Point usual) =>
        farm.TryGetMapProperty(property, out string? value) && value.Split(' ') is { Length: >= 2 } words ? new(int.Parse(words[0]), int.Parse(words[1])) : usual;

    private static HashSet<Point> LargestRegion(Farm farm)
    {
        // Behind its solid shore, open sea counts as walkable too, and can be larger than the land.
        var open = Tiles.Of(farm).Where(tile => !farm.IsMapSolid(tile) && !(farm.isWaterTile(tile.X, tile.Y) && farm.getTileIndexAt(tile.X, tile.Y, "Buildings") < 0)).ToHashSet();
        var largest = new HashSet<Point>();
        while (open.Count > largest.Count)
        {
            var region = Tiles.Flood(open.First(), open.Contains).Keys.ToHashSet();
            open.ExceptWith(region);
            if (region.Count > largest.Count)
                largest = region;
        }
        return largest;
    }

    /// <summary>Adds a building whose front tile stays joined to the region, and takes its footprint out of the region.</summary>
    private static void Place(Farm farm, HashSet<Point> region, Building building, Point wanted, Point front)
    {
        int wide = building.tilesWide.Value, high = building.tilesHigh.Value;
        var elsewhere = region.Where(corner => Tiles.Within(corner.X - 1, corner.Y - 1, wide + 2, high + 2).All(region.Contains));
        foreach (Point corner in Candidates())
        {
            (building.tileX.Value, building.tileY.Value) = (corner.X, corner.Y);
            var stand = new Point(corner.X + front.X, corner.Y + front.Y);
            if (!region.Contains(stand) || farm.buildings.Any(other => other.GetBoundingBox().Intersects(building.GetBoundingBox())))
                continue;
            var joined = Tiles.Flood(stand, tile => region.Contains(tile) && building.isTilePassable(Tiles.Key(tile)));
            if (joined.Count < region.Count - wide * high - 12)
                continue;
            region.IntersectWith(joined.Keys);
            farm.buildings.Add(building);
            return;
        }
        if (building is not (GreenhouseBuilding or PetBowl))
            throw new InvalidDataException($"The Farm map has no room for the {building.buildingType.Value}, which needs {wide + 2} by {high + 2} open tiles.");

        IEnumerable<Point> Candidates()
        {
            yield return wanted;
            foreach (Point corner in elsewhere.OrderBy(corner => Math.Abs(corner.X - wanted.X) + Math.Abs(corner.Y - wanted.Y)))
                yield return corner;
        }
    }
}

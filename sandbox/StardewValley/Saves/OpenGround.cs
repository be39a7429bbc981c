using xTile;
using xTile.Dimensions;
using xTile.Layers;
using xTile.Tiles;

namespace Sandbox;

/// <summary>Draws the map of a location that has none.</summary>
internal static class OpenGround
{
    private const int Floor = 0, Dirt = 1, Water = 2, SmallestSide = 16, LongestSide = 512;

    /// <summary>Level ground with room around each of these tiles.</summary>
    public static Map Draw(string name, IEnumerable<Point> tiles, bool isDiggable)
    {
        var held = tiles.Where(tile => tile.X < LongestSide && tile.Y < LongestSide).Append(Point.Zero).ToList();
        var size = new Size(Math.Max(SmallestSide, held.Max(tile => tile.X) + 3), Math.Max(SmallestSide, held.Max(tile => tile.Y) + 3));
        var map = new Map(name);
        var tileSize = new Size(16, 16);
        var sheet = new TileSheet("open", map, "", new Size(3, 1), tileSize);
        sheet.TileIndexProperties[Dirt]["Diggable"] = "T";
        sheet.TileIndexProperties[Dirt]["Type"] = "Dirt";
        sheet.TileIndexProperties[Water]["Water"] = "T";
        map.AddTileSheet(sheet);
        var back = new Layer("Back", map, size, tileSize);
        map.AddLayer(back);
        map.AddLayer(new Layer("Buildings", map, size, tileSize));
        foreach (Point tile in Tiles.Within(0, 0, size.Width, size.Height))
            back.Tiles[tile.X, tile.Y] = new StaticTile(back, sheet, BlendMode.Alpha, isDiggable ? Dirt : Floor);
        return map;
    }

    public static void AddWarp(Map map, Point tile, string target, Point arrival)
    {
        string warp = $"{tile.X} {tile.Y} {target} {arrival.X} {arrival.Y}";
        map.Properties["Warp"] = map.Properties.TryGetValue("Warp", out var others) ? $"{others} {warp}" : warp;
    }

    public static void AddWater(Map map, Point tile)
    {
        foreach (Layer layer in map.Layers)
            layer.Tiles[tile.X, tile.Y] = new StaticTile(layer, map.TileSheets[0], BlendMode.Alpha, Water);
    }

    /// <summary>A building's inside, with its way out in the bottom row.</summary>
    public static Map Room(string name, IEnumerable<Point> tiles)
    {
        Map map = Draw(name, tiles, isDiggable: false);
        Layer back = map.GetLayer("Back");
        AddWarp(map, new Point(back.LayerWidth / 2, back.LayerHeight), "Farm", Point.Zero);
        return map;
    }
}

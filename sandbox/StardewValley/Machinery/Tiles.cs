using StardewValley;

namespace Sandbox;

/// <summary>Tile arithmetic that the whole sandbox shares.</summary>
internal static class Tiles
{
    /// <summary>One step in each facing direction: up, right, down, left.</summary>
    public static readonly Point[] Steps = { new(0, -1), new(1, 0), new(0, 1), new(-1, 0) };

    public static Vector2 Key(int x, int y) => new(x, y);
    public static Vector2 Key(Point tile) => new(tile.X, tile.Y);
    public static Point At(Vector2 tile) => new((int)tile.X, (int)tile.Y);
    public static Point Step(Point tile, int direction, int count = 1) => new(tile.X + Steps[direction].X * count, tile.Y + Steps[direction].Y * count);
    public static Vector2 Centre(Vector2 tile) => new(tile.X * 64 + 32, tile.Y * 64 + 32);
    public static Rectangle Box(Vector2 tile, int wide = 1, int high = 1) => new((int)tile.X * 64, (int)tile.Y * 64, wide * 64, high * 64);

    public static IEnumerable<Point> Within(int x, int y, int wide, int high)
    {
        for (int row = y; row < y + high; row++)
            for (int column = x; column < x + wide; column++)
                yield return new Point(column, row);
    }

    public static IEnumerable<Point> Of(GameLocation location) => Within(0, 0, location.Width, location.Height);

    /// <summary>Every tile that can be reached from the start, each with the tile before it on a shortest way.</summary>
    public static Dictionary<Point, Point> Flood(Point start, Func<Point, bool> isOpen)
    {
        var previous = new Dictionary<Point, Point> { [start] = start };
        var queue = new Queue<Point>(new[] { start });
        while (queue.TryDequeue(out Point tile))
            for (int direction = 0; direction < 4; direction++)
                if (Step(tile, direction) is var next && !previous.ContainsKey(next) && isOpen(next))
                {
                    previous[next] = tile;
                    queue.Enqueue(next);
                }
        return previous;
    }
}

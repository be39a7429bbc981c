using StardewValley;
using StardewValley.Monsters;
using xTile;
using xTile.Dimensions;
using xTile.Layers;
using xTile.Tiles;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>Digs a level: a chain of caves from the entrance, with stones that may plug the passages, ore and monsters.</summary>
internal static class MineBuilder
{
    private const int Wide = 34, High = 26;
    private static readonly Point Entrance = new(6, 4);
    private static readonly (string Ore, string[] Monsters)[] Depths =
    {
        ("751", new[] { "Green Slime", "Green Slime", "Green Slime", "Bug", "Rock Crab", "Grub", "Bat" }),
        ("290", new[] { "Frost Jelly", "Dust Spirit", "Dust Spirit", "Frost Bat" }),
        ("764", new[] { "Sludge", "Lava Bat" }),
    };

    public static MineShaft Build(int level)
    {
        var dice = new Random(unchecked((int)Game1.uniqueIDForThisGame * 7919 + Game1.Date.TotalDays * 104729 + level * 613));
        HashSet<Point> floor = Dig(dice);
        var mine = new MineShaft(level, BlankMap()) { tileBeneathLadder = Tiles.Key(Entrance), IsInfested = level > 5 && level % 5 != 0 && dice.Next(22) == 0 };
        foreach (Point tile in Tiles.Of(mine))
            mine.setMapTile(tile.X, tile.Y, 1, floor.Contains(tile) ? "Back" : "Buildings", "mine");
        mine.setMapTile(Entrance.X, Entrance.Y - 1, MineShaft.LadderUp, "Buildings", "mine");
        if (level % 5 == 0 && level <= MineShaft.Bottom)
            mine.setMapTile(Entrance.X + 2, Entrance.Y - 1, MineShaft.Elevator, "Buildings", "mine");
        if (level % 10 == 0 && level <= MineShaft.Bottom)
            mine.createLadderDown(Entrance.X + 1, Entrance.Y + 2);
        else
            Fill(mine, floor.Where(tile => tile.X > Entrance.X + 3 || tile.Y > Entrance.Y + 3), dice);
        return mine;
    }

    private static Map BlankMap()
    {
        var map = new Map("mine");
        map.AddTileSheet(new TileSheet("mine", map, "mine", new Size(16, 18), new Size(16, 16)));
        foreach (string layer in new[] { "Back", "Buildings", "Front" })
            map.AddLayer(new Layer(layer, map, new Size(Wide, High), new Size(64, 64)));
        return map;
    }

    private static HashSet<Point> Dig(Random dice)
    {
        var floor = Tiles.Within(Entrance.X - 2, Entrance.Y, 6, 4).ToHashSet();
        Point from = Tiles.Step(Entrance, 2, 2);
        for (int cave = 0; cave < 4; cave++)
        {
            var to = new Point(dice.Next(6, Wide - 6), dice.Next(9, High - 5));
            floor.UnionWith(Tiles.Within(to.X - 4, to.Y - 3, dice.Next(6, 10), dice.Next(5, 8)));
            floor.UnionWith(Tiles.Within(Math.Min(from.X, to.X), from.Y, Math.Abs(to.X - from.X) + 2, 2));
            floor.UnionWith(Tiles.Within(to.X, Math.Min(from.Y, to.Y), 2, Math.Abs(to.Y - from.Y) + 2));
            from = to;
        }
        return floor;
    }

    private static void Fill(MineShaft mine, IEnumerable<Point> tiles, Random dice)
    {
        var (ore, monsters) = Depths[Math.Min(mine.mineLevel / 40, Depths.Length - 1)];
        foreach (Point tile in tiles)
        {
            int roll = dice.Next(1000);
            if (roll < (mine.IsInfested ? 35 : 15))
                mine.characters.Add(Monster.Create(monsters[dice.Next(mine.mineLevel < 15 ? Math.Min(5, monsters.Length) : monsters.Length)], tile));
            else if (roll < 190 && !mine.IsInfested)
                mine.objects.Add(Tiles.Key(tile), new Object(roll switch { < 35 when mine.mineLevel > 1 => ore, 35 => "8", < 110 => "32", _ => "40" }, 1));
        }
        mine.stonesLeftOnThisLevel = mine.objects.Length;
        if (mine.IsInfested ? mine.EnemyCount == 0 : mine.objects.Length == 0)
            mine.createLadderDown(Entrance.X, Entrance.Y + 2);
    }
}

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

    /// <summary>The monsters of the levels down to each depth. A name that is repeated is commoner.</summary>
    private static readonly (int Deepest, string[] Monsters)[] Depths =
    {
        (14, new[] { "Green Slime", "Green Slime", "Green Slime", "Green Slime", "Green Slime", "Bug", "Bug", "Rock Crab" }),
        (30, new[] { "Green Slime", "Green Slime", "Grub", "Grub", "Grub", "Bug", "Bug", "Rock Crab", "Fly" }),
        (39, new[] { "Stone Golem", "Stone Golem", "Bug", "Bat" }),
        (50, new[] { "Frost Jelly", "Dust Spirit", "Dust Spirit", "Frost Bat" }),
        (69, new[] { "Frost Jelly", "Frost Jelly", "Dust Spirit", "Dust Spirit", "Dust Spirit", "Frost Bat", "Frost Bat", "Ghost" }),
        (79, new[] { "Skeleton", "Skeleton", "Skeleton", "Frost Bat" }),
        (89, new[] { "Sludge", "Lava Bat", "Shadow Brute", "Metal Head", "Shadow Shaman", "Lava Crab" }),
        (MineShaft.Bottom, new[] { "Sludge", "Lava Bat", "Shadow Brute", "Metal Head", "Shadow Shaman", "Lava Crab", "Squid Kid" }),
        (int.MaxValue, new[] { "Sludge", "Sludge", "Serpent", "Armored Bug", "Lava Bat" }),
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
            Fill(mine, floor.Where(tile => tile.X > Entrance.X + 3 || tile.Y > Entrance.Y + 3).ToHashSet(), dice);
        if (mine.Reward() is { } reward)
            mine.objects.Add(Tiles.Key(Entrance.X + 3, Entrance.Y + 1), new Chest(new List<Item> { reward }, Vector2.Zero));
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

    private static void Fill(MineShaft mine, HashSet<Point> tiles, Random dice)
    {
        // A level that must be cleared has no bugs, as some cannot be killed.
        string[] monsters = Depths.First(depth => mine.mineLevel <= depth.Deepest).Monsters.Where(name => !mine.IsInfested || !name.EndsWith("Bug")).ToArray();
        string[] gems = mine.getMineArea() switch { < 40 => new[] { "8", "10" }, 40 => new[] { "14", "6", "2" }, _ => new[] { "12", "4", "2" } };
        foreach (Point tile in tiles)
        {
            int roll = dice.Next(1000);
            if (roll < (mine.IsInfested ? 35 : 15))
                mine.characters.Add(Monster.Create(monsters[dice.Next(monsters.Length)], tile));
            else if (roll < 190 && !mine.IsInfested)
                mine.objects.Add(Tiles.Key(tile), new Object(roll switch { < 35 when mine.mineLevel > 1 => mine.Ore.Stone, 35 or 36 => gems[(tile.X + tile.Y) % gems.Length], < 110 => "32", _ => "40" }, 1));
        }
        mine.stonesLeftOnThisLevel = mine.objects.Length;
        if (mine.IsInfested ? mine.EnemyCount == 0 : mine.objects.Length == 0)
            mine.createLadderDown(Entrance.X, Entrance.Y + 2);
        if (mine.IsInfested)
            return;
        Furnish(mine, tiles, dice);
        if (mine.mineLevel is >= 6 and <= 30 && mine.mineLevel % 5 != 0)
            LayDirt(mine, tiles, dice);
    }

    /// <summary>Barrels, boulders and loose minerals, each with open floor all round it.</summary>
    private static void Furnish(MineShaft mine, HashSet<Point> tiles, Random dice)
    {
        var open = tiles.ToHashSet();
        foreach (Point tile in tiles)
        {
            int roll = dice.Next(1000), size = roll < 8 ? 2 : 1;
            if (roll >= 45 || !Tiles.Within(tile.X - 1, tile.Y - 1, size + 2, size + 2).All(open.Contains) || !Tiles.Within(tile.X, tile.Y, size, size).All(each => Wilderness.IsBare(mine, each)))
                continue;
            open.ExceptWith(Tiles.Within(tile.X, tile.Y, size, size));
            if (size == 2)
                mine.resourceClumps.Add(new ResourceClump(mine.getMineArea() == 40 ? 756 : 752, 2, 2, Tiles.Key(tile)));
            else
                mine.objects.Add(Tiles.Key(tile), roll < 33 ? BreakableContainer.GetBarrelForMines(Tiles.Key(tile), mine) : mine.FloorItem(dice));
        }
    }

    /// <summary>A patch that a hoe can dig, with a duggy in it.</summary>
    private static void LayDirt(MineShaft mine, HashSet<Point> tiles, Random dice)
    {
        IEnumerable<Point> Patch(Point centre) => Tiles.Within(centre.X - 3, centre.Y - 2, 7, 5).Where(tiles.Contains);
        Point middle = tiles.OrderBy(_ => dice.Next()).MaxBy(centre => Patch(centre).Count());
        foreach (Point tile in Patch(middle))
            mine.Back.Tiles[tile.X, tile.Y]!.Properties["Diggable"] = "T";
        mine.characters.Add(Monster.Create("Duggy", middle));
    }
}

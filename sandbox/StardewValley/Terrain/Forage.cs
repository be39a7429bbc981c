using StardewValley;
using StardewValley.GameData.Locations;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>What each morning leaves outdoors: forage from the Locations table, and spring onions in the forest.</summary>
internal static class Forage
{
    private const int Attempts = 11;

    /// <summary>Sunday clears what was left, and it, a season's first day and a game's first three get extra rounds.</summary>
    public static void StartDay()
    {
        var dice = new Random(unchecked((int)Game1.uniqueIDForThisGame * 6007 + Game1.Date.TotalDays * 15013));
        bool isSunday = Game1.dayOfMonth % 7 == 0;
        int rounds = 1 + (isSunday ? 2 : 0) + (Game1.dayOfMonth == 1 ? 1 : 0) + (Game1.Date.TotalDays < 3 ? 1 : 0);
        foreach (GameLocation location in Game1.locations.Where(location => location.IsOutdoors && !location.IsFarm))
        {
            if (isSunday || Game1.dayOfMonth == 1)
                foreach (Object old in location.objects.Values.Where(item => item.IsSpawnedObject).ToArray())
                    location.objects.Remove(old.TileLocation);
            if (location.GetData() is { } data)
                Spawn(location, data, rounds, dice);
            if (location.Name == "Forest")
                RenewOnions(location, dice);
        }
    }

    private static void Spawn(GameLocation location, LocationData data, int rounds, Random dice)
    {
        var kinds = data.Forage.Where(row => (row.Season ?? location.GetSeason()) == location.GetSeason() && Conditions.Hold(row.Condition)).ToArray();
        if (kinds.Length == 0)
            return;
        Func<Point, bool> isSuitable = Ground(location, "Spawnable");
        int room = data.MaxSpawnedForageAtOnce - location.objects.Values.Count(item => item.IsSpawnedObject);
        int due = Enumerable.Range(0, rounds).Sum(_ => dice.Next(data.MinDailyForageSpawn, data.MaxDailyForageSpawn + 1));
        for (int attempt = 0; attempt < due * Attempts && Math.Min(room, due) > 0; attempt++)
        {
            var tile = new Point(dice.Next(location.Width), dice.Next(location.Height));
            SpawnForageData kind = kinds[dice.Next(kinds.Length)];
            if (!isSuitable(tile) || dice.NextDouble() >= kind.Chance || ItemRegistry.Create(kind.ItemId, allowNull: true) is not Object found)
                continue;
            found.IsSpawnedObject = true;
            location.objects.Add(Tiles.Key(tile), found);
            (room, due) = (room - 1, due - 1);
        }
    }

    /// <summary>They come up in patches in the south-east, and last a day.</summary>
    private static void RenewOnions(GameLocation forest, Random dice)
    {
        foreach (HoeDirt soil in forest.terrainFeatures.Values.OfType<HoeDirt>().Where(soil => soil.crop?.forageCrop.Value == true).ToArray())
            forest.terrainFeatures.Remove(soil.Tile);
        if (forest.GetSeason() != Season.Spring)
            return;
        Func<Point, bool> isSuitable = Ground(forest, "Diggable");
        for (int patch = 0; patch < Math.Min(7, forest.Width / 16); patch++)
        {
            var corner = new Point(dice.Next(forest.Width * 7 / 12, forest.Width * 11 / 12), dice.Next(forest.Height * 7 / 12, forest.Height * 7 / 8));
            foreach (Point tile in Tiles.Within(corner.X, corner.Y, 4, 4).Where(tile => isSuitable(tile) && dice.NextDouble() < 0.7).ToArray())
                forest.terrainFeatures.Add(Tiles.Key(tile), new HoeDirt(0, forest) { crop = new Crop(true, Crop.forageCrop_springOnionID, tile.X, tile.Y, forest) });
        }
    }

    /// <summary>Bare tiles with a property. A map that gives it to none, as ours do not, offers any tile with bare ground all round.</summary>
    private static Func<Point, bool> Ground(GameLocation location, string property)
    {
        bool IsMarked(Point tile) => location.doesTileHaveProperty(tile.X, tile.Y, property, "Back") is not (null or "F");
        if (Tiles.Of(location).Any(IsMarked))
            return tile => IsMarked(tile) && Wilderness.IsBare(location, tile) && location.getTileIndexAt(tile.X, tile.Y, "Front") < 0 && location.getTileIndexAt(tile.X, tile.Y, "AlwaysFront") < 0;
        return tile => Tiles.Within(tile.X - 1, tile.Y - 1, 3, 3).All(near => Wilderness.IsBare(location, near));
    }
}

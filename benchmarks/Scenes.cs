using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Buildings;
using StardewValley.TerrainFeatures;
using Object = StardewValley.Object;

namespace Sandbox.Benchmarks;

internal static class Scenes
{
    // Clear of the ids that `animal_house` gives.
    private const int FirstAnimalId = 1000;
    private static readonly string[] Fixtures = { "(O)343", "(O)294", "(O)674", "(O)599", "(BC)12", "(BC)15", "(BC)8" };
    private static readonly string[] Seeds = { "472", "474", "475", "477" };

    /// <summary>Packs the farm outwards from the farmer, so that the 61×61 view is as full as the map allows.</summary>
    [Command("heavy_scene")]
    public static object Heavy(int crops, int objects, int buildings, int characters)
    {
        Farm farm = Game1.getFarm();
        HashSet<Point> free = Tiles.Flood(farm.GetMainFarmHouseEntry(), tile => FarmLayout.IsOpen(farm, tile)).Keys.ToHashSet();
        var middle = new Vector2((float)free.Average(tile => tile.X), (float)free.Average(tile => tile.Y));
        Point[] outwards = free.OrderBy(tile => Vector2.DistanceSquared(Tiles.Key(tile), middle)).ToArray();
        bool IsClear(Point corner, int side) => Tiles.Within(corner.X - 1, corner.Y - 1, side + 2, side + 2).All(free.Contains);
        Point home = outwards.First(tile => IsClear(tile, 1) && tile.Y % 3 == 1);
        Game1.player.StandOn(home);
        free.Remove(home);

        foreach (Point corner in outwards.Where(tile => tile.X % 9 == 0 && tile.Y % 9 == 0 && IsClear(tile, 3)).Take(buildings))
        {
            farm.buildings.Add(new Building("Well", Tiles.Key(corner)));
            free.ExceptWith(Tiles.Within(corner.X, corner.Y, 3, 3));
        }
        // Rows of objects with gaps, so that every crop between them can be reached.
        foreach (Point tile in outwards.Where(tile => tile.Y % 3 == 0 && tile.X % 6 != 0 && free.Remove(tile)).Take(objects))
            farm.objects.Add(Tiles.Key(tile), (Object)ItemRegistry.Create(Fixtures[(tile.X + tile.Y) % Fixtures.Length]));
        foreach (Point tile in outwards.Where(free.Remove).Take(crops))
        {
            var soil = new HoeDirt(0, farm) { crop = new Crop(Seeds[tile.Y % Seeds.Length], tile.X, tile.Y, farm) };
            farm.terrainFeatures.Add(Tiles.Key(tile), soil);
            for (int day = 0; day < tile.X % 3; day++)
                soil.crop.newDay(1);
        }
        int placed = 0;
        foreach (Point tile in outwards.Where(tile => tile.X % 6 == 3 && tile.Y % 6 == 2 && tile != home && FarmLayout.IsOpen(farm, tile)).Take(characters))
        {
            Character character = ++placed % 2 == 0 ? new NPC { Name = $"Visitor{placed}" } : new FarmAnimal("White Chicken", FirstAnimalId + placed, 0);
            character.StandOn(tile);
            if (character is FarmAnimal animal)
                farm.animals.Add(animal.myID.Value, animal);
            else
                farm.characters.Add((NPC)character);
        }
        return new { home, crops = farm.terrainFeatures.Length, objects = farm.objects.Length, buildings = farm.buildings.Count, characters = placed };
    }

    [Command("watered")]
    public static int Watered() => Game1.getFarm().terrainFeatures.Values.OfType<HoeDirt>().Count(soil => soil.isWatered());

    /// <summary>Beyond its capacity if need be.</summary>
    [Command("fill_can")]
    public static void FillCan(int water) => Game1.player.Items.OfType<StardewValley.Tools.WateringCan>().First().WaterLeft = water;

    [Command("remove_monsters")]
    public static void RemoveMonsters() => Game1.getFarm().characters.RemoveWhere(each => each.IsMonster);

    /// <summary>The bare tile of the farm that takes the most steps to reach from another.</summary>
    [Command("furthest_tile")]
    public static Point FurthestTile(int x, int y)
    {
        Farm farm = Game1.getFarm();
        bool IsPlain(Point tile) => FarmLayout.IsOpen(farm, tile) && !farm.warps.Any(warp => warp.X == tile.X && warp.Y == tile.Y)
            && !farm.IsTileBlockedBy(Tiles.Key(tile), ignorePassables: CollisionMask.All)
            && farm.doesTileHaveProperty(tile.X, tile.Y, "TouchAction", "Back") is null;
        // The porch counts as part of the house.
        bool IsPorch(Point tile) => farm.getBuildingAt(Tiles.Key(tile))?.isTilePassable(Tiles.Key(tile)) == true;
        return Tiles.Flood(new Point(x, y), tile => IsPlain(tile) || IsPorch(tile)).Keys.Last();
    }

    /// <summary>The map's own walking rule, row by row: 1 is open.</summary>
    [Command("open_tiles")]
    public static IEnumerable<string> OpenTiles(string path)
    {
        var location = new GameLocation(MapFile.Load(path), "Measured");
        return Enumerable.Range(0, location.Height).Select(y =>
            string.Concat(Enumerable.Range(0, location.Width).Select(x => location.IsMapSolid(new Point(x, y)) ? '0' : '1')));
    }
}

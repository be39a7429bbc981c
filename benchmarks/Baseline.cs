using System.Diagnostics;
using System.Text;
using System.Text.Json;
using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.TerrainFeatures;
using Object = StardewValley.Object;

namespace Sandbox.Benchmarks;

/// <summary>
/// What a plain C# mod does in one tick of each second: read the 61×61 tiles round the farmer and serialise the state.
/// It uses records, one pass and System.Text.Json, and leaves out the state's smaller parts.
/// </summary>
internal static class Baseline
{
    private const int Radius = 30;
    private static readonly JsonSerializerOptions CamelCase = new() { PropertyNamingPolicy = JsonNamingPolicy.CamelCase };

    private sealed record TileEntry(int X, int Y, bool IsPassable, bool IsWater, bool IsTillable, bool HasObject, bool HasTerrainFeature, string TileType);

    private sealed record ObjectEntry(int X, int Y, string Name, string DisplayName, string Type, bool IsPassable, bool CanBePickedUp,
        bool IsReadyForHarvest, int MinutesUntilReady, string? HeldItemName, string? RequiredTool, int HitsRequired);

    private sealed record TerrainEntry(int X, int Y, string Type, bool IsPassable, int GrowthStage, bool IsFullyGrown, bool HasSeed,
        bool CanBeChopped, int FruitCount, bool IsWatered, bool HasCrop, string? CropName, int CropPhase, int DaysUntilHarvest,
        bool IsReadyForHarvest, bool IsDead, int GrassType, string? RequiredTool, int HitsRequired);

    /// <summary>The milliseconds of each busy tick, and the size of the state.</summary>
    [Command("baseline")]
    public static object Measure(int times)
    {
        var milliseconds = new List<double>();
        int bytes = 0;
        for (int count = 0; count < times; count++)
        {
            var watch = Stopwatch.StartNew();
            bytes = JsonSerializer.SerializeToUtf8Bytes(State(Game1.player, Game1.currentLocation), CamelCase).Length;
            milliseconds.Add(watch.Elapsed.TotalMilliseconds);
        }
        return new { milliseconds, bytes };
    }

    private static object State(Farmer farmer, GameLocation location)
    {
        var (map, tiles, objects, terrain) = (new StringBuilder(), new List<TileEntry>(), new List<ObjectEntry>(), new List<TerrainEntry>());
        Point here = farmer.TilePoint;
        for (int y = here.Y - Radius; y <= here.Y + Radius; y++, map.Append('\n'))
        {
            for (int x = here.X - Radius; x <= here.X + Radius; x++)
            {
                var tile = new Vector2(x, y);
                if (!location.isTileOnMap(tile))
                {
                    map.Append('#');
                    continue;
                }
                bool blocked = location.isCollidingPosition(
                    new Rectangle(x * 64 + 8, y * 64 + 16, 48, 32), Game1.viewport, true, 0, false, farmer, true, false, false, true);
                bool water = location.isWaterTile(x, y), tillable = location.doesTileHaveProperty(x, y, "Diggable", "Back") is not null;
                if (location.objects.TryGetValue(tile, out Object? item))
                    objects.Add(Describe(x, y, item));
                if (location.terrainFeatures.TryGetValue(tile, out TerrainFeature? feature))
                    terrain.Add(Describe(x, y, feature));
                if (blocked || water || item is not null || feature is not null)
                    tiles.Add(new TileEntry(x, y, !blocked, water, tillable, item is not null, feature is not null, water ? "water" : tillable ? "tillable" : "normal"));
                map.Append(item is not null ? 'O' : feature is not null ? 'C' : water ? '~' : blocked ? '#' : '.');
            }
        }
        return new
        {
            Player = new
            {
                farmer.Name, here.X, here.Y, farmer.Stamina, farmer.Money,
                Inventory = farmer.Items.OfType<Item>().Select(item => new { item.Name, item.DisplayName, item.Stack }),
            },
            Game1.timeOfDay,
            AsciiMap = map.ToString(),
            NearbyTiles = tiles,
            NearbyObjects = objects,
            NearbyTerrainFeatures = terrain,
            NearbyNpcs = location.characters.Select(npc => new { npc.TilePoint.X, npc.TilePoint.Y, npc.Name }),
            NearbyAnimals = location.animals.Values.Select(animal => new { animal.TilePoint.X, animal.TilePoint.Y, animal.Name }),
            NearbyBuildings = location.buildings.Select(building => new { X = building.tileX.Value, Y = building.tileY.Value, Type = building.buildingType.Value }),
        };
    }

    private static ObjectEntry Describe(int x, int y, Object item) => new(
        x, y, item.Name, item.DisplayName, item.GetMachineData() is null ? "object" : "machine", item.isPassable(), item.IsSpawnedObject,
        item.readyForHarvest.Value, item.MinutesUntilReady, item.heldObject.Value?.Name,
        item.IsBreakableStone() ? "Pickaxe" : item.IsTwig() ? "Axe" : item.IsWeeds() ? "Scythe" : null, 1);

    private static TerrainEntry Describe(int x, int y, TerrainFeature feature)
    {
        var (soil, tree) = (feature as HoeDirt, feature as Tree);
        Crop? crop = soil?.crop;
        int stage = tree?.growthStage.Value ?? 0;
        return new TerrainEntry(
            x, y, soil is not null ? "hoe_dirt" : tree is not null ? "tree" : "unknown", feature.isPassable(), stage, stage >= 5, false,
            tree is not null, 0, soil?.isWatered() ?? false, crop is not null,
            crop is null ? null : ItemRegistry.GetData(crop.indexOfHarvest.Value!)?.DisplayName, crop?.currentPhase.Value ?? 0,
            crop is null ? 0 : crop.phaseDays.Skip(crop.currentPhase.Value).SkipLast(1).Sum() - crop.dayOfCurrentPhase.Value,
            soil?.readyForHarvest() ?? false, crop?.dead.Value ?? false, 0, tree is null ? null : "Axe", tree is null ? 0 : 10);
    }
}

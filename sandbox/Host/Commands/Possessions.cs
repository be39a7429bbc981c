using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using Object = StardewValley.Object;

namespace Sandbox.Commands;

/// <summary>What the player owns, in the detail that it takes to see whether a limit has held.</summary>
internal static class Possessions
{
    /// <summary>How many of each name lie in the bag, on its tools and in every chest and fridge.</summary>
    [Command("owned")]
    public static Dictionary<string, int> Owned()
    {
        var items = Game1.player.Items.Concat(Game1.player.Items.OfType<Tool>().SelectMany(tool => tool.attachments)).ToList();
        Utility.ForEachLocation(location =>
        {
            items.AddRange(location.objects.Values.OfType<Chest>().Append(location.GetFridge(true)).OfType<Chest>().SelectMany(chest => chest.Items));
            return true;
        });
        return Truth.Totals(items);
    }

    /// <summary>One row for all that stands in an area. `state` holds whatever the farmer could change, but for water.</summary>
    [Command("standing")]
    public static IEnumerable<object> Standing(int x = 0, int y = 0, int width = 999, int height = 999, string? location = null)
    {
        GameLocation here = Arranging.Where(location);
        var area = new Rectangle(x, y, width, height);
        var objects = here.objects.Values.Concat(here.furniture).Select(item => (Box: Box(item.TileLocation, 1, 1), Kind: KindOf(item), item.Name, State: StateOf(item)));
        var features = here.terrainFeatures.Values.Concat(here.resourceClumps).Concat(here.largeTerrainFeatures)
            .Select(feature => (Box: BoxOf(feature), Kind: feature.GetType().Name, feature.GetType().Name, State: StateOf(feature)));
        var buildings = here.buildings.Select(each => (
            Box: new Rectangle(each.tileX.Value, each.tileY.Value, each.tilesWide.Value, each.tilesHigh.Value),
            Kind: "Building", Name: each.buildingType.Value ?? "", State: $"{each.upgradeName.Value}"));
        return objects.Concat(features).Concat(buildings).Where(each => area.Intersects(each.Box)).OrderBy(each => (each.Box.Y, each.Box.X, each.Kind))
            .Select(each => new { x = each.Box.X, y = each.Box.Y, width = each.Box.Width, height = each.Box.Height, kind = each.Kind, name = each.Name, state = each.State });
    }

    private static Rectangle Box(Vector2 corner, int width, int height) => new((int)corner.X, (int)corner.Y, width, height);

    private static Rectangle BoxOf(TerrainFeature feature) =>
        feature is ResourceClump clump ? Box(clump.Tile, clump.width.Value, clump.height.Value) : Box(feature.Tile, 1, 1);

    private static string KindOf(Object item) =>
        item.IsWeeds() || item.IsTwig() || item.IsBreakableStone() ? "Litter" : item.IsSpawnedObject ? "Forage" : item.GetType().Name;

    private static string StateOf(Object item) => item switch
    {
        Chest chest => string.Join(", ", Truth.Totals(chest.Items).OrderBy(pair => pair.Key).Select(pair => $"{pair.Value} {pair.Key}")),
        Fence { isGate.Value: true } gate => gate.isPassable() ? "open" : "shut",
        IndoorPot pot => StateOf(pot.hoeDirt.Value!),
        _ => item.heldObject.Value?.Name ?? "",
    };

    private static string StateOf(TerrainFeature feature) => feature switch
    {
        HoeDirt soil => $"{soil.crop?.indexOfHarvest.Value}{(soil.readyForHarvest() ? " ripe" : "")}{(soil.crop?.dead.Value == true ? " dead" : "")} {soil.fertilizer.Value}".Trim(),
        Tree tree => $"health {tree.health.Value}{(tree.tapped.Value ? " tapped" : "")}",
        FruitTree tree => $"health {tree.health.Value}, fruit {tree.fruit.Count}",
        ResourceClump clump => $"health {clump.health.Value}",
        _ => "",
    };
}

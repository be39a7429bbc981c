using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Monsters;
using StardewValley.TerrainFeatures;

namespace Sandbox.Commands;

/// <summary>Summaries of the game's own state, for tests and checkers.</summary>
internal static class Truth
{
    [Command("farmer")]
    public static object Farmer()
    {
        Farmer who = Game1.player;
        return new
        {
            location = who.currentLocation.NameOrUniqueName, x = who.TilePoint.X, y = who.TilePoint.Y, facing = who.FacingDirection,
            energy = who.Stamina, who.health, money = who.Money, held = who.CurrentItem?.Name, free = !who.IsBusyDoingSomething(), riding = who.mount is not null,
            time = Game1.timeOfDay, day = Game1.dayOfMonth, season = Game1.currentSeason, menu = Game1.activeClickableMenu?.GetType().Name,
            mine_level = Game1.CurrentMineLevel, deepest = who.deepestMineLevel, kills = Game1.stats.MonstersKilled, fish = Game1.stats.FishCaught,
        };
    }

    /// <summary>How many of each name the farmer carries.</summary>
    [Command("inventory")]
    public static Dictionary<string, int> Inventory() => Totals(Game1.player.Items);

    /// <summary>What lies in the bin, and what has been sold on earlier nights.</summary>
    [Command("shipped")]
    public static object Shipped() => new
    {
        bin = Totals(Game1.getFarm().getShippingBin(Game1.player)),
        sold = Game1.player.basicShipped.Pairs.ToDictionary(pair => ItemRegistry.GetDataOrErrorItem(pair.Key).InternalName, pair => pair.Value),
    };

    /// <summary>One row for each object, plant, soil and clump in an area, or in the whole location.</summary>
    [Command("things")]
    public static IEnumerable<object> Things(int x = 0, int y = 0, int width = 999, int height = 999, string? location = null)
    {
        GameLocation here = Arranging.Where(location);
        var area = new Rectangle(x, y, width, height);
        var objects = here.objects.Values.Select(item => (Tile: item.TileLocation, Kind: "Object", item.Name, Soil: here.GetHoeDirtAtTile(item.TileLocation)));
        var features = here.terrainFeatures.Values.Concat(here.resourceClumps).Concat(here.largeTerrainFeatures)
            .Select(feature => (feature.Tile, Kind: feature.GetType().Name, feature.GetType().Name, Soil: feature as HoeDirt));
        return objects.Concat(features).Where(each => area.Contains((int)each.Tile.X, (int)each.Tile.Y)).Select(each => new
        {
            x = (int)each.Tile.X, y = (int)each.Tile.Y, kind = each.Kind, name = each.Name,
            crop = each.Soil?.crop is { } crop ? ItemRegistry.GetDataOrErrorItem(crop.indexOfHarvest.Value!).InternalName : null,
            watered = each.Soil?.isWatered() == true, ripe = each.Soil?.readyForHarvest() == true, dead = each.Soil?.crop?.dead.Value == true, fertilizer = each.Soil?.fertilizer.Value,
        });
    }

    [Command("monsters")]
    public static IEnumerable<object> Monsters(string? location = null) =>
        Arranging.Where(location).characters.OfType<Monster>().Select(monster => new { name = monster.Name, x = monster.TilePoint.X, y = monster.TilePoint.Y, health = monster.Health });

    /// <summary>The corner of the nearest empty, diggable area with a free border, or null.</summary>
    [Command("open_plot")]
    public static Point? OpenPlot(int width, int height)
    {
        Farm farm = Game1.getFarm();
        bool IsBare(Point tile) => FarmLayout.IsOpen(farm, tile) && !farm.IsTileOccupiedBy(Tiles.Key(tile)) && farm.doesTileHaveProperty(tile.X, tile.Y, "Diggable", "Back") is not null;
        return Tiles.Flood(farm.GetMainFarmHouseEntry(), tile => FarmLayout.IsOpen(farm, tile)).Keys
            .Where(corner => Tiles.Within(corner.X - 1, corner.Y - 1, width + 2, height + 2).All(IsBare)).Cast<Point?>().FirstOrDefault();
    }

    public static Dictionary<string, int> Totals(IEnumerable<Item?> items) =>
        items.OfType<Item>().GroupBy(item => item.Name).ToDictionary(group => group.Key, group => group.Sum(item => item.Stack));
}

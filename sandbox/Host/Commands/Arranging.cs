using System.Text.Json;
using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Buildings;
using StardewValley.Characters;
using StardewValley.Monsters;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using Object = StardewValley.Object;

namespace Sandbox.Commands;

/// <summary>Puts things in the world. An area is x, y, width and height; the location defaults to the farmer's.</summary>
internal static class Arranging
{
    public static GameLocation Where(string? location) => location is null ? Game1.currentLocation : Game1.RequireLocation(location);

    /// <summary>By id, qualified or not, or by name.</summary>
    public static Item Make(string item, int count = 1, int quality = 0, string? flavour = null)
    {
        var named = ItemRegistry.ItemTypes.SelectMany(type => type.GetAllIds().Select(type.GetData)).Where(data => data!.InternalName == item);
        // Of two that share a name, such as the eggs, the lower id wins.
        var ranked = named.OrderBy(data => data!.Category == -999).ThenBy(data => ItemRegistry.ItemTypes.IndexOf(data!.ItemType)).ThenBy(data => data!.ItemId.PadLeft(20), StringComparer.Ordinal);
        var found = ItemRegistry.GetData(item) ?? ranked.FirstOrDefault() ?? throw new ArgumentException($"There is no item {item}.");
        if (flavour is null)
            return ItemRegistry.Create(found.QualifiedItemId, count, quality);
        Object good = Flavours.Make(Flavours.KindOf(found.ItemId) ?? throw new ArgumentException($"{item} has no flavours."), (Object)Make(flavour));
        (good.Stack, good.Quality) = (count, quality);
        return good;
    }

    /// <summary>Adds to the bag, or replaces one slot. A flavour is the ingredient of a Wine, Jelly or the like. Gives the slot, or -1.</summary>
    [Command("give")]
    public static int Give(string item, int count = 1, int quality = 0, int? slot = null, string? flavour = null)
    {
        Item made = Make(item, count, quality, flavour);
        if (slot is int index)
            Game1.player.Items[index] = made;
        else
            Game1.player.addItemToInventory(made);
        return slot ?? Game1.player.Items.ToList().FindIndex(held => held?.QualifiedItemId == made.QualifiedItemId && held.Name == made.Name && held.Quality == quality);
    }

    /// <summary>Removes every stack of an item, or everything.</summary>
    [Command("take")]
    public static void Take(string? item = null)
    {
        foreach (Item held in Game1.player.Items.OfType<Item>().Where(held => item is null || held.QualifiedItemId == Make(item).QualifiedItemId).ToArray())
            Game1.player.removeItemFromInventory(held);
    }

    /// <summary>Fills the empty slots with full stacks.</summary>
    [Command("fill_bag")]
    public static void FillBag(string item = "Clay", int leave = 0)
    {
        while (Game1.player.freeSpotsInInventory() > leave)
            Game1.player.Items[Game1.player.Items.IndexOf(null)] = Make(item, 999);
    }

    /// <summary>An item, or one of the words stone, twig, weeds, artifact_spot, grass, bush and floor. Forage is made ready to pick up.</summary>
    [Command("put")]
    public static void Put(string item, int x, int y, int width = 1, int height = 1, string? location = null)
    {
        GameLocation here = Where(location);
        string id = item switch { "stone" => "343", "twig" => "294", "weeds" => "674", "artifact_spot" => "590", _ => item };
        foreach (Vector2 tile in Area(x, y, width, height))
            if (item is "grass" or "floor")
                here.terrainFeatures[tile] = item == "grass" ? new Grass(1, 4) : new Flooring("0");
            else if (item == "bush")
                here.largeTerrainFeatures.Add(new Bush(tile, 1, here));
            else if (Make(id) is Object made)
            {
                here.objects.Remove(tile);
                made.IsSpawnedObject = made.isForage() || made.Category is -2 or -4;
                if (made.QualifiedItemId == "(BC)62")
                    here.objects[tile] = new IndoorPot(tile);
                else if (made.isPlaceable() && made is not BreakableContainer)
                    made.placementAction(here, (int)tile.X * 64, (int)tile.Y * 64);
                else
                    here.objects[tile] = made;
            }
    }

    /// <summary>Tilled soil, with a crop if a seed is named: new, some days old, ripe or dead.</summary>
    [Command("soil")]
    public static void Soil(
        int x, int y, int width = 1, int height = 1, string? seed = null, int days = 0, bool ripe = false, bool dead = false, bool watered = false,
        string? fertilizer = null, string? location = null)
    {
        GameLocation here = Where(location);
        string? seedId = seed is null ? null : Make(seed).ItemId;
        foreach (Vector2 tile in Area(x, y, width, height))
        {
            var soil = new HoeDirt(watered ? 1 : 0, here) { crop = seedId is null ? null : new Crop(seedId, (int)tile.X, (int)tile.Y, here) };
            if (here.objects.GetValueOrDefault(tile) is IndoorPot pot)
                pot.hoeDirt.Value = soil;
            else
            {
                here.objects.Remove(tile);
                here.terrainFeatures[tile] = soil;
            }
            if (fertilizer is not null)
                soil.plant(Make(fertilizer).QualifiedItemId, Game1.player, true);
            for (int day = 0; day < days || (ripe && day < 100 && soil.crop is { IsRipe: false }); day++)
                soil.crop?.newDay(1);
            if (ripe && soil.crop is { IsRipe: false } outOfSeason)
            {
                outOfSeason.growCompletely();
                outOfSeason.dead.Value = false;
            }
            if (dead)
                soil.crop?.Kill();
        }
    }

    /// <summary>In Town, a tree marked as the town's own cannot be felled.</summary>
    [Command("tree")]
    public static void PlantTree(int x, int y, int stage = 5, string type = "1", bool stump = false, bool tapped = false, bool town = false, string? location = null)
    {
        if (town)
            MarkTownTree(Where(location), x, y);
        Where(location).terrainFeatures[new Vector2(x, y)] = new Tree(type, stage) { stump = { Value = stump }, health = { Value = stump ? 5 : 10 } };
        if (tapped)
            Put("Tapper", x, y, location: location);
    }

    [Command("fruit_tree")]
    public static void PlantFruitTree(int x, int y, string sapling = "Cherry Sapling", int stage = 4, int fruit = 0, string? location = null)
    {
        var tree = new FruitTree(Make(sapling).ItemId, stage);
        tree.fruit.AddRange(Enumerable.Range(0, fruit).Select(_ => Make(Game1.fruitTreeData[tree.treeId.Value!].Fruit[0].ItemId)));
        Where(location).terrainFeatures[new Vector2(x, y)] = tree;
    }

    /// <summary>600 is a stump, 602 a log, 672 a boulder, 622 a meteorite and 752 a mine rock.</summary>
    [Command("clump")]
    public static void Clump(int x, int y, int index = 600, string? location = null) => Where(location).resourceClumps.Add(new ResourceClump(index, 2, 2, new Vector2(x, y)));

    [Command("building")]
    public static void Build(string type, int x, int y) => Game1.getFarm().buildings.Add(Building.CreateInstanceFromId(type, new Vector2(x, y)));

    [Command("drop")]
    public static void Drop(string item, int x, int y, int count = 1, string? location = null) => Where(location).Drop(Make(item).QualifiedItemId, new Vector2(x, y), count);

    [Command("monster")]
    public static void AddMonster(int x, int y, string name = "Green Slime", string? location = null) => Where(location).characters.Add(Monster.Create(name, new Point(x, y)));

    [Command("horse")]
    public static void AddHorse(int x, int y, bool ridden = false)
    {
        var horse = new Horse(Guid.NewGuid(), x, y);
        Game1.currentLocation.characters.Add(horse);
        if (ridden)
            horse.Mount(Game1.player);
    }

    /// <summary>Removes objects, plants, clumps, drops and monsters from an area, or from the whole location.</summary>
    [Command("clear")]
    public static void Clear(int x = 0, int y = 0, int width = 999, int height = 999, string? location = null)
    {
        GameLocation here = Where(location);
        Rectangle box = Tiles.Box(new Vector2(x, y), width, height);
        foreach (Vector2 tile in here.objects.Keys.Concat(here.terrainFeatures.Keys).Where(tile => box.Intersects(Tiles.Box(tile))).ToArray())
            _ = here.objects.Remove(tile) | here.terrainFeatures.Remove(tile);
        here.resourceClumps.RemoveWhere(clump => clump.getBoundingBox().Intersects(box));
        here.largeTerrainFeatures.RemoveWhere(bush => bush.getBoundingBox().Intersects(box));
        here.characters.RemoveWhere(character => character.IsMonster && character.GetBoundingBox().Intersects(box));
        here.debris.RemoveWhere(piece => box.Contains((int)piece.Chunks[0].position.X + 32, (int)piece.Chunks[0].position.Y + 32));
    }

    /// <summary>Moves the farmer at once, with no fade. Without a tile, to the location's usual arrival.</summary>
    [Command("warp")]
    public static void Warp(string? location = null, int? x = null, int? y = null, int facing = 2)
    {
        var (usualX, usualY) = (Game1.player.TilePoint.X, Game1.player.TilePoint.Y);
        GameLocation destination = Where(location);
        if (location is not null)
            Utility.getDefaultWarpLocation(destination.Name, ref usualX, ref usualY);
        Game1.Arrive(destination, new Point(x ?? usualX, y ?? usualY), facing);
    }

    /// <summary>Sets the clock and the calendar, without what the time between would have done.</summary>
    [Command("time")]
    public static void Time(int? time = null, int? day = null, Season? season = null, int? year = null) =>
        (Game1.timeOfDay, Game1.dayOfMonth, Game1.season, Game1.year, Game1.gameTimeInterval) = (time ?? Game1.timeOfDay, day ?? Game1.dayOfMonth, season ?? Game1.season, year ?? Game1.year, 0);

    /// <summary>Sun, Rain, Storm, Snow or Wind.</summary>
    [Command("weather")]
    public static void Weather(string? today = null, string? tomorrow = null) => Game1.SetWeather(today ?? Game1.currentLocation.GetWeather().Weather, tomorrow ?? Game1.weatherForTomorrow);

    /// <summary>Adds entries to a table such as Objects or Crops, as a content pack would. A DisplayName stands for a translation.</summary>
    [Command("data")]
    public static void Data(string table, Dictionary<string, JsonElement> entries)
    {
        foreach (var (id, entry) in entries)
            Tables.Add(table, id, entry);
    }

    [Command("language")]
    public static void Language(LocalizedContentManager.LanguageCode code) => LocalizedContentManager.CurrentLanguageCode = code;

    private static void MarkTownTree(GameLocation town, int x, int y)
    {
        if (town.map.GetLayer("Paths") is null)
            town.map.AddLayer(new xTile.Layers.Layer("Paths", town.map, new(town.Width, town.Height), new(64, 64)));
        town.setMapTile(x, y, 9, "Paths", "");
    }

    private static IEnumerable<Vector2> Area(int x, int y, int width, int height) => Tiles.Within(x, y, width, height).Select(Tiles.Key);
}

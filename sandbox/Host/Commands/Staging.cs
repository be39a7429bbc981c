using System.Text.RegularExpressions;
using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Buildings;
using StardewValley.Characters;
using StardewValley.TerrainFeatures;

namespace Sandbox.Commands;

/// <summary>What the set-up commands of outside tasks need beyond the other commands. Tiles are in the farmer's location.</summary>
internal static class Staging
{
    private static GameLocation Here => Game1.currentLocation;

    /// <summary>The full name of the item, location, villager or building that the game's console would take this for.</summary>
    [Command("full_name")]
    public static string FullName(string kind, string name) => Closest(name, kind switch
    {
        "item" => ItemRegistry.ItemTypes.SelectMany(type => type.GetAllIds().Select(id => type.GetData(id)!.InternalName)),
        "location" => Game1.AllLocations().Select(location => location.NameOrUniqueName),
        "villager" => Utility.getAllVillagers().Select(villager => villager.Name),
        "building" => Game1.buildingData.Keys,
        _ => throw new ArgumentException($"Nothing is of the kind {kind}."),
    }) ?? throw new ArgumentException($"The sandbox has no {kind} called {name}.");

    /// <summary>Removes one sort of thing from a whole location.</summary>
    [Command("clear_sort")]
    public static void ClearSort(string sort, string? location = null)
    {
        GameLocation place = Arranging.Where(location);
        bool isAll = sort is "removable" or "everything";
        if (!isAll && sort is not ("crops" or "debris" or "fruit-trees" or "furniture" or "grass" or "trees"))
            throw new ArgumentException($"Nothing is of the sort {sort}.");
        foreach (TerrainFeature feature in place.terrainFeatures.Values.ToArray())
        {
            if (isAll || (sort, feature) is ("crops", HoeDirt) or ("fruit-trees", FruitTree) or ("grass", Grass) or ("trees", Tree))
                place.terrainFeatures.Remove(feature.Tile);
            else if (sort == "debris" && feature is HoeDirt { crop.dead.Value: true } soil)
                soil.crop = null;
        }
        foreach (var item in place.objects.Values.Where(item => isAll || (sort == "debris" && item.Name is "Weeds" or "Stone" or "Twig")).ToArray())
            place.objects.Remove(item.TileLocation);
        place.resourceClumps.RemoveWhere(clump => isAll || sort == (clump is GiantCrop ? "crops" : "debris"));
        place.furniture.RemoveWhere(_ => isAll || sort == "furniture");
        place.largeTerrainFeatures.RemoveWhere(feature => sort == "everything" || (isAll && feature is not Bush { Location.IsFarm: false }));
    }

    /// <summary>Whether a tile is free, and if asked, diggable too.</summary>
    [Command("is_bare")]
    public static bool IsBare(int x, int y, bool diggable = false) =>
        Wilderness.IsBare(Here, new Point(x, y)) && (!diggable || Here.doesTileHaveProperty(x, y, "Diggable", "Back") is not null);

    /// <summary>Gives the crop or tree on a tile some days of growth, as if watered.</summary>
    [Command("grow")]
    public static void Grow(int x, int y, int days)
    {
        TerrainFeature? plant = Here.terrainFeatures.GetValueOrDefault(new Vector2(x, y));
        for (int day = 0; day < days; day++)
        {
            if (plant is HoeDirt soil)
                soil.crop?.newDay(1);
            else
                plant?.dayUpdate();
        }
    }

    /// <summary>Puts up a finished building, and says whether the site took it.</summary>
    [Command("construct")]
    public static bool Construct(string type, int x, int y, bool force = false)
    {
        if (!Here.buildStructure(type, new Vector2(x, y), Game1.player, out Building? building, skipSafetyChecks: force))
            return false;
        building!.FinishConstruction();
        return true;
    }

    [Command("pet")]
    public static void AddPet(int x, int y, string type = "Cat", string? name = null) => Here.characters.Add(new Pet(x, y, "0", type) { Name = name ?? type });

    /// <summary>Adds a newborn to the first building that has room for its kind.</summary>
    [Command("newborn")]
    public static void AddAnimal(string type, string? name = null)
    {
        var data = DataLoader.FarmAnimals(Game1.content).GetValueOrDefault(type) ?? throw new ArgumentException($"The sandbox has no animal called {type}.");
        Farm farm = Game1.getFarm();
        long id = farm.getAllFarmAnimals().Select(animal => Math.Abs(animal.myID.Value)).DefaultIfEmpty().Max() + 1;
        AnimalHouse house = farm.buildings.Where(building => building.buildingType.Value!.Contains(data.House!)).Select(building => building.GetIndoors())
            .OfType<AnimalHouse>().FirstOrDefault(each => !each.isFull()) ?? throw new ArgumentException($"No building has room for a {type}.");
        house.adoptAnimal(new FarmAnimal(type, id, Farmer.HostId) { Name = name ?? $"{type} {house.animalsThatLiveHere.Count + 1}" });
    }

    /// <summary>Makes one animal, or each one here, grown up or this friendly.</summary>
    [Command("rear")]
    public static void Rear(string? name = null, bool grown = false, int? friendship = null)
    {
        List<FarmAnimal> herd = Game1.getFarm().getAllFarmAnimals();
        string? chosen = name is null ? null : Closest(name, herd.Select(animal => animal.Name)) ?? throw new ArgumentException($"No animal is called {name}.");
        foreach (FarmAnimal animal in herd.Where(animal => chosen is null ? animal.currentLocation == Here : animal.Name == chosen))
        {
            animal.friendshipTowardFarmer.Value = friendship ?? animal.friendshipTowardFarmer.Value;
            if (!grown || animal.isAdult())
                continue;
            var data = animal.GetAnimalData()!;
            (animal.age.Value, animal.daysSinceLastLay.Value) = (data.DaysToMature, 99);
            animal.currentProduce.Value = data.ProduceItemIds.FirstOrDefault()?.ItemId;
        }
    }

    /// <summary>Puts a villager on a tile, or at a location's usual arrival, until the next stop of their day.</summary>
    [Command("divert")]
    public static void Divert(string name, string location, int? x = null, int? y = null)
    {
        var (usualX, usualY) = (0, 0);
        Utility.getDefaultWarpLocation(location, ref usualX, ref usualY);
        // The schedules must first have noticed a clock that was set.
        Pace.Tick();
        Schedules.Divert(Game1.getCharacterFromName(name)!, Game1.RequireLocation(location), new Point(x ?? usualX, y ?? usualY));
    }

    /// <summary>Puts a help-wanted quest of a kind straight into the journal.</summary>
    [Command("errand")]
    public static void AddErrand(string kind) =>
        Game1.player.questLog.Add(HelpWanted.Draw(kind, Game1.random)?.Create(id: null) ?? throw new ArgumentException("Nobody has such an errand."));

    /// <summary>The same letters come first, then a name that starts with them, then one that holds them (Utility.fuzzyCompare).</summary>
    private static string? Closest(string wanted, IEnumerable<string> names)
    {
        static string Letters(string text) => Regex.Replace(text.ToLowerInvariant(), @"[ ()'.!?-]", "");
        string letters = Letters(wanted);
        return names.Where(name => Letters(name).Contains(letters))
            .OrderBy(name => name != wanted.Trim()).ThenBy(name => Letters(name) != letters).ThenBy(name => !Letters(name).StartsWith(letters)).FirstOrDefault();
    }
}

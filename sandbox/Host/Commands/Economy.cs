using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Buildings;
using StardewValley.Objects;

namespace Sandbox.Commands;

/// <summary>Arranges and reads chests, counters, kitchens and animals.</summary>
internal static class Economy
{
    /// <summary>Adds to the chest or fridge on a tile, making a chest if need be. Large counts take several slots.</summary>
    [Command("chest")]
    public static void StockChest(int x, int y, Dictionary<string, int>? items = null, string? location = null)
    {
        if (ChestAt(x, y, location) is null)
            Arranging.Put("Chest", x, y, location: location);
        foreach (var (item, count) in items ?? new())
            for (int left = count; left > 0; left -= 999)
                ChestAt(x, y, location)!.addItem(Arranging.Make(item, left));
    }

    [Command("chest_contents")]
    public static Dictionary<string, int> ChestContents(int x, int y, string? location = null) => Truth.Totals(ChestAt(x, y, location)!.Items);

    /// <summary>Has another player hold a chest open.</summary>
    [Command("occupy_chest")]
    public static void Occupy(int x, int y, string? location = null) => ChestAt(x, y, location)!.mutex.Owner = Farmer.HostId + 9;

    /// <summary>Puts an Action on a solid tile, such as "OpenShop Id down 900 1700".</summary>
    [Command("counter")]
    public static void Counter(string action, int x, int y, string? location = null) => Arranging.Where(location).setMapTile(x, y, 3, "Buildings", "", action);

    /// <summary>Gives the farmhouse a stove at (2, 4) and a fridge at (3, 4).</summary>
    [Command("kitchen")]
    public static void Kitchen() => Utility.getHomeOfFarmer(Game1.player).setMapForUpgradeLevel(1);

    [Command("learn")]
    public static void Learn(string recipe) =>
        (CraftingRecipe.cookingRecipes.ContainsKey(recipe) ? Game1.player.cookingRecipes : Game1.player.craftingRecipes).TryAdd(recipe, 0);

    /// <summary>Builds a Coop or Barn with grown animals, which have eaten and have their produce. Gives its location.</summary>
    [Command("animal_house")]
    public static string Raise(string type, int x, int y, string[] animals)
    {
        var building = new Building(type, new Vector2(x, y));
        Game1.getFarm().buildings.Add(building);
        var house = (AnimalHouse)building.GetIndoors()!;
        foreach (string species in animals)
        {
            int number = Herd().Count() + 1;
            var animal = new FarmAnimal(species, number, Farmer.HostId) { Name = $"{species.Split(' ')[^1]} {number}" };
            house.adoptAnimal(animal);
            (animal.age.Value, animal.fullness.Value, animal.daysSinceLastLay.Value) = (20, 255, 9);
            animal.dayUpdate(house);
        }
        return house.NameOrUniqueName;
    }

    [Command("animals")]
    public static IEnumerable<object> Animals() => Herd().Select(animal => new
    {
        id = animal.myID.Value, name = animal.Name, location = animal.currentLocation.NameOrUniqueName, x = animal.TilePoint.X, y = animal.TilePoint.Y,
        petted = animal.wasPet.Value, produce = animal.currentProduce.Value, happiness = animal.happiness.Value, by_tool = animal.GetAnimalData()?.HarvestTool is not null,
    });

    /// <summary>Stands an animal on a tile, where it stays for the rest of the day.</summary>
    [Command("tether")]
    public static void Tether(long id, int x, int y, string? location = null)
    {
        FarmAnimal animal = Herd().First(animal => animal.myID.Value == id);
        animal.MoveTo(Arranging.Where(location), new Point(x, y));
        animal.pauseTimer = 1_000_000;
    }

    private static IEnumerable<FarmAnimal> Herd() => Game1.AllLocations().SelectMany(location => location.animals.Values).OrderBy(animal => animal.myID.Value);

    private static Chest? ChestAt(int x, int y, string? location) =>
        Arranging.Where(location) is var here && here.GetFridgePosition() == new Point(x, y) ? here.Fridge : here.objects.GetValueOrDefault(new Vector2(x, y)) as Chest;
}

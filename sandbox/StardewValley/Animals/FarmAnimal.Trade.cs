using StardewValley.GameData.FarmAnimals;
using StardewValley.TokenizableStrings;

namespace StardewValley;

/// <summary>An animal as something that is bought, hatched and sold.</summary>
public partial class FarmAnimal
{
    public readonly NetInt health = new(3);
    public readonly NetLong ownerID = new();

    public string displayType => TokenParser.ParseText(Data.DisplayName ?? type.Value!);

    public int getSellPrice() => (int)(Data.SellPrice * (friendshipTowardFarmer.Value / 1000.0 + 0.3));

    public bool CanLiveIn(Building building) =>
        building.GetIndoors() is AnimalHouse && !building.isUnderConstruction() && building.GetData().ValidOccupantTypes.Contains(Data.House ?? "");

    public static FarmAnimalData? GetAnimalDataFromEgg(Item eggItem, GameLocation location) => TypeFromEgg(eggItem, location) is { } type ? Game1.farmAnimalData[type] : null;

    /// <summary>What would hatch from an egg, among the animals that can live in a location.</summary>
    internal static string? TypeFromEgg(Item egg, GameLocation location) => Game1.farmAnimalData.FirstOrDefault(entry =>
        entry.Value.EggItemIds?.Contains(egg.ItemId) == true && location.ParentBuilding?.GetData().ValidOccupantTypes.Contains(entry.Value.House ?? "") != false).Key;

    internal static FarmAnimal Newborn(string type) =>
        new(type, Game1.random.NextInt64(), Game1.player.UniqueMultiplayerID) { Name = Dialogue.randomName(), fullness = { Value = Fed } };
}

public partial class Game1
{
    public static IDictionary<string, FarmAnimalData> farmAnimalData = null!;
}

public partial class Utility
{
    public static bool areThereAnyOtherAnimalsWithThisName(string name) =>
        Game1.AllLocations().Any(location => location.animals.Values.Any(animal => animal.displayName == name));

    /// <summary>Each offer is an object named for the animal's type. It sells for twice the data's price.</summary>
    public static List<Object> getPurchaseAnimalStock(GameLocation location) => Game1.farmAnimalData
        .Where(entry => entry.Value.PurchasePrice >= 0 && Conditions.Hold(entry.Value.UnlockCondition))
        .Select(entry => new Object("100", 1, false, entry.Value.PurchasePrice)
        {
            Name = entry.Key,
            Type = entry.Value.RequiredBuilding is { } needed && !HasBuildingOrUpgrade(location, needed) ? $"Requires a {needed}." : null!,
        })
        .ToList();

    private static bool HasBuildingOrUpgrade(GameLocation location, string type) =>
        location.isBuildingConstructed(type) || Game1.buildingData.Any(entry => entry.Value.BuildingToUpgrade == type && HasBuildingOrUpgrade(location, entry.Key));
}

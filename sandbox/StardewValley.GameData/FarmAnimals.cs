namespace StardewValley.GameData.FarmAnimals;

public enum FarmAnimalHarvestType { DropOvernight, HarvestWithTool, DigUp }

public partial class FarmAnimalData
{
    public string? DisplayName, ShopDisplayName, ShopMissingBuildingDescription, House, RequiredBuilding, UnlockCondition, HarvestTool;
    public int PurchasePrice = -1, SellPrice, DaysToMature = 1, DaysToProduce = 1, IncubationTime = -1, DeluxeProduceMinimumFriendship = 200;
    public float DeluxeProduceCareDivisor = 1200;
    public FarmAnimalHarvestType HarvestType;
    public List<FarmAnimalProduce> ProduceItemIds = new(), DeluxeProduceItemIds = new();
    public List<string>? EggItemIds;
    public List<AlternatePurchaseAnimals>? AlternatePurchaseTypes;
}

public partial class FarmAnimalProduce
{
    public string ItemId { get; set; } = "";
}

public partial class AlternatePurchaseAnimals
{
    public string? Condition;
    public List<string> AnimalIds = new();
}

namespace StardewValley.GameData
{
    public partial class GenericSpawnItemData
    {
        public bool IsRecipe { get; set; }
        public int MinStack { get; set; } = -1;
    }

    public partial class GenericSpawnItemDataWithCondition
    {
        public string? Condition { get; set; }
    }
}

namespace StardewValley.GameData.Shops
{
    public enum LimitedStockMode { Global, Player, None }

    public partial class ShopData
    {
        public int Currency;
        public List<ShopItemData> Items = new();
        public List<ShopOwnerData> Owners = new();
        public List<string>? SalableItemTags;
    }

    public partial class ShopItemData : GenericSpawnItemDataWithCondition
    {
        public int Price { get; set; } = -1;
        public int AvailableStock { get; set; } = -1;
        public string? TradeItemId { get; set; }
        public int TradeItemAmount { get; set; } = 1;
    }

    public partial class ShopOwnerData
    {
        public string? Condition, ClosedMessage;

        public string Name { get; set; } = "";
    }
}

namespace StardewValley.GameData.Machines
{
    [Flags]
    public enum MachineOutputTrigger { None = 0, ItemPlacedInMachine = 1, OutputCollected = 2, MachinePutDown = 4, DayUpdate = 8 }

    public partial class MachineData
    {
        public bool AllowLoadWhenFull, IsIncubator;
        public List<MachineOutputRule>? OutputRules;
        public List<MachineItemAdditionalConsumedItems>? AdditionalConsumedItems;
    }

    public partial class MachineOutputRule
    {
        public int MinutesUntilReady = -1, DaysUntilReady = -1;
        public List<MachineOutputTriggerRule> Triggers = new();
        public List<MachineItemOutput> OutputItem = new();
    }

    public partial class MachineOutputTriggerRule
    {
        public MachineOutputTrigger Trigger { get; set; } = MachineOutputTrigger.ItemPlacedInMachine;
        public string? RequiredItemId { get; set; }
        public List<string>? RequiredTags { get; set; }
        public int RequiredCount { get; set; } = 1;
    }

    public partial class MachineItemOutput : GenericSpawnItemDataWithCondition { }

    public partial class MachineItemAdditionalConsumedItems
    {
        public string ItemId = "";
        public int RequiredCount = 1;
    }
}

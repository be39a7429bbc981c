namespace StardewValley.GameData
{
    public partial class GenericSpawnItemData
    {
        public string? Id { get; set; }
        public string ItemId { get; set; } = "";
    }

    public partial class GenericSpawnItemDataWithCondition : GenericSpawnItemData { }
}

namespace StardewValley.GameData.Objects
{
    public partial class ObjectData
    {
        public string Name = "", DisplayName = "", Description = "", Type = "Basic";
        public int Category, Price, Edibility = -300;
        public bool IsDrink, CanBeGivenAsGift = true, CanBeTrashed = true;
        public List<string>? ContextTags;
    }
}

namespace StardewValley.GameData.BigCraftables
{
    public partial class BigCraftableData
    {
        public string Name = "", DisplayName = "", Description = "";
        public int Price, Fragility;
        public bool CanBePlacedIndoors = true, CanBePlacedOutdoors = true;
        public List<string>? ContextTags;
    }
}

namespace StardewValley.GameData.Tools
{
    public partial class ToolData
    {
        public string ClassName = "", Name = "", DisplayName = "", Description = "";
        public int UpgradeLevel, SalePrice = -1, AttachmentSlots = -1;
        public string? ConventionalUpgradeFrom;
    }
}

namespace StardewValley.GameData.Weapons
{
    public partial class WeaponData
    {
        public string Name = "", DisplayName = "", Description = "";
        public int MinDamage, MaxDamage, Speed, Type, AreaOfEffect;
        public float Knockback = 1, CritChance = 0.02f, CritMultiplier = 3;
    }
}

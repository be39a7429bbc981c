using Mode = StardewValley.GameData.QuantityModifier.QuantityModifierMode;

namespace StardewValley.GameData
{
    public partial class GenericSpawnItemData
    {
        public List<string>? RandomItemId { get; set; }
        public int? MaxItems { get; set; }
        public int MaxStack { get; set; } = -1;
        public int Quality { get; set; } = -1;
        public string? ObjectInternalName { get; set; }
        public string? PerItemCondition { get; set; }
    }

    public partial class QuantityModifier
    {
        public string? Condition;
        public ModificationType Modification;
        public float Amount;
        public List<float>? RandomAmount;

        public enum ModificationType { Add, Subtract, Multiply, Divide, Set }

        public enum QuantityModifierMode { Stack, Minimum, Maximum }

        public static float Apply(float value, ModificationType modification, float amount) => modification switch
        {
            ModificationType.Add => value + amount,
            ModificationType.Subtract => value - amount,
            ModificationType.Multiply => value * amount,
            ModificationType.Divide => value / amount,
            _ => amount,
        };
    }
}

namespace StardewValley.GameData.Objects
{
    public partial class ObjectData
    {
        public bool ExcludeFromRandomSale;
    }
}

namespace StardewValley.GameData.Shops
{
    public enum ShopOwnerType { NamedNpc, Any, AnyOrNone, None }

    public partial class ShopData
    {
        public List<QuantityModifier>? PriceModifiers;
        public Mode PriceModifierMode;
    }

    public partial class ShopItemData
    {
        public bool AvoidRepeat { get; set; }
        public bool UseObjectDataPrice { get; set; }
        public bool IgnoreShopPriceModifiers { get; set; }
        public List<QuantityModifier>? PriceModifiers { get; set; }
        public Mode PriceModifierMode { get; set; }
        public List<QuantityModifier>? AvailableStockModifiers { get; set; }
        public Mode AvailableStockModifierMode { get; set; }
    }

    public partial class ShopOwnerData
    {
        public ShopOwnerType Type => Enum.TryParse(Name, ignoreCase: true, out ShopOwnerType type) ? type : ShopOwnerType.NamedNpc;

        public bool IsValid(string npcName) => Type is ShopOwnerType.Any or ShopOwnerType.AnyOrNone || (Type == ShopOwnerType.NamedNpc && Name == npcName);
    }
}

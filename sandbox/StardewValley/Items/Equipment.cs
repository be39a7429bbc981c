namespace StardewValley.Objects
{
    /// <summary>Listed among the objects, but no Object: it is never the ActiveObject.</summary>
    public partial class Ring : Item
    {
        public readonly NetInt price = new();

        public Ring(string itemId)
        {
            var data = DataLoader.Objects(Game1.content).GetValueOrDefault(ItemId = itemId);
            (Name, Category, price.Value) = (data?.Name ?? "Error Item", -96, data?.Price ?? 0);
        }

        public override string TypeDefinitionId => "(O)";
        public override string DisplayName => TranslatedName;

        internal int Magnetism => ItemId switch { "518" => 64, "519" or "527" or "888" => 128, _ => 0 };
        internal int Defence => ItemId switch { "530" => 1, "810" => 5, _ => 0 };

        public override string getDescription() => ItemRegistry.GetDataOrErrorItem(QualifiedItemId).Description;
        public override int maximumStackSize() => 1;
        public override bool isPlaceable() => false;
        public override int salePrice(bool ignoreProfitMargins = false) => price.Value;
    }

    /// <summary>Its row in the Boots table is name/description/price/defence/immunity.</summary>
    public partial class Boots : Item
    {
        public readonly NetInt defenseBonus = new(), immunityBonus = new();

        public Boots(string itemId)
        {
            string[] facts = Tables.Get<string>("Boots").GetValueOrDefault(ItemId = itemId, "Error Item//0/0/0").Split('/');
            (Name, Category) = (facts[0], -97);
            (defenseBonus.Value, immunityBonus.Value) = (int.Parse(facts[3]), int.Parse(facts[4]));
        }

        public override string TypeDefinitionId => "(B)";
        public override string DisplayName => TranslatedName;

        public override string getDescription() => ItemRegistry.GetDataOrErrorItem(QualifiedItemId).Description;
        public override int maximumStackSize() => 1;
        public override bool isPlaceable() => false;
        public override int salePrice(bool ignoreProfitMargins = false) => (defenseBonus.Value + immunityBonus.Value) * 100;
    }
}

namespace StardewValley
{
    /// <summary>What is worn takes effect through Equip. Writing to a slot changes only the slot.</summary>
    public partial class Farmer
    {
        public readonly NetRef<Boots?> boots = new();
        public readonly NetRef<Ring?> leftRing = new(), rightRing = new();

        internal int WornDefence { get; private set; }
        internal int WornMagnetism { get; private set; }

        public bool isWearingRing(string itemId) => leftRing.Value?.ItemId == itemId || rightRing.Value?.ItemId == itemId;

        /// <summary>Gives back what was worn. It neither takes from the bag nor adds to it.</summary>
        public TItem? Equip<TItem>(TItem? newItem, NetRef<TItem?> slot) where TItem : Item
        {
            TItem? worn = slot.Value;
            slot.Value = newItem;
            ApplyEquipment();
            return worn;
        }

        [Setup]
        internal static void RegisterEquipment() => Hooks.SaveLoaded += _ => Game1.player.ApplyEquipment();

        private void ApplyEquipment()
        {
            Ring[] rings = new[] { leftRing.Value, rightRing.Value }.OfType<Ring>().ToArray();
            WornDefence = rings.Sum(ring => ring.Defence) + (boots.Value?.defenseBonus.Value ?? 0);
            WornMagnetism = rings.Sum(ring => ring.Magnetism);
        }
    }
}

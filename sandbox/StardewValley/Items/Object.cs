namespace StardewValley;

/// <summary>An object as an item: what it is and what it is worth.</summary>
public partial class Object : Item
{
    public readonly NetBool showNextIndex = new(), isOn = new(true);
    public readonly NetBool bigCraftable = new(), readyForHarvest = new(), isSpawnedObject = new(), questItem = new();
    public readonly NetInt price = new(), edibility = new(-300);
    public readonly NetIntDelta minutesUntilReady = new();
    public readonly NetRef<Object?> heldObject = new();
    public readonly NetVector2 tileLocation = new();
    public readonly NetLong owner = new();

    public Object() { }

    public Object(string itemId, int initialStack, bool isRecipe = false, int price = -1, int quality = 0)
    {
        ItemId = itemId.Replace("(O)", "");
        (Stack, IsRecipe, Quality, Name) = (initialStack, isRecipe, quality, "Error Item");
        ParentSheetIndex = int.TryParse(ItemId, out int index) ? index : 0;
        if (Game1.objectData.TryGetValue(ItemId, out var data))
            (Name, Type, Category, Price, Edibility) = (data.Name, data.Type, data.Category, price < 0 ? data.Price : price, data.Edibility);
        MinutesUntilReady = IsBreakableStone() ? Stones.Health(ItemId) : 0;
    }

    /// <summary>A big craftable.</summary>
    public Object(Vector2 tileLocation, string itemId, bool isRecipe = false)
    {
        (ItemId, TileLocation, IsRecipe, Name) = (itemId.Replace("(BC)", ""), tileLocation, isRecipe, "Error Item");
        (bigCraftable.Value, Type, Category) = (true, "Crafting", -9);
        ParentSheetIndex = int.TryParse(ItemId, out int index) ? index : 0;
        if (Game1.bigCraftableData.TryGetValue(ItemId, out var data))
            (Name, Price, Fragility) = (data.Name, data.Price, data.Fragility);
    }

    public override string TypeDefinitionId => bigCraftable.Value ? "(BC)" : "(O)";
    public override string DisplayName => Flavours.DisplayName(this) ?? TranslatedName;
    public string name { get => Name; set => Name = value; }
    public string? Type { get; set; }
    public int Price { get => price.Value; set => price.Value = value; }
    public int Edibility { get => edibility.Value; set => edibility.Value = value; }
    public int Fragility { get; set; }
    public bool IsOn { get => isOn.Value; set => isOn.Value = value; }
    public bool destroyOvernight { get; set; }
    public bool CanBeGrabbed { get; set; } = true;
    public bool IsSpawnedObject { get => isSpawnedObject.Value; set => isSpawnedObject.Value = value; }
    public int MinutesUntilReady { get => minutesUntilReady.Value; set => minutesUntilReady.Value = value; }
    public Vector2 TileLocation { get => tileLocation.Value; set => tileLocation.Value = value; }
    public GameLocation Location { get; set; } = null!;

    internal override IEnumerable<string> DataTags =>
        (bigCraftable.Value
            ? (Game1.bigCraftableData.TryGetValue(ItemId, out var big) ? big.ContextTags : null)
            : (Game1.objectData.TryGetValue(ItemId, out var small) ? small.ContextTags : null)) ?? base.DataTags;

    public override string getCategoryName() => Type == "Arch" ? "Artifact" : base.getCategoryName();

    public static string GetCategoryDisplayName(int category) => category switch
    {
        -2 or -12 => "Mineral", -4 => "Fish", -5 or -6 or -14 or -18 => "Animal Product", -7 or -25 => "Cooking", -8 => "Crafting",
        -15 or -16 => "Resource", -19 => "Fertilizer", -20 => "Trash", -21 => "Bait", -22 => "Fishing Tackle", -24 => "Decor",
        -26 or -27 => "Artisan Goods", -28 => "Monster Loot", -74 => "Seed", -75 => "Vegetable", -79 => "Fruit", -80 => "Flower",
        -81 => "Forage", -99 => "Tool", _ => "",
    };

    public bool IsWeeds() => Category == -999 && Name.Contains("weeds", StringComparison.OrdinalIgnoreCase);
    public bool IsTwig() => Category == -999 && Name == "Twig";
    public bool IsBreakableStone() => Category == -999 && Name == "Stone";
    public virtual bool isForage() => Category is -79 or -81 or -80 or -75 or -23 || HasContextTag("forage_item");
    public virtual bool IsTapper() => HasContextTag("tapper_item");
    public virtual bool IsScarecrow() => HasContextTag("crow_scare") || Name.Contains("arecrow");
    public virtual bool IsFenceItem() => QualifiedItemId is "(O)322" or "(O)323" or "(O)324" or "(O)325" or "(O)298";
    public virtual bool IsFloorPathItem() => !bigCraftable.Value && Flooring.Kinds.ContainsKey(ItemId);
    public virtual bool IsFruitTreeSapling() => !bigCraftable.Value && Game1.fruitTreeData.ContainsKey(ItemId);
    public virtual bool IsWildTreeSapling() => Tree.GrownFrom(QualifiedItemId) is not null;
    public virtual bool isSapling() => IsFruitTreeSapling() || IsWildTreeSapling();
    public override string getDescription() => ItemRegistry.GetDataOrErrorItem(QualifiedItemId).Description;
    public override int maximumStackSize() => Category == -22 ? 1 : 999;
    public override bool canBeShipped() => !bigCraftable.Value && Type is not (null or "Quest") && canBeTrashed() && this is not Furniture;
    public override bool canBeGivenAsGift() => !bigCraftable.Value && Game1.objectData.TryGetValue(ItemId, out var data) && data.CanBeGivenAsGift;
    public override int staminaRecoveredOnConsumption() => (int)Math.Ceiling(Edibility * 2.5) + Quality * Edibility;
    public override int healthRecoveredOnConsumption() => Edibility < 0 ? 0 : (int)(staminaRecoveredOnConsumption() * 0.45f);

    /// <summary>A crop is safe when its distance from the scarecrow is less than this.</summary>
    public virtual int GetRadiusForScarecrow()
    {
        const string prefix = "crow_scare_radius_";
        string? tag = GetContextTags().FirstOrDefault(tag => tag.StartsWith(prefix, StringComparison.Ordinal));
        return int.TryParse(tag?[prefix.Length..], out int radius) ? radius : Name.StartsWith("Deluxe") ? 17 : 9;
    }

    public override int sellToStorePrice(long specificPlayerID = -1)
    {
        var professions = Game1.player.professions;
        float bonus = Category switch
        {
            -75 or -79 or -80 when professions.Contains(1) => 1.1f,
            -5 or -6 or -18 when professions.Contains(0) => 1.2f,
            -26 when professions.Contains(4) => 1.4f,
            -4 when professions.Contains(6) => 1.25f,
            _ => 1,
        };
        return (int)((int)(Price * (1 + Quality * 0.25f)) * bonus);
    }
}

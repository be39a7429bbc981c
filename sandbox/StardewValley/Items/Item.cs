namespace StardewValley;

public partial interface ISalable
{
    string DisplayName { get; }
    string Name { get; }
    string QualifiedItemId { get; }
    string TypeDefinitionId { get; }
    int Stack { get; set; }
    int Quality { get; set; }
    bool IsRecipe { get; set; }

    bool canStackWith(ISalable other);
    string getDescription();
    int maximumStackSize();
    int salePrice(bool ignoreProfitMargins = false);
    int sellToStorePrice(long specificPlayerID = -1);
}

public abstract partial class Item : ISalable
{
    public readonly NetInt stack = new(1), quality = new();
    public bool specialItem;

    private string localId = "";
    private string? qualifiedId;

    public string ItemId { get => localId; set => (localId, qualifiedId) = (value, null); }
    public abstract string TypeDefinitionId { get; }
    public string QualifiedItemId => qualifiedId is { } known && known.StartsWith(TypeDefinitionId, StringComparison.Ordinal) ? known : qualifiedId = TypeDefinitionId + ItemId;
    public virtual string Name { get; set; } = "";
    public abstract string DisplayName { get; }
    public int Category { get; set; }
    public int ParentSheetIndex { get; set; }
    public bool IsRecipe { get; set; }
    public bool HasBeenInInventory { get; set; }
    public int SpecialVariable { get; set; }
    public int Stack { get => stack.Value; set => stack.Value = value; }
    public int Quality { get => quality.Value; set => quality.Value = value; }
    public ModDataDictionary modData { get; } = new();

    /// <summary>The data's display name. Something built without data, as a mod's item can be, shows its own name.</summary>
    internal string TranslatedName => ItemRegistry.GetData(QualifiedItemId)?.DisplayName ?? Name;

    internal virtual IEnumerable<string> DataTags => Array.Empty<string>();

    public abstract string getDescription();
    public abstract int maximumStackSize();
    public abstract bool isPlaceable();
    public virtual string getCategoryName() => Object.GetCategoryDisplayName(Category);
    public virtual bool canBeShipped() => false;
    public virtual bool canBeGivenAsGift() => false;
    public virtual bool canBeDropped() => true;
    public virtual bool canBeTrashed() => !specialItem && this is not Tool or MeleeWeapon { IsBlade: true } or FishingRod;
    public virtual bool canBePlacedHere(GameLocation l, Vector2 tile, CollisionMask collisionMask = CollisionMask.All, bool showError = false) => false;
    public virtual int salePrice(bool ignoreProfitMargins = false) => -1;
    public virtual int sellToStorePrice(long specificPlayerID = -1) => salePrice() / 2;
    public virtual int staminaRecoveredOnConsumption() => 0;
    public virtual int healthRecoveredOnConsumption() => 0;
    public virtual void actionWhenStopBeingHeld(Farmer who) { }
    public int getRemainingStackSpace() => maximumStackSize() - Stack;
    public bool HasContextTag(string tag) => GetContextTags().Contains(tag);

    public HashSet<string> GetContextTags() =>
        new(DataTags.Concat(CategoryTags.Of(this)), StringComparer.OrdinalIgnoreCase) { $"id_{TypeDefinitionId.Trim('(', ')')}_{ItemId}".ToLowerInvariant(), $"item_{Name.Replace(' ', '_')}".ToLowerInvariant() };

    public virtual bool canStackWith(ISalable other) =>
        other is Item item && item.GetType() == GetType() && maximumStackSize() > 1 && item.QualifiedItemId == QualifiedItemId && item.Quality == Quality && item.Name == Name;

    /// <summary>Gives the number that did not fit, and leaves the other stack as it was.</summary>
    public virtual int addToStack(Item otherStack)
    {
        int moved = Math.Min(otherStack.Stack, getRemainingStackSpace());
        Stack += moved;
        return otherStack.Stack - moved;
    }

    public virtual void resetState() { }

    public Item getOne()
    {
        Item one = CreateBlank();
        (one.Name, one.IsRecipe, one.Quality, one.HasBeenInInventory) = (Name, IsRecipe, Quality, HasBeenInInventory);
        one.CopyFrom(this);
        foreach (var (key, value) in modData.Pairs)
            one.modData[key] = value;
        return one;
    }

    internal virtual Item CreateBlank() => ItemRegistry.Create(QualifiedItemId);
    internal virtual void CopyFrom(Item source) { }
}

using StardewValley.ItemTypeDefinitions;
using StardewValley.TokenizableStrings;

namespace StardewValley.ItemTypeDefinitions
{
    public partial interface IItemDataDefinition
    {
        string Identifier { get; }

        IEnumerable<string> GetAllIds();
        ParsedItemData? GetData(string itemId);
        Item CreateItem(ParsedItemData data);
    }

    public partial class ParsedItemData
    {
        public readonly IItemDataDefinition ItemType;
        public readonly string ItemId, QualifiedItemId, InternalName, DisplayName, Description;
        public readonly string? ObjectType;
        public readonly int Category;
        public readonly bool IsErrorItem;
        public readonly object? RawData;

        public ParsedItemData(
            IItemDataDefinition itemType, string itemId, int spriteIndex, string? textureName, string internalName, string displayName, string description,
            int category, string? objectType, object? rawData, bool isErrorItem = false, bool excludeFromRandomSale = false)
        {
            (ItemType, ItemId, QualifiedItemId, InternalName) = (itemType, itemId, itemType.Identifier + itemId, internalName);
            (DisplayName, Description, Category, ObjectType, RawData, IsErrorItem) = (displayName, description, category, objectType, rawData, isErrorItem);
        }
    }
}

namespace Sandbox
{
    /// <summary>One kind of item, read live from its table.</summary>
    internal sealed record ItemType<T>(
        string Identifier, string Table, Func<T, (string Name, string Shown, string Description, int Category, string? Type)> Describe, Func<string, T, StardewValley.Item> Create)
        : IItemDataDefinition
    {
        private readonly Dictionary<string, ParsedItemData> parsed = new();
        private (int, StardewValley.LocalizedContentManager.LanguageCode) parsedFor;

        public IEnumerable<string> GetAllIds() => Tables.Get<T>(Table).Keys;
        public StardewValley.Item CreateItem(ParsedItemData data) => Create(data.ItemId, (T)data.RawData!);

        /// <summary>Cached, as in ItemMetadata.GetParsedData.</summary>
        public ParsedItemData? GetData(string itemId)
        {
            var edition = (Tables.Edition, StardewValley.LocalizedContentManager.CurrentLanguageCode);
            if (parsedFor != edition)
                parsed.Clear();
            parsedFor = edition;
            return parsed.TryGetValue(itemId, out var known) ? known : Parse(itemId) is { } data ? parsed[itemId] = data : null;
        }

        private ParsedItemData? Parse(string itemId)
        {
            if (!Tables.Get<T>(Table).TryGetValue(itemId, out var data))
                return null;
            var (name, shown, description, category, type) = Describe(data);
            return new ParsedItemData(this, itemId, 0, null, name, TokenParser.ParseText(shown), description, category, type, data);
        }
    }
}

namespace StardewValley
{
    public static partial class ItemRegistry
    {
        public static readonly List<IItemDataDefinition> ItemTypes = new()
        {
            new ItemType<GameData.Objects.ObjectData>("(O)", "Objects", data => (data.Name, data.DisplayName, data.Description, data.Category, data.Type), (id, data) => data.Type == "Ring" ? new Ring(id) : new Object(id, 1)),
            new ItemType<GameData.BigCraftables.BigCraftableData>("(BC)", "BigCraftables", data => (data.Name, data.DisplayName, data.Description, -9, "Crafting"), (id, _) => new Object(Vector2.Zero, id)),
            new ItemType<GameData.Tools.ToolData>("(T)", "Tools", data => (data.Name, data.DisplayName, data.Description, -99, null), Tool.FromData),
            new ItemType<GameData.Weapons.WeaponData>("(W)", "Weapons", data => (data.Name, data.DisplayName, data.Description, -98, null), (id, _) => id is "32" or "33" or "34" ? new Slingshot(id) : new MeleeWeapon(id)),
            new ItemType<string>("(B)", "Boots", row => (row.Split('/')[0], row.Split('/')[0], "", -97, null), (id, _) => new Boots(id)),
            new ItemType<string>("(F)", "Furniture", row => (row.Split('/')[0], row.Split('/')[0], "", -24, null), (id, _) => Furniture.GetFurnitureInstance(id)),
        };

        public static bool Exists(string itemId) => GetData(itemId) is not null;
        public static bool IsQualifiedItemId(string itemId) => itemId.StartsWith('(') && itemId.Contains(')');
        public static string? QualifyItemId(string itemId) => IsQualifiedItemId(itemId) ? itemId : GetData(itemId)?.QualifiedItemId;

        public static ParsedItemData GetDataOrErrorItem(string itemId) =>
            GetData(itemId) ?? new ParsedItemData(ItemTypes[0], itemId, 0, null, "Error Item", $"Error Item ({itemId})", "???", 0, null, null, isErrorItem: true);

        public static ParsedItemData? GetData(string? itemId)
        {
            if (itemId is null)
                return null;
            foreach (IItemDataDefinition type in ItemTypes)
                if (type.GetData(itemId.StartsWith(type.Identifier, StringComparison.Ordinal) ? itemId[type.Identifier.Length..] : itemId) is { } data)
                    return data;
            return null;
        }

        /// <summary>An unknown id gives an Error Item, not an exception.</summary>
        public static Item Create(string itemId, int amount = 1, int quality = 0, bool allowNull = false)
        {
            ParsedItemData? data = GetData(itemId);
            if (data is null && allowNull)
                return null!;
            Item item = data is null
                ? new Object(itemId, 1)
                : Hooks.CreateItem.Select(create => create(data.QualifiedItemId)).FirstOrDefault(made => made is not null) ?? data.ItemType.CreateItem(data);
            (item.Stack, item.Quality) = (Math.Clamp(amount, 1, Math.Max(1, item.maximumStackSize())), quality);
            return item;
        }
    }
}

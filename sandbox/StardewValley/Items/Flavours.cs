using StardewValley;
using StardewValley.Objects;
using static StardewValley.Object.PreserveType;
using Object = StardewValley.Object;

namespace StardewValley
{
    /// <summary>All wines share one id, as do jellies and the rest. Only the name, the price and these fields tell them apart.</summary>
    public partial class Object
    {
        public readonly NetNullableEnum<PreserveType> preserve = new();
        public readonly NetString preservedParentSheetIndex = new();

        public enum PreserveType { Wine, Jelly, Pickle, Juice, Roe, AgedRoe, Honey, Bait, DriedFruit, DriedMushroom, SmokedFish }

        /// <summary>Null for wild honey, whose field holds "-1".</summary>
        public string? GetPreservedItemId() => preservedParentSheetIndex.Value is "-1" && preserve.Value == Honey ? null : preservedParentSheetIndex.Value;

        internal override void CopyFrom(Item source)
        {
            if (source is not Object other)
                return;
            (Price, Edibility) = (other.Price, other.Edibility);
            (preserve.Value, preservedParentSheetIndex.Value) = (other.preserve.Value, other.preservedParentSheetIndex.Value);
        }
    }
}

namespace StardewValley.Objects
{
    /// <summary>Stacks only with its own class and colour.</summary>
    public partial class ColoredObject : Object
    {
        public readonly NetColor color = new();

        public ColoredObject(string itemId, int stack, Color color) : base(itemId, stack) => this.color.Value = color;

        public override bool canStackWith(ISalable other) => other is ColoredObject dyed && dyed.color.Value.Equals(color.Value) && base.canStackWith(other);

        internal override Item CreateBlank() => new ColoredObject(ItemId, 1, color.Value);
    }
}

namespace Sandbox
{
    /// <summary>The names and figures of flavoured goods (ObjectDataDefinition.CreateFlavoredItem).</summary>
    internal static class Flavours
    {
        /// <param name="Nourishment">Multiplies the edibility of an edible ingredient. Zero keeps the good's own.</param>
        private sealed record Good(string Id, string Name, Func<int, int> Price, double Nourishment = 0);

        private static readonly Dictionary<Object.PreserveType, Good> Goods = new()
        {
            [Wine] = new("348", "{0} Wine", price => price * 3, 1.75),
            [Jelly] = new("344", "{0} Jelly", price => price * 2 + 50, 2),
            [Pickle] = new("342", "Pickled {0}", price => price * 2 + 50, 1.75),
            [Juice] = new("350", "{0} Juice", price => (int)(price * 2.25), 2),
            [Roe] = new("812", "{0} Roe", price => 30 + price / 2),
            [AgedRoe] = new("447", "Aged {0} Roe", price => (30 + price / 2) * 2),
            [Honey] = new("340", "{0} Honey", price => 100 + price * 2),
            [Bait] = new("SpecificBait", "{0} Bait", price => Math.Max(1, price / 10)),
            [DriedFruit] = new("DriedFruit", "Dried {0}", price => (int)(price * 7.5) + 25, 3),
            [DriedMushroom] = new("DriedMushrooms", "Dried {0}", price => (int)(price * 7.5) + 25, 3),
            [SmokedFish] = new("SmokedFish", "Smoked {0}", price => price * 2, 1.5),
        };

        public static Object.PreserveType? KindOf(string itemId) => Goods.Where(good => good.Value.Id == itemId).Select(good => (Object.PreserveType?)good.Key).FirstOrDefault();

        /// <summary>Only honey can do without an ingredient. Aged roe takes its fish, or that fish's roe.</summary>
        public static Object Make(Object.PreserveType kind, Object? ingredient)
        {
            Good good = Goods[kind];
            if (kind == AgedRoe && ingredient?.GetPreservedItemId() is { } fish)
                ingredient = new Object(fish, 1);
            Object made = kind == Honey ? new Object(good.Id, 1) : new ColoredObject(good.Id, 1, Color.White);
            (made.preserve.Value, made.preservedParentSheetIndex.Value) = (kind, ingredient?.ItemId ?? "-1");
            made.Name = Phrase(kind, good.Name, ingredient?.Name ?? "Wild");
            made.Price = good.Price(ingredient?.Price ?? 0);
            if (good.Nourishment > 0 && ingredient?.Edibility > 0)
                made.Edibility = (int)(ingredient.Edibility * good.Nourishment);
            if (kind is DriedFruit or DriedMushroom or SmokedFish)
                made.Quality = ingredient?.Quality ?? 0;
            return made;
        }

        /// <summary>The name in the player's language, or null for an item with no flavour.</summary>
        public static string? DisplayName(Object item)
        {
            if (item.preserve.Value is not { } kind || item.preservedParentSheetIndex.Value is null)
                return null;
            string key = $"Strings\\Flavours:{kind}", translated = Game1.content.LoadString(key);
            string ingredient = item.GetPreservedItemId() is { } id ? ItemRegistry.GetDataOrErrorItem(id).DisplayName : "Wild";
            return translated == key ? Phrase(kind, Goods[kind].Name, ingredient) : string.Format(translated, ingredient);
        }

        private static string Phrase(Object.PreserveType kind, string pattern, string ingredient) =>
            string.Format(pattern, kind is DriedFruit or DriedMushroom ? Plural(ingredient) : ingredient);

        private static string Plural(string name) => name.EndsWith('s') ? name : name.EndsWith('y') ? name[..^1] + "ies" : name.EndsWith("ch") ? name + "es" : name + "s";
    }
}

using StardewValley.GameData.Shops;

namespace Sandbox
{
    using StardewValley;

    /// <summary>The few game state queries and context tags that the sandbox's shops and machines use.</summary>
    internal static class Conditions
    {
        private static readonly Dictionary<string, int> Categories = new()
        {
            ["gem"] = -2, ["fish"] = -4, ["egg"] = -5, ["milk"] = -6, ["cooking"] = -7, ["metal_resources"] = -15, ["building_resources"] = -16,
            ["sell_at_pierres"] = -17, ["sell_at_pierres_and_marnies"] = -18, ["fertilizer"] = -19, ["bait"] = -21, ["sell_at_fish_shop"] = -23,
            ["artisan_goods"] = -26, ["seeds"] = -74, ["vegetable"] = -75, ["fruits"] = -79, ["flowers"] = -80, ["greens"] = -81,
        };

        public static bool Hold(string? conditions) => conditions is null || conditions.Split(", ").All(query => Holds(query.Split(' ')));

        public static IEnumerable<string> DerivedTags(Item item)
        {
            foreach (string name in Categories.Keys.Where(name => Categories[name] == item.Category))
                yield return $"category_{name}";
            if (item is Object { TakesInput: true })
                yield return "machine_input";
        }

        private static bool Holds(string[] query) => query[0] switch
        {
            "SEASON" => query.Contains(Utility.getSeasonKey(Game1.season)),
            "YEAR" => Game1.year >= int.Parse(query[1]),
            "DAYS_PLAYED" => Game1.Date.TotalDays + 1 >= int.Parse(query[1]),
            "PLAYER_HAS_ITEM" => Game1.player.Items.ContainsId(query[2]),
            _ => throw new NotSupportedException($"The sandbox does not model the query {query[0]}."),
        };
    }
}

namespace StardewValley
{
    public partial class ItemStockInformation
    {
        public int Price, Stock;
        public string? TradeItem, SyncedKey;
        public int? TradeItemCount;

        internal ItemStockInformation() { }
    }

    public static partial class DataLoader
    {
        public static Dictionary<string, ShopData> Shops(LocalizedContentManager content) => Tables.Get<ShopData>("Shops");
    }
}

namespace StardewValley.Internal
{
    public static partial class ShopBuilder
    {
        /// <summary>How many of each limited row were bought today.</summary>
        internal static readonly Dictionary<string, int> Sold = new();

        /// <summary>Builds new items on every call, and lists recipes that are already known too.</summary>
        public static Dictionary<ISalable, ItemStockInformation> GetShopStock(string shopId)
        {
            var stock = new Dictionary<ISalable, ItemStockInformation>();
            foreach (ShopItemData row in DataLoader.Shops(Game1.content).GetValueOrDefault(shopId)?.Items ?? new())
            {
                string key = $"{shopId} {row.ItemId} {row.IsRecipe}";
                int left = row.IsRecipe ? 1 : row.AvailableStock < 0 ? int.MaxValue : row.AvailableStock - Sold.GetValueOrDefault(key);
                if (left <= 0 || !Conditions.Hold(row.Condition))
                    continue;
                Item item = ItemRegistry.Create(row.ItemId, row.MinStack);
                (item.IsRecipe, item.Name) = (row.IsRecipe, row.IsRecipe ? $"{item.Name} Recipe" : item.Name);
                stock[item] = new ItemStockInformation
                {
                    Price = row.Price >= 0 ? row.Price : row.TradeItemId is null ? item.salePrice() : 0,
                    Stock = left,
                    TradeItem = row.TradeItemId,
                    TradeItemCount = row.TradeItemId is null ? null : row.TradeItemAmount,
                    SyncedKey = key,
                };
            }
            return stock;
        }

        [Setup]
        internal static void Restock()
        {
            Hooks.NewGame += Sold.Clear;
            Hooks.Overnight += Sold.Clear;
        }
    }
}

using StardewValley.GameData;
using StardewValley.GameData.Shops;
using Mode = StardewValley.GameData.QuantityModifier.QuantityModifierMode;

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
        public static Dictionary<ISalable, ItemStockInformation> GetShopStock(string shopId) =>
            DataLoader.Shops(Game1.content).TryGetValue(shopId, out ShopData? shop) ? GetShopStock(shopId, shop) : new();

        public static Dictionary<ISalable, ItemStockInformation> GetShopStock(string shopId, ShopData shop)
        {
            var stock = new Dictionary<ISalable, ItemStockInformation>();
            if (shop.Items is not { } rows)
                return stock;
            var stocked = new HashSet<string>();
            foreach (ShopItemData row in rows)
            {
                // Stands for the row's id, which our tables leave out.
                int place = DataLoader.Shops(Game1.content).GetValueOrDefault(shopId)?.Items.IndexOf(row) ?? -1;
                Random random = Conditions.DailyRandom($"{shopId} {place}");
                if (!Conditions.Hold(row.Condition, random: random))
                    continue;
                foreach (Found found in ItemQueries.Resolve(row, random, row.AvoidRepeat ? stocked : Array.Empty<string>()))
                {
                    stocked.Add(found.Item.QualifiedItemId);
                    ItemStockInformation terms = Terms(shop, row, found, $"{shopId} {place} {found.Item.QualifiedItemId}", random);
                    // The row takes its price from a table that the content lacks.
                    bool isUnpriced = row.Price < 0 && terms is { Price: <= 0, TradeItem: null };
                    if (terms.Stock > 0 && !isUnpriced)
                        stock[found.Item] = terms;
                }
            }
            return stock;
        }

        [Setup]
        internal static void Restock()
        {
            Hooks.NewGame += Sold.Clear;
            Hooks.Overnight += Sold.Clear;
        }

        private static ItemStockInformation Terms(ShopData shop, ShopItemData row, Found found, string key, Random random)
        {
            float price = found.Price ?? BasePrice(row, found.Item);
            if (!row.IgnoreShopPriceModifiers)
                price = Modified(price, shop.PriceModifiers, shop.PriceModifierMode, found.Item, random);
            int available = (int)Modified(found.Stock ?? row.AvailableStock, row.AvailableStockModifiers, row.AvailableStockModifierMode, found.Item, random);
            string? tradeItem = found.TradeItem ?? row.TradeItemId;
            return new ItemStockInformation
            {
                Price = (int)Modified(price, row.PriceModifiers, row.PriceModifierMode, found.Item, random),
                Stock = row.IsRecipe ? 1 : available < 0 ? int.MaxValue : available - Sold.GetValueOrDefault(key),
                TradeItem = tradeItem,
                TradeItemCount = tradeItem is null ? null : found.TradeCount ?? row.TradeItemAmount,
                SyncedKey = key,
            };
        }

        private static int BasePrice(ShopItemData row, Item item) =>
            row.Price >= 0 ? row.Price
            : row.TradeItemId is not null ? 0
            : row.UseObjectDataPrice && item is Object goods ? goods.Price
            : item.salePrice();

        private static float Modified(float value, List<QuantityModifier>? modifiers, Mode mode, Item item, Random random)
        {
            var results = new List<float>();
            foreach (QuantityModifier modifier in modifiers?.Where(modifier => Conditions.Hold(modifier.Condition, item, random)) ?? Array.Empty<QuantityModifier>())
            {
                float amount = modifier.RandomAmount is { Count: > 0 } amounts ? amounts[random.Next(amounts.Count)] : modifier.Amount;
                results.Add(QuantityModifier.Apply(mode == Mode.Stack ? results.LastOrDefault(value) : value, modifier.Modification, amount));
            }
            return results.Count == 0 ? value : mode switch { Mode.Minimum => results.Min(), Mode.Maximum => results.Max(), _ => results[^1] };
        }
    }
}

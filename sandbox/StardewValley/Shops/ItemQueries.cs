using StardewValley;
using StardewValley.GameData;
using StardewValley.GameData.Objects;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>An item that a query gave, with any terms of sale that the query sets.</summary>
internal sealed record Found(Item Item, int? Price = null, int? Stock = null, string? TradeItem = null, int? TradeCount = null);

/// <summary>Item queries: an id, or a rule such as "RANDOM_ITEMS (O) 2 789". An id that no table holds gives nothing.</summary>
internal static class ItemQueries
{
    private const int BarsPerUpgrade = 5;
    private static readonly (int Price, string Bar)[] Upgrades = { (2000, "334"), (5000, "335"), (10000, "336"), (25000, "337") };
    private static readonly int[] AlwaysOnTheMenu = { 196, 206, 216, 224 };

    public static IEnumerable<Found> Resolve(GenericSpawnItemData row, Random random, ICollection<string> avoided)
    {
        string? query = row.RandomItemId is { Count: > 0 } choices ? choices[random.Next(choices.Count)] : row.ItemId;
        var results = Run(query ?? "", random)
            .Where(found => !avoided.Contains(found.Item.QualifiedItemId) && Conditions.Hold(row.PerItemCondition, found.Item, random))
            .Take(row.MaxItems ?? int.MaxValue).ToList();
        foreach (Item item in results.Select(found => found.Item))
        {
            int stack = row.MaxStack > row.MinStack ? random.Next(row.MinStack, row.MaxStack + 1) : row.MinStack;
            item.Stack = row.IsRecipe ? 1 : Math.Clamp(stack, 1, Math.Max(1, item.maximumStackSize()));
            item.Quality = row.Quality >= 0 ? row.Quality : item.Quality;
            item.Name = (row.ObjectInternalName ?? item.Name) + (row.IsRecipe ? " Recipe" : "");
            item.IsRecipe = row.IsRecipe;
        }
        return results;
    }

    private static IEnumerable<Found> Run(string query, Random random)
    {
        if (ItemRegistry.Exists(query))
            return new[] { new Found(ItemRegistry.Create(query)) };
        string[] words = query.Split(' ', StringSplitOptions.RemoveEmptyEntries);
        switch (words.FirstOrDefault())
        {
            case "ALL_ITEMS":
                return Made(Ids(words), words);
            case "RANDOM_ITEMS":
                return Made(Ids(words).OrderBy(_ => random.Next()).ToList(), words);
            case "FLAVORED_ITEM":
                return Flavoured(words);
            case "TOOL_UPGRADES":
                return ToolUpgrades();
            case "DISH_OF_THE_DAY":
                return DishOfTheDay();
            // These give what the sandbox has none of: lost items, goods kept for resale, rewards, pets, snacks and the key.
            case "ITEMS_LOST_ON_DEATH" or "ITEMS_SOLD_BY_PLAYER" or "MONSTER_SLAYER_REWARDS" or "PET_ADOPTION" or "MOVIE_CONCESSIONS_FOR_GUEST" or "SHOP_TOWN_KEY":
                break;
            case { } name when name.Contains('_') && name.All(letter => char.IsUpper(letter) || letter == '_'):
                Warnings.Report($"The sandbox does not model the item query {name}, so it gives nothing.");
                break;
        }
        return Array.Empty<Found>();
    }

    /// <summary>The words after the query's name are a type, a range of numeric ids and flags, and each may be absent.</summary>
    private static IEnumerable<string> Ids(string[] words)
    {
        string? only = words.FirstOrDefault(word => word.StartsWith('('));
        int[] range = words.Where(word => int.TryParse(word, out _)).Select(int.Parse).ToArray();
        bool IsInRange(string id) => range.Length == 0 || (int.TryParse(id, out int number) && number >= range[0] && (range.Length == 1 || number <= range[1]));
        return ItemRegistry.ItemTypes.Where(type => only is null || type.Identifier == only)
            .SelectMany(type => type.GetAllIds().Where(IsInRange).Select(id => type.Identifier + id))
            .Where(id => !words.Contains("@isRandomSale") || ItemRegistry.GetData(id)?.RawData is not ObjectData { ExcludeFromRandomSale: true });
    }

    private static IEnumerable<Found> Made(IEnumerable<string> ids, string[] words) =>
        ids.Select(id => new Found(ItemRegistry.Create(id))).Where(found => !words.Contains("@requirePrice") || found.Item.salePrice() > 0);

    private static IEnumerable<Found> Flavoured(string[] words)
    {
        if (words.Length > 2 && Enum.TryParse(words[1], ignoreCase: true, out Object.PreserveType kind) && ItemRegistry.Create(words[2], allowNull: true) is Object ingredient)
            yield return new Found(Flavours.Make(kind, ingredient));
    }

    private static IEnumerable<Found> ToolUpgrades()
    {
        foreach (var (id, tool) in DataLoader.Tools(Game1.content))
        {
            if (tool.ConventionalUpgradeFrom is not { } older || !Game1.player.Items.ContainsId(older))
                continue;
            var (price, bar) = Upgrades[Math.Clamp(tool.UpgradeLevel, 1, Upgrades.Length) - 1];
            yield return new Found(ItemRegistry.Create($"(T){id}"), price, Stock: 1, bar, BarsPerUpgrade);
        }
    }

    private static IEnumerable<Found> DishOfTheDay()
    {
        Random random = Conditions.DailyRandom("dish");
        string[] dishes = Enumerable.Range(194, 46).Except(AlwaysOnTheMenu).Select(id => $"(O){id}").Where(ItemRegistry.Exists).ToArray();
        if (dishes.Length > 0)
            yield return new Found(ItemRegistry.Create(dishes[random.Next(dishes.Length)]), Stock: random.Next(1, 4));
    }
}

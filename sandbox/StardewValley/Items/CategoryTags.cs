using StardewValley;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>The context tags that follow from what an item is, and are in no table.</summary>
internal static class CategoryTags
{
    private static readonly Dictionary<int, string> Names = new()
    {
        [-2] = "gem", [-4] = "fish", [-5] = "egg", [-6] = "milk", [-7] = "cooking", [-8] = "crafting", [-9] = "big_craftable", [-12] = "minerals",
        [-14] = "meat", [-15] = "metal_resources", [-16] = "building_resources", [-17] = "sell_at_pierres", [-18] = "sell_at_pierres_and_marnies",
        [-19] = "fertilizer", [-20] = "junk", [-21] = "bait", [-22] = "tackle", [-23] = "sell_at_fish_shop", [-24] = "furniture", [-25] = "ingredients",
        [-26] = "artisan_goods", [-27] = "syrup", [-28] = "monster_loot", [-29] = "equipment", [-74] = "seeds", [-75] = "vegetable", [-79] = "fruits",
        [-80] = "flowers", [-81] = "greens", [-95] = "hat", [-96] = "ring", [-97] = "boots", [-98] = "weapon", [-99] = "tool", [-100] = "clothing",
        [-101] = "trinket", [-999] = "litter",
    };

    public static IEnumerable<string> Of(Item item)
    {
        if (Names.TryGetValue(item.Category, out string? name))
            yield return $"category_{name}";
        if (item is Object { TakesInput: true })
            yield return "machine_input";
    }
}

using StardewValley.Internal;

namespace Sandbox.Commands;

internal static class StockCommands
{
    /// <summary>What a shop offers now.</summary>
    [Command("stock")]
    public static object[] Stock(string shop) => ShopBuilder.GetShopStock(shop)
        .Select(row => (object)new Dictionary<string, object> { ["name"] = row.Key.Name, ["price"] = row.Value.Price, ["left"] = row.Value.Stock }).ToArray();
}

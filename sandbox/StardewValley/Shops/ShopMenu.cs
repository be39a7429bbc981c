using StardewValley.GameData.Shops;
using StardewValley.Internal;

namespace StardewValley.Menus;

/// <summary>Four rows are in view. A click buys one onto the cursor, and the menu will not close while anything is on it.</summary>
public partial class ShopMenu : IClickableMenu
{
    private const int CoinMilliseconds = 700;
    private const string QiGem = "(O)858";

    private int coinTimer;

    public string ShopId;
    public ShopData? ShopData;
    public List<ISalable> forSale = new();
    public Dictionary<ISalable, ItemStockInformation> itemPriceAndStock = new();
    public List<ClickableComponent> forSaleButtons = new();
    public InventoryMenu inventory;
    public ISalable? heldItem;
    public int currency, currentItemIndex, safetyTimer = 250;
    public bool readOnly;

    internal ShopMenu(string shopId) : base(100, 20, 1080, 680, true)
    {
        (ShopId, ShopData) = (shopId, DataLoader.Shops(Game1.content)[shopId]);
        currency = ShopData.Currency;
        foreach (var (item, stock) in ShopBuilder.GetShopStock(shopId).Where(row => !row.Key.IsRecipe || !Game1.player.knowsRecipe(row.Key.Name)))
        {
            forSale.Add(item);
            itemPriceAndStock[item] = stock;
        }
        for (int row = 0; row < 4; row++)
            forSaleButtons.Add(new ClickableComponent(new Rectangle(116, 36 + row * 106, 1000, 106), $"{row}"));
        inventory = new InventoryMenu(380, 480, Game1.player.Items, highlightItemToSell);
    }

    public static int getPlayerCurrencyAmount(Farmer who, int currencyType) =>
        currencyType switch { 0 => who.Money, 1 => who.festivalScore, 2 => who.clubCoins, 4 => who.QiGems, _ => 0 };

    public bool HasTradeItem(string itemId, int count) =>
        ItemRegistry.QualifyItemId(itemId) == QiGem ? Game1.player.QiGems >= count : Game1.player.Items.ContainsId(itemId, count);

    public bool highlightItemToSell(Item i) =>
        heldItem?.canStackWith(i) ?? ShopData?.SalableItemTags?.Any(i.HasContextTag) ?? false;

    public override bool readyToClose() => heldItem is null && coinTimer <= 0;
    public override void update(GameTime time) => (safetyTimer, coinTimer) = (Math.Max(0, safetyTimer - Game1.Elapsed), coinTimer - Game1.Elapsed);
    public override void receiveRightClick(int x, int y, bool playSound = true) => Click(x, y, most: 1);

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        base.receiveLeftClick(x, y, playSound);
        currentItemIndex = Math.Max(0, Math.Min(forSale.Count - 4, currentItemIndex));
        Click(x, y, most: int.MaxValue);
    }

    private void Click(int x, int y, int most)
    {
        if (safetyTimer > 0 || readOnly || Game1.activeClickableMenu != this)
            return;
        if (heldItem is Item held)
            heldItem = inventory.Put(x, y, held);
        else if (inventory.Take(x, y, most) is { } sold)
            BuyFromFarmer(sold);
        int row = forSaleButtons.FindIndex(button => button.containsPoint(x, y));
        if (row >= 0 && currentItemIndex + row < forSale.Count)
            SellToFarmer((Item)forSale[currentItemIndex + row]);
    }

    /// <summary>What was sold joins the list at the price that was paid for it, so one name can have two rows.</summary>
    private void BuyFromFarmer(Item sold)
    {
        Charge(-sold.sellToStorePrice() * sold.Stack);
        coinTimer = CoinMilliseconds;
        if (forSale.Find(row => itemPriceAndStock[row].SyncedKey is null && row.canStackWith(sold)) is { } earlier)
        {
            itemPriceAndStock[earlier].Stock += sold.Stack;
            return;
        }
        forSale.Add(sold.getOne());
        itemPriceAndStock[forSale[^1]] = new ItemStockInformation { Price = sold.sellToStorePrice(), Stock = sold.Stack };
    }

    private void SellToFarmer(Item row)
    {
        Farmer who = Game1.player;
        ItemStockInformation stock = itemPriceAndStock[row];
        Item bought = row.getOne();
        bought.Stack = row.Stack;
        bool isUpgrade = ShopId == "ClintUpgrade", needsRoom = !row.IsRecipe && !isUpgrade;
        if (getPlayerCurrencyAmount(who, currency) < stock.Price
            || (stock.TradeItem is not null && !HasTradeItem(stock.TradeItem, stock.TradeItemCount ?? 5))
            || (heldItem is not null && !heldItem.canStackWith(row))
            || (needsRoom && !who.couldInventoryAcceptThisItem(bought)))
            return;
        Charge(stock.Price);
        if (stock.TradeItem is not null && ItemRegistry.QualifyItemId(stock.TradeItem) == QiGem)
            who.QiGems -= stock.TradeItemCount ?? 5;
        else if (stock.TradeItem is not null)
            who.Items.ReduceId(stock.TradeItem, stock.TradeItemCount ?? 5);

        if (row.IsRecipe)
            (row.Category == -7 ? who.cookingRecipes : who.craftingRecipes).TryAdd(Farmer.RecipeName(row.Name), 0);
        else if (isUpgrade)
            Counters.LeaveForUpgrade((Tool)bought);
        else if (heldItem is null)
            heldItem = bought;
        else
            heldItem.Stack += bought.Stack;

        if (stock.Stock == int.MaxValue)
            return;
        if (stock.SyncedKey is { } key)
            ShopBuilder.Sold[key] = ShopBuilder.Sold.GetValueOrDefault(key) + 1;
        if (--stock.Stock <= 0 && forSale.Remove(row))
            itemPriceAndStock.Remove(row);
    }

    private void Charge(int amount)
    {
        Farmer who = Game1.player;
        _ = currency switch { 0 => who.Money -= amount, 1 => who.festivalScore -= amount, 2 => who.clubCoins -= amount, 4 => who.QiGems -= amount, _ => 0 };
    }
}

using StardewValley.SpecialOrders;

namespace StardewValley.Menus;

/// <summary>Two orders each Monday, of which one may be taken. The board is put up on entering the town, from fall 2.</summary>
public partial class SpecialOrdersBoard : IClickableMenu
{
    public SpecialOrder? leftOrder, rightOrder;
    public ClickableComponent acceptLeftQuestButton = new(new Rectangle(192, 600, 256, 72), ""), acceptRightQuestButton = new(new Rectangle(832, 600, 256, 72), "");

    public SpecialOrdersBoard(string board_type = "") : base(0, 8, 1280, 704, showUpperRightCloseButton: true)
    {
        (leftOrder, rightOrder) = (Team.GetAvailableSpecialOrder(0, board_type), Team.GetAvailableSpecialOrder(1, board_type));
        UpdateButtons();
    }

    private static FarmerTeam Team => Game1.player.team;

    public virtual void UpdateButtons()
    {
        bool mayChoose = !Team.acceptedSpecialOrderTypes.Contains("");
        acceptLeftQuestButton.visible = mayChoose && leftOrder is not null;
        acceptRightQuestButton.visible = mayChoose && rightOrder is not null;
    }

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        base.receiveLeftClick(x, y, playSound);
        if ((acceptLeftQuestButton.containsPoint(x, y) ? leftOrder : acceptRightQuestButton.containsPoint(x, y) ? rightOrder : null) is not { } order)
            return;
        Team.acceptedSpecialOrderTypes.Add("");
        Team.specialOrders.Add(order);
        UpdateButtons();
    }

    [Setup]
    internal static void SetUpOrders()
    {
        Hooks.Actions["SpecialOrders"] = (_, _, _, _) =>
        {
            Team.ordersBoardMutex.RequestLock(() => Game1.activeClickableMenu = new SpecialOrdersBoard { behaviorBeforeCleanup = _ => Team.ordersBoardMutex.ReleaseLock() });
            return true;
        };
        Hooks.Tick += _ => Team.ordersBoardMutex.Update(Game1.currentLocation);
        Hooks.Entered += location =>
        {
            if (location.Name == "Town" && SpecialOrder.IsSpecialOrdersBoardUnlocked())
                PutUp(location);
        };
        Hooks.Overnight += () =>
        {
            foreach (SpecialOrder order in Team.specialOrders.Union(Team.availableSpecialOrders).Where(order => order.GetDaysLeft() > 0).ToList())
            {
                if (--order.Terms.daysLeft.Value == 0 && !order.Terms.completed.Value)
                    Team.specialOrders.Remove(order);
            }
            if (Game1.dayOfMonth % 7 != 1)
                return;
            Team.availableSpecialOrders.Clear();
            Team.acceptedSpecialOrderTypes.Clear();
        };
    }

    /// <summary>At the game's tile, or on Pierre's wall in our smaller town.</summary>
    private static void PutUp(GameLocation town)
    {
        var layer = town.Map.GetLayer("Buildings");
        Point at = layer.IsValidTileLocation(61, 93) ? new(61, 93) : new(14, 9);
        (layer.Tiles[at.X, at.Y] ??= new xTile.Tiles.StaticTile(layer, town.Map.TileSheets[0], default, 2045)).Properties["Action"] = "SpecialOrders";
        if (Team.availableSpecialOrders.Count > 0)
            return;
        var week = new Random(unchecked((int)Game1.uniqueIDForThisGame + Game1.Date.TotalDays / 7));
        foreach (var (key, data) in Tables.Get<QuestData>("Orders").OrderBy(_ => week.Next()).Take(2))
            Team.availableSpecialOrders.Add(new SpecialOrder(key, data) { Terms = { daysLeft = { Value = 7 - (Game1.dayOfMonth - 1) % 7 } } });
    }
}

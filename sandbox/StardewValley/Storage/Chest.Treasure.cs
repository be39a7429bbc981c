namespace StardewValley.Objects;

/// <summary>Gift boxes and treasure chests. They have no item id, need no real click, and hand over what they hold.</summary>
public partial class Chest
{
    private const string NoId = "-1";
    private const int LidTicks = 30;

    public readonly NetBool giftbox = new(), giftboxIsStarterGift = new();
    public readonly NetInt giftboxIndex = new();

    public Chest(List<Item>? items, Vector2 location, bool giftbox = false, int giftboxIndex = 0, bool giftboxIsStarterGift = false)
    {
        (ItemId, Name, Type, TileLocation) = (NoId, "Chest", "interactive", location);
        (this.giftbox.Value, this.giftboxIndex.Value, this.giftboxIsStarterGift.Value) = (giftbox, giftboxIndex, giftboxIsStarterGift);
        items?.ForEach(Items.Add);
    }

    public override string DisplayName => ItemId == NoId ? ItemRegistry.GetDataOrErrorItem(ItemId).DisplayName : base.DisplayName;

    private bool IsTreasure => giftbox.Value || !playerChest.Value;

    /// <summary>What does not fit in the bag is offered in a menu, and dropped when that closes.</summary>
    public void dumpContents()
    {
        Farmer who = Game1.player;
        if (giftboxIsStarterGift.Value && Location is FarmHouse)
            who.addQuest("6");
        foreach (Item item in Items.OfType<Item>())
            if (Game1.activeClickableMenu is ItemGrabMenu overflow)
                overflow.ItemsToGrabMenu.actualInventory.Add(item);
            else
                who.addItemByMenuIfNecessaryElseHoldUp(item);
        Items.Clear();
        if (Location is MineShaft level)
            who.chestConsumedMineLevels[level.mineLevel] = true;
        if (Game1.activeClickableMenu is ItemGrabMenu menu)
            menu.behaviorBeforeCleanup += _ => menu.DropRemainingItems();
    }

    /// <summary>A gift box opens at once. A chest takes a moment, and then stays, empty, until it is clicked again.</summary>
    private bool OpenTreasure()
    {
        if (giftbox.Value)
        {
            Game1.player.freezePause = 1000;
            dumpContents();
        }
        if (!Items.HasAny())
            Location.objects.Remove(TileLocation);
        else if (frameCounter.Value < 0)
            frameCounter.Value = LidTicks;
        return true;
    }

    private void RaiseTreasureLid()
    {
        if (frameCounter.Value > 0 && --frameCounter.Value == 0)
        {
            frameCounter.Value = -1;
            dumpContents();
        }
    }
}

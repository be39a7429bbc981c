namespace StardewValley;

/// <summary>Being handed an item.</summary>
public partial class Farmer
{
    private const string Stardrop = "(O)434";

    /// <summary>A stardrop is eaten on the spot. Anything else that does not fit is offered in a menu.</summary>
    public void addItemByMenuIfNecessary(Item item, ItemGrabMenu.behaviorOnItemSelect? itemSelectedCallback = null, bool forceQueue = false)
    {
        if (item is Object { QualifiedItemId: Stardrop } stardrop)
        {
            maxStamina.Value += 34;
            eatObject(stardrop, overrideFullness: true);
        }
        else if (item is SpecialItem)
            hasSkullKey = true;
        else if (addItemToInventory(item) is { } rest)
            Game1.activeClickableMenu = new ItemGrabMenu(new List<Item?> { rest }).setEssential(true);
        else
            itemSelectedCallback?.Invoke(item, this);
    }

    public void addItemByMenuIfNecessaryElseHoldUp(Item item, ItemGrabMenu.behaviorOnItemSelect? itemSelectedCallback = null, bool forceQueue = false)
    {
        addItemByMenuIfNecessary(item, itemSelectedCallback, forceQueue);
        if (Game1.activeClickableMenu is null && item.QualifiedItemId != Stardrop)
            holdUpItemThenMessage(item);
    }

    /// <summary>The message comes three seconds later, and waits for a click.</summary>
    public void holdUpItemThenMessage(Item item, bool showMessage = true)
    {
        completelyStopAnimatingOrDoingAction();
        (FacingDirection, freezePause) = (2, 4000);
        Animate(3000, 3000, () =>
        {
            if (showMessage)
                Game1.drawObjectDialogue($"You received: {item.DisplayName}.");
        });
    }
}

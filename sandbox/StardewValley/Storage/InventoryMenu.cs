namespace StardewValley.Menus;

/// <summary>A grid of 36 slots over a list of items.</summary>
public partial class InventoryMenu : IClickableMenu
{
    public highlightThisItem highlightMethod;
    public List<ClickableComponent> inventory = new();
    public IList<Item?> actualInventory;

    internal InventoryMenu(int x, int y, IList<Item?> items, Func<Item, bool>? isEnabled = null) : base(x, y, 768, 192)
    {
        (actualInventory, highlightMethod) = (items, item => isEnabled?.Invoke(item) ?? true);
        for (int slot = 0; slot < 36; slot++)
            inventory.Add(new ClickableComponent(new Rectangle(x + slot % 12 * 64, y + slot / 12 * 64, 64, 64), $"{slot}"));
    }

    public delegate bool highlightThisItem(Item i);

    /// <summary>Picks up, puts down, stacks or swaps. Gives what is on the cursor afterwards.</summary>
    public Item? leftClick(int x, int y, Item? toPlace, bool playSound = true)
    {
        if (toPlace is null)
            return Take(x, y, int.MaxValue);
        if (SlotAt(x, y) is not (>= 0 and var slot) || actualInventory[slot] is not { } there || there.canStackWith(toPlace) || !highlightMethod(there))
            return Put(x, y, toPlace);
        actualInventory[slot] = toPlace;
        return there;
    }

    internal int SlotAt(int x, int y) => inventory.FindIndex(button => button.containsPoint(x, y)) is var slot && slot < actualInventory.Count ? slot : -1;

    internal Item? Take(int x, int y, int most)
    {
        if (SlotAt(x, y) is not (>= 0 and var slot) || actualInventory[slot] is not { } item || !highlightMethod(item))
            return null;
        if (item.Stack <= most)
        {
            actualInventory[slot] = null;
            return item;
        }
        Item part = item.getOne();
        (part.Stack, item.Stack) = (most, item.Stack - most);
        return part;
    }

    /// <summary>Gives what stays on the cursor.</summary>
    internal Item? Put(int x, int y, Item held)
    {
        if (SlotAt(x, y) is not (>= 0 and var slot))
            return held;
        if (actualInventory[slot] is { } there)
            return !there.canStackWith(held) || (held.Stack = there.addToStack(held)) > 0 ? held : null;
        actualInventory[slot] = held;
        return null;
    }
}

public partial class MenuWithInventory : IClickableMenu
{
    public InventoryMenu inventory = new(250, 420, Game1.player.Items);
    public ClickableTextureComponent? okButton = new(new Rectangle(1060, 600, 64, 64));

    internal MenuWithInventory() : base(200, 100, 900, 600) { }

    public Item? heldItem { get; set; }

    public override bool readyToClose() => heldItem is null;
}

/// <summary>Offers a list of items. Unless the list is a chest's, what is left in it on closing is lost.</summary>
public partial class ItemGrabMenu : MenuWithInventory
{
    public InventoryMenu ItemsToGrabMenu;
    public object? context;
    public bool essential, canExitOnKey;
    public behaviorOnItemSelect? behaviorOnItemGrab;

    public ItemGrabMenu(IList<Item?> inventory, object? context = null) => (ItemsToGrabMenu, this.context) = (new InventoryMenu(250, 140, inventory), context);

    public delegate void behaviorOnItemSelect(Item item, Farmer who);

    public bool areAllItemsTaken() => ItemsToGrabMenu.actualInventory.All(item => item is null);

    public ItemGrabMenu setEssential(bool essential, bool superEssential = false)
    {
        this.essential = essential;
        return this;
    }

    public virtual void DropRemainingItems()
    {
        foreach (Item item in ItemsToGrabMenu.actualInventory.OfType<Item>())
            Game1.createItemDebris(item, Game1.player.getStandingPosition(), -1);
        ItemsToGrabMenu.actualInventory.Clear();
    }

    /// <summary>Only a chest's menu, or one of rewards, can be left by key with items still in it.</summary>
    public override void receiveKeyPress(Microsoft.Xna.Framework.Input.Keys key)
    {
        if (context is Chest || canExitOnKey || areAllItemsTaken())
            base.receiveKeyPress(key);
    }

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (okButton!.containsPoint(x, y) && readyToClose())
            exitThisMenu();
        else if (organizeButton?.containsPoint(x, y) == true)
        {
            organizeItemsInList(ItemsToGrabMenu.actualInventory);
            Reopen(heldItem);
        }
        else if (heldItem is not null)
            heldItem = inventory.Put(x, y, heldItem);
        else if (ItemsToGrabMenu.Take(x, y, int.MaxValue) is { } taken)
        {
            behaviorOnItemGrab?.Invoke(taken, Game1.player);
            Reopen(Game1.player.addItemToInventory(taken));
        }
        else if (context is Chest chest && inventory.Take(x, y, int.MaxValue) is { } given)
            Reopen(chest.addItem(given) is { } rest ? Game1.player.addItemToInventory(rest) : null);
    }

    /// <summary>What did not fit stays on the cursor. After a whole transfer, a chest replaces its menu with a new one.</summary>
    private void Reopen(Item? remainder)
    {
        heldItem = remainder;
        if (remainder is null && context is Chest chest)
            chest.ShowMenu();
    }
}

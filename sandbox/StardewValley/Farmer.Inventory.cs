namespace StardewValley;

/// <summary>The backpack. An empty slot is null.</summary>
public partial class Farmer
{
    private int selectedSlot;
    private bool isStowed;

    public readonly NetInt maxItems = new(12);

    /// <summary>Whether the selected item is put away. The hands follow it only on the next update.</summary>
    public readonly NetBool netItemStowed = new();

    public Inventory Items { get; } = new();
    public int MaxItems { get => maxItems.Value; set => maxItems.Value = value; }
    public int CurrentToolIndex { get => selectedSlot; set => (selectedSlot, netItemStowed.Value) = (value, false); }
    public int MagneticRadius => 128 + WornMagnetism;
    public Item? CurrentItem => !isStowed && CurrentToolIndex >= 0 && CurrentToolIndex < Items.Count ? Items[CurrentToolIndex] : null;
    public Item? ActiveItem { get => CurrentItem is Tool ? null : CurrentItem; set => Items[CurrentToolIndex] = value; }
    public Tool? CurrentTool { get => CurrentItem as Tool; set => Items[CurrentToolIndex] = value; }
    public Object? ActiveObject { get => CurrentItem as Object; set => Items[CurrentToolIndex] = value; }

    public void UpdateItemStow() => isStowed = netItemStowed.Value;
    public virtual int GetAppliedMagneticRadius() => MagneticRadius;
    public int freeSpotsInInventory() => MaxItems - Items.CountItemStacks();
    public bool isInventoryFull() => freeSpotsInInventory() <= 0;
    public int getIndexOfInventoryItem(Item item) => Items.IndexOf(item);
    public void removeItemFromInventory(Item which) => Items.RemoveButKeepEmptySlot(which);
    public bool couldInventoryAcceptThisItem(string id, int stack, int quality = 0) => couldInventoryAcceptThisItem(ItemRegistry.Create(id, stack, quality));

    public bool couldInventoryAcceptThisItem(Item item) =>
        !isInventoryFull() || Items.Any(slot => slot is not null && slot.canStackWith(item) && slot.getRemainingStackSpace() >= item.Stack);

    public void reduceActiveItemByOne()
    {
        if (CurrentItem is { } item && --item.Stack <= 0)
            removeItemFromInventory(item);
    }

    public void increaseBackpackSize(int howMuch)
    {
        MaxItems += howMuch;
        while (Items.Count < MaxItems)
            Items.Add(null);
    }

    /// <summary>Gives back what did not fit, or null.</summary>
    public Item? addItemToInventory(Item item)
    {
        int offered = item.Stack;
        Item? rest = Stow(item);
        int added = offered - (rest?.Stack ?? 0);
        if (added > 0 && !item.HasBeenInInventory)
        {
            item.HasBeenInInventory = rest is null;
            mostRecentlyGrabbedItem = Items.FirstOrDefault(stack => stack == item || stack?.canStackWith(item) == true);
            NotifyQuests(quest => quest.OnItemReceived(item, added));
        }
        return rest;
    }

    private Item? Stow(Item item)
    {
        foreach (Item? slot in Items)
            if (slot is not null && slot.canStackWith(item) && (item.Stack = slot.addToStack(item)) <= 0)
                return null;
        int free = Items.IndexOf(null);
        if (free < 0 || free >= MaxItems)
            return item;
        Items[free] = item;
        return null;
    }

    /// <summary>True even when only part of the stack fitted.</summary>
    public bool addItemToInventoryBool(Item item, bool makeActiveObject = false)
    {
        int offered = item.Stack;
        return addItemToInventory(item) is not { } rest || rest.Stack < offered;
    }

    internal void GiveStarterKit()
    {
        increaseBackpackSize(0);
        foreach (string id in new[] { "(T)Axe", "(T)Hoe", "(T)WateringCan", "(T)Pickaxe", "(W)47" })
            addItemToInventory(ItemRegistry.Create(id));
        addItemToInventory(ItemRegistry.Create("(O)472", 15));
    }
}

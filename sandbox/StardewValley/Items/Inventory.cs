using System.Collections;

namespace StardewValley.Inventories;

public partial interface IInventory : IList<Item?>
{
    bool ContainsId(string itemId);
    int CountId(string itemId);
    int CountItemStacks();
    bool HasAny();
    int ReduceId(string itemId, int count);
    bool RemoveButKeepEmptySlot(Item item);
    void RemoveEmptySlots();
    bool ContainsId(string itemId, int minimum);
}

public partial class Inventory : IInventory
{
    private readonly List<Item?> content = new();

    private List<Item?> Slots { get { GameThread.Check(); return content; } }

    public int Count => Slots.Count;
    public bool IsReadOnly => false;
    public Item? this[int index] { get => Slots[index]; set => Slots[index] = value; }

    public void Add(Item? item) => Slots.Add(item);
    public void Clear() => Slots.Clear();
    public bool Contains(Item? item) => Slots.Contains(item);
    public void CopyTo(Item?[] array, int arrayIndex) => Slots.CopyTo(array, arrayIndex);
    public int IndexOf(Item? item) => Slots.IndexOf(item);
    public void Insert(int index, Item? item) => Slots.Insert(index, item);
    public bool Remove(Item? item) => Slots.Remove(item);
    public void RemoveAt(int index) => Slots.RemoveAt(index);
    public void RemoveEmptySlots() => Slots.RemoveAll(item => item is null);
    public bool HasAny() => CountItemStacks() > 0;
    public int CountItemStacks() => Slots.Count(item => item is not null);
    public bool ContainsId(string itemId) => ContainsId(itemId, 1);
    public bool ContainsId(string itemId, int minimum) => CountId(itemId) >= minimum;
    public int CountId(string itemId) => GetById(itemId).Sum(item => item.Stack);
    public IEnumerator<Item?> GetEnumerator() => Slots.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public IEnumerable<Item> GetById(string itemId)
    {
        string? qualified = ItemRegistry.QualifyItemId(itemId);
        return Slots.OfType<Item>().Where(item => item.QualifiedItemId == qualified).ToArray();
    }

    public bool RemoveButKeepEmptySlot(Item item)
    {
        int index = IndexOf(item);
        if (index >= 0)
            Slots[index] = null;
        return index >= 0;
    }

    /// <summary>Gives the number removed.</summary>
    public int ReduceId(string itemId, int count)
    {
        int removed = 0;
        foreach (Item item in GetById(itemId))
        {
            int taken = Math.Min(item.Stack, count - removed);
            removed += taken;
            if ((item.Stack -= taken) <= 0)
                RemoveButKeepEmptySlot(item);
        }
        return removed;
    }
}

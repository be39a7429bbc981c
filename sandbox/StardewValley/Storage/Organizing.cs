namespace StardewValley.Menus;

public partial class ItemGrabMenu
{
    /// <summary>Only a chest's menu has one.</summary>
    public ClickableTextureComponent? organizeButton;

    /// <summary>Merges stacks and closes the gaps: tools first, as they were, and then by category, name and quality.</summary>
    public static void organizeItemsInList(IList<Item?> items)
    {
        List<Item> stacks = new();
        foreach (Item item in items.OfType<Item>())
            if (!stacks.Any(stack => stack.canStackWith(item) && (item.Stack = stack.addToStack(item)) <= 0))
                stacks.Add(item);
        var others = stacks.Where(item => item is not Tool)
            .OrderByDescending(item => item.Category).ThenBy(item => (item as Object)?.Type + item.Name).ThenByDescending(item => item.Quality).ThenBy(item => item.Stack);
        Item[] sorted = stacks.Where(item => item is Tool).Concat(others).ToArray();
        for (int slot = 0; slot < items.Count; slot++)
            items[slot] = sorted.ElementAtOrDefault(slot);
    }
}

namespace StardewValley.Menus;

/// <summary>One ingredient made up from several stacks, such as gold and iridium parsnips. It starts only if the bag holds enough in all.</summary>
public partial class JunimoNoteMenu
{
    public Item? partialDonationItem;
    public List<Item> partialDonationComponents = new();
    public int currentPartialIngredientDescriptionIndex = -1;

    public virtual bool CanBePartiallyOrFullyDonated(Item item)
    {
        if (currentPageBundle is not { } bundle || bundle.GetBundleIngredientDescriptionIndexForItem(item) is not (>= 0 and var index))
            return false;
        BundleIngredientDescription wanted = bundle.ingredients[index];
        int placed = index == currentPartialIngredientDescriptionIndex ? partialDonationItem!.Stack : 0;
        return placed + Game1.player.Items.Append(item).Where(held => bundle.IsValidItemForThisIngredientDescription(held, wanted)).Sum(held => held!.Stack) >= wanted.stack;
    }

    public virtual void HandlePartialDonation(Item item, ClickableTextureComponent slot)
    {
        if (slot.item != partialDonationItem || !CanBePartiallyOrFullyDonated(item) || !HighlightObjects(item))
            return;
        Bundle bundle = currentPageBundle!;
        if (partialDonationItem is null)
        {
            currentPartialIngredientDescriptionIndex = bundle.GetBundleIngredientDescriptionIndexForItem(item);
            slot.item = partialDonationItem = item.getOne();
            partialDonationItem.Stack = 0;
        }
        int wanted = bundle.ingredients[currentPartialIngredientDescriptionIndex].stack;
        Item part = item.getOne();
        part.Stack = Math.Min(item.Stack, wanted - partialDonationItem.Stack);
        partialDonationComponents.Add(part);
        partialDonationItem.Stack += part.Stack;
        if ((item.Stack -= part.Stack) <= 0 && item == heldItem)
            heldItem = null;
        if (partialDonationItem.Stack < wanted)
            return;
        Item whole = partialDonationItem;
        ResetPartialDonation();
        bundle.tryToDepositThisItem(whole, slot, "", this);
        CheckBundle(bundle);
    }

    public virtual void ReturnPartialDonations(bool to_hand = true)
    {
        foreach (Item part in partialDonationComponents)
        {
            if (to_hand && heldItem is null)
                heldItem = part;
            else if (Game1.player.addItemToInventory(part) is { } rest)
                Game1.createItemDebris(rest, Game1.player.getStandingPosition(), -1);
        }
        ResetPartialDonation();
    }

    public virtual void ResetPartialDonation()
    {
        foreach (var slot in ingredientSlots.Where(slot => slot.item == partialDonationItem))
            slot.item = null;
        partialDonationComponents.Clear();
        (partialDonationItem, currentPartialIngredientDescriptionIndex) = (null, -1);
    }
}

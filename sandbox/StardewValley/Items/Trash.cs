namespace StardewValley;

public partial class Utility
{
    /// <summary>15% of the selling price for each level of the can, or -1 for what it never pays for.</summary>
    public static int getTrashReclamationPrice(Item i, Farmer f) =>
        i.canBeTrashed() && i is (Object { bigCraftable.Value: false } and not Furniture) or MeleeWeapon or Ring or Boots
            ? (int)(i.Stack * (i.sellToStorePrice() * (0.15f * f.trashCanLevel)))
            : -1;

    /// <summary>Only refunds. The caller checks canBeTrashed, and removes the item.</summary>
    public static void trashItem(Item item) => Game1.player.Money += Math.Max(0, getTrashReclamationPrice(item, Game1.player));
}

namespace StardewValley
{
    public partial class Object
    {
        /// <summary>What a shop asks, unless its row names a price. Materials cost more from the second year.</summary>
        public override int salePrice(bool ignoreProfitMargins = false)
        {
            int ByYear(int first, int later) => Game1.year <= 1 ? first : later;
            return IsRecipe ? Price * 10 : QualifiedItemId switch
            {
                "(O)388" => ByYear(10, 50),
                "(O)390" => ByYear(20, 100),
                "(O)382" => ByYear(120, 250),
                "(O)378" => ByYear(80, 160),
                "(O)380" => ByYear(150, 250),
                "(O)384" => ByYear(350, 750),
                _ => (int)(Price * 2 * (1 + Quality * 0.25)),
            };
        }
    }

    public abstract partial class Tool
    {
        public override int salePrice(bool ignoreProfitMargins = false) => DataLoader.Tools(Game1.content).GetValueOrDefault(ItemId)?.SalePrice ?? -1;
    }
}

namespace StardewValley.Tools
{
    public partial class MeleeWeapon
    {
        /// <summary>100g a level. The game's level also counts speed, defence and critical hits.</summary>
        public override int salePrice(bool ignoreProfitMargins = false) => isScythe() ? 0 : ((minDamage.Value + maxDamage.Value) / 2 / 7 + 1) * 100;
    }
}

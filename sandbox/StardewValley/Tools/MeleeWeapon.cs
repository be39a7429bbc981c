namespace StardewValley.Tools;

/// <summary>Swords and scythes. A swing costs no energy, sweeps an area and ends by itself.</summary>
public partial class MeleeWeapon : Tool
{
    public readonly NetInt minDamage = new(), maxDamage = new(), speed = new(), type = new(), addedAreaOfEffect = new();
    public readonly NetFloat knockback = new();

    public MeleeWeapon(string itemId)
    {
        var data = Game1.weaponData[ItemId = itemId.Replace("(W)", "")];
        (Name, minDamage.Value, maxDamage.Value, speed.Value) = (data.Name, data.MinDamage, data.MaxDamage, data.Speed);
        (type.Value, knockback.Value, Category) = (data.Type, data.Knockback, isScythe() ? -99 : -98);
        addedAreaOfEffect.Value = data.AreaOfEffect;
    }

    public override string TypeDefinitionId => "(W)";

    internal bool IsBlade => !isScythe();

    public override bool isScythe() => ItemId is "47" or "53" or "66";

    internal void Swing(Farmer who)
    {
        who.canReleaseTool = false;
        swingTicker++;
        who.Animate(48, Math.Max(160, 400 - speed.Value * 40), () => Sweep(who));
    }

    /// <summary>The ground that a swing crosses: the three tiles ahead, and those beside the farmer.</summary>
    internal static Rectangle Reach(Farmer who)
    {
        Point centre = Tiles.Step(who.StandingPixel, who.FacingDirection, 47);
        var (wide, high) = who.FacingDirection % 2 == 0 ? (160, 94) : (94, 160);
        int added = 2 * ((who.CurrentTool as MeleeWeapon)?.addedAreaOfEffect.Value ?? 0);
        (wide, high) = (wide + added, high + added);
        return new Rectangle(centre.X - wide / 2, centre.Y - high / 2, wide, high);
    }

    private void Sweep(Farmer who)
    {
        Rectangle area = Reach(who);
        foreach (Point tile in Tiles.Within(area.X / 64, area.Y / 64, area.Right / 64 - area.X / 64 + 1, area.Bottom / 64 - area.Y / 64 + 1))
            Strike(who.currentLocation, Tiles.Key(tile));
        who.lastClick = Vector2.Zero;
    }
}

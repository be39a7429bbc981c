namespace StardewValley.Tools;

/// <summary>Once drawn, it holds the farmer until a real button is let go. It fires nothing.</summary>
public partial class Slingshot : Tool
{
    public Slingshot(string itemId = "32") => (ItemId, Name) = (itemId, DataLoader.Weapons(Game1.content).GetValueOrDefault(itemId)?.Name ?? Name);

    public override string TypeDefinitionId => "(W)";

    public override bool beginUsing(GameLocation location, int x, int y, Farmer who)
    {
        (who.usingSlingshot, who.canReleaseTool) = (true, false);
        return true;
    }
}

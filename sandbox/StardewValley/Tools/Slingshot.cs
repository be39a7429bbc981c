namespace StardewValley.Tools;

/// <summary>Once drawn, it holds the farmer until a real button is let go. It fires nothing.</summary>
public partial class Slingshot : Tool
{
    public Slingshot(string itemId = "32") => ItemId = itemId;

    public override string TypeDefinitionId => "(W)";

    public override bool beginUsing(GameLocation location, int x, int y, Farmer who)
    {
        (who.usingSlingshot, who.canReleaseTool) = (true, false);
        return true;
    }
}

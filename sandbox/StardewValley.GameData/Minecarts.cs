using Microsoft.Xna.Framework;

namespace StardewValley.GameData.Minecarts;

public partial class MinecartNetworkData
{
    public string? UnlockCondition, LockedMessage, ChooseDestinationMessage;
    public List<MinecartDestinationData> Destinations = new();
}

public partial class MinecartDestinationData
{
    public string Id = "", TargetLocation = "";
    public string? DisplayName, Condition, TargetDirection;
    public int Price;
    public Point TargetTile;
}

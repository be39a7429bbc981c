namespace StardewValley.GameData.FloorsAndPaths;

public partial class FloorPathData
{
    public string ItemId = "";
}

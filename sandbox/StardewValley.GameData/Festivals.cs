namespace StardewValley.GameData;

public partial class PassiveFestivalData
{
    public Dictionary<string, string>? MapReplacements;
}

namespace StardewValley;

public partial class Game1
{
    public static bool isDarkOut(GameLocation location) => timeOfDay >= season switch { Season.Fall => 1900, Season.Winter => 1700, _ => 2000 };
}

public partial class GameLocation
{
    public virtual bool IsBuildableLocation() => this is Farm;
}

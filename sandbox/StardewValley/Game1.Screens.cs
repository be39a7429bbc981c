namespace StardewValley;

public partial class Game1
{
    /// <summary>Makes another screen's farmer the local player, and returns the one it replaces.</summary>
    internal static Farmer SwapPlayer(Farmer next)
    {
        Farmer previous = localPlayer;
        localPlayer = next;
        return previous;
    }
}

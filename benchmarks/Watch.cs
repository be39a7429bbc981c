using Microsoft.Xna.Framework;
using StardewValley;

namespace Sandbox.Benchmarks;

/// <summary>Counts, from outside the mod, how long the farmer waits and how long it works.</summary>
internal static class Watch
{
    private static Vector2 position;
    private static int ticks, animated, still, longestStill;
    private static Vector2 lastPosition;
    private static int? firstStep;

    static Watch() => Pace.AfterTick += Count;

    [Command("watch")]
    public static void Begin() => (position, ticks, animated, still, longestStill, firstStep) = (Game1.player.Position, 0, 0, 0, 0, null);

    /// <summary>The ticks since `watch`, those spent in an animation, the one that saw the first step, swing or door, and the longest stand-still since.</summary>
    [Command("watched")]
    public static object Watched() => new { ticks, animated, first = firstStep, longest_still = longestStill };

    [Command("locations")]
    public static IEnumerable<string> Locations() => Game1.locations.Select(each => each.NameOrUniqueName);

    private static void Count()
    {
        if (!Simulation.IsLoaded)
            return;
        bool isAnimated = Game1.player.UsingTool || Game1.player.FarmerSprite.PauseForSingleAnimation;
        ticks++;
        animated += isAnimated ? 1 : 0;
        if (isAnimated || Game1.isWarping || Game1.player.Position != position)
            firstStep ??= ticks;
        still = firstStep is null || isAnimated || Game1.player.Position != lastPosition ? 0 : still + 1;
        longestStill = Math.Max(longestStill, still);
        lastPosition = Game1.player.Position;
    }
}

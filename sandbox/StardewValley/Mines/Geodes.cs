using StardewValley;

namespace Sandbox;

/// <summary>Once free, the farmer holds up their first geode, and a message then waits for a click.</summary>
internal static class Geodes
{
    private const int HoldingMilliseconds = 3000;

    [Setup]
    internal static void SetUp() => Hooks.Tick += _ =>
    {
        Farmer who = Game1.player;
        if (who.Items.CountId("(O)535") == 0 || who.IsBusyDoingSomething() || !who.mailReceived.Add("geodeFound"))
            return;
        who.freezePause = HoldingMilliseconds + 100;
        Game1.currentLocation.After(HoldingMilliseconds, () => Game1.drawObjectDialogue("You found a geode."));
    };
}

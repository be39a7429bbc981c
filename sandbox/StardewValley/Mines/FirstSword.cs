using StardewValley;

namespace Sandbox;

/// <summary>On a saved farmer's first visit to the mines, Marlon hands over a Rusty Sword. Skipping the scene gives it too.</summary>
internal static class FirstSword
{
    private const string EventId = "100162", Sword = "(W)0";
    private const string Script = "skippable/pause 1000/message Marlon says that nobody should go down unarmed, and holds out an old sword.";

    private static bool isSavedFarmer;

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += () => isSavedFarmer = false;
        Hooks.SaveLoaded += _ => isSavedFarmer = true;
        Hooks.Entered += Meet;
    }

    private static void Meet(GameLocation location)
    {
        if (isSavedFarmer && location.Name == "Mine" && !Game1.eventUp && !Game1.player.eventsSeen.Contains(EventId))
            location.startEvent(new Event { id = EventId, eventCommands = Script.Split('/'), onEventFinished = HandOver });
    }

    private static void HandOver()
    {
        if (!Game1.player.Items.ContainsId(Sword))
            Game1.player.AddOrOffer(new List<Item> { ItemRegistry.Create(Sword) });
    }
}

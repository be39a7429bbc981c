using StardewValley;

namespace Sandbox;

/// <summary>Willy meets a farmer who answers his letter on the beach by day, and hands over a Bamboo Pole.</summary>
internal static class FirstRod
{
    private const string EventId = "739330", QuestId = "13";
    private const string Script = "skippable/pause 1000/message Willy has a new rod, and wants you to have his old one.";

    [Setup]
    internal static void SetUp() => Hooks.Entered += location =>
    {
        if (location.Name == "Beach" && Game1.timeOfDay <= 1710 && !Game1.eventUp && Game1.player.hasQuest(QuestId))
            location.startEvent(new Event { id = EventId, eventCommands = Script.Split('/'), onEventFinished = HandOver });
    };

    private static void HandOver()
    {
        Game1.player.completeQuest(QuestId);
        Game1.player.AddOrOffer(new List<Item> { ItemRegistry.Create("(T)BambooPole") });
    }
}

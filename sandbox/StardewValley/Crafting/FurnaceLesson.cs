using StardewValley;

namespace Sandbox;

/// <summary>The morning after the farmer first holds copper ore, Clint calls at the farm with the Furnace's recipe. Skipping his visit teaches it too.</summary>
internal static class FurnaceLesson
{
    private const string EventId = "992553", Mail = "copperFound";
    private const string Script = "skippable/pause 1000/speak Clint I hear that you dug up some ore. Here is how to build a furnace.";

    [Setup]
    internal static void SetUp()
    {
        Hooks.TenMinutes += _ => NoticeCopper();
        Simulation.DayEnding += NoticeCopper;
        Hooks.Entered += Visit;
        Hooks.Tick += _ =>
        {
            if (Game1.eventUp && Game1.player.eventsSeen.Contains(EventId))
                Game1.player.craftingRecipes.TryAdd("Furnace", 0);
        };
    }

    private static void NoticeCopper()
    {
        if (Game1.player.Items.ContainsId("(O)378") && !Game1.player.hasOrWillReceiveMail(Mail))
            Game1.addMailForTomorrow(Mail, noLetter: true);
    }

    private static void Visit(GameLocation location)
    {
        Farmer who = Game1.player;
        if (location is Farm && Game1.timeOfDay <= 1130 && !Game1.eventUp && who.mailReceived.Contains(Mail) && !who.eventsSeen.Contains(EventId))
            location.startEvent(new Event { id = EventId, eventCommands = Script.Split('/') });
    }
}

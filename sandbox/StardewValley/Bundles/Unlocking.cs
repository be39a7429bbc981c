using StardewValley;

namespace Sandbox;

/// <summary>The two cutscenes that open the bundles: Lewis unlocks the door, and the Wizard teaches the Junimos' writing.</summary>
internal static class Unlocking
{
    public const string Tour = "611439", Potion = "112";

    private static string cameFrom = "";
    private static (string Id, Action Effect)? playing;

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += () => (cameFrom, playing) = ("", null);
        Hooks.Entered += Enter;
        Hooks.Tick += _ =>
        {
            if (playing is not var (id, effect) || !Game1.player.eventsSeen.Contains(id))
                return;
            playing = null;
            effect();
        };
    }

    private static void Enter(GameLocation location)
    {
        Farmer who = Game1.player;
        bool isTourTime = Game1.stats.DaysPlayed >= 5 && Game1.timeOfDay is >= 800 and <= 1300 && !Game1.isRaining && !GameLocation.ClosedForFestival;
        if (location.Name == "Town" && cameFrom == "BusStop" && isTourTime && Game1.IsMasterGame)
            Start(location, Tour, "skippable/pause 1500/speak Lewis This was our Community Center. I will leave it unlocked./pause 1500", () =>
            {
                who.mailReceived.Add("ccDoorUnlock");
                who.addQuest("26");
            });
        else if (location.Name == "WizardHouse" && who.mailReceived.Contains("seenJunimoNote"))
            Start(location, Potion, "skippable/pause 8000", () => who.mailReceived.Add("canReadJunimoText"));
        cameFrom = location.Name;
    }

    /// <summary>The effect comes at the end, whether the scene was watched or skipped.</summary>
    private static void Start(GameLocation location, string id, string script, Action effect)
    {
        if (Game1.eventUp || Game1.player.eventsSeen.Contains(id))
            return;
        playing = (id, effect);
        location.startEvent(new Event { id = id, eventCommands = script.Split('/') });
    }
}

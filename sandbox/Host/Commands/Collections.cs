using System.Text.Json;
using StardewValley;
using StardewValley.Locations;
using StardewValley.Menus;

namespace Sandbox.Commands;

/// <summary>Arranges the Community Center, the museum and the help-wanted board, and tells the truth about them.</summary>
internal static class CollectionCommands
{
    private static CommunityCenter Center => (CommunityCenter)Game1.RequireLocation("CommunityCenter");
    private static LibraryMuseum Museum => (LibraryMuseum)Game1.RequireLocation("ArchaeologyHouse");

    /// <summary>As if Lewis had opened the door and, if readable, the Wizard had been visited.</summary>
    [Command("unlock_bundles")]
    public static void UnlockBundles(bool readable = true)
    {
        Game1.player.eventsSeen.Add(Unlocking.Tour);
        Game1.player.mailReceived.Add("ccDoorUnlock");
        if (!readable)
            return;
        Game1.player.eventsSeen.Add(Unlocking.Potion);
        foreach (string flag in new[] { "seenJunimoNote", "wizardJunimoNote", "canReadJunimoText" })
            Game1.player.mailReceived.Add(flag);
    }

    /// <summary>Fills bundles by number, as if that had been done earlier. An area whose last bundle this fills is restored at once.</summary>
    [Command("fill_bundles")]
    public static void FillBundles(int[] bundles, bool rewardsWaiting = false)
    {
        foreach (int index in bundles)
        {
            Array.Fill(Center.bundles[index], true);
            Center.bundleRewards[index] = rewardsWaiting;
        }
        foreach (int area in Enumerable.Range(0, Center.areasComplete.Count).Where(area => CommunityCenter.BundlesOf(area).All(IsFinished)))
        {
            Center.areasComplete[area] = true;
            Game1.player.mailReceived.Add(CommunityCenter.MailOf(area));
        }
        Center.PutDownNotes();
    }

    /// <summary>Replaces the save's data for one bundle, as remixing does. The key is such as "Pantry/0".</summary>
    [Command("remix_bundle")]
    public static void RemixBundle(string key, string data) => Game1.netWorldState.Value.SetBundleData(new() { [key] = data });

    [Command("bundles")]
    public static object Bundles() => new
    {
        finished = Enumerable.Range(0, Center.areasComplete.Count).SelectMany(CommunityCenter.BundlesOf).Where(IsFinished).Select(bundle => bundle.Index).ToArray(),
        rewards = Center.bundleRewards.Pairs.Where(pair => pair.Value).Select(pair => pair.Key).ToArray(),
        areas = Enumerable.Range(0, Center.areasComplete.Count).Where(area => Center.areasComplete[area]).Select(CommunityCenter.getAreaNameFromNumber).ToArray(),
    };

    /// <summary>Puts any pieces given on the museum's tables, and lists the ids of all that are there.</summary>
    [Command("museum")]
    public static string[] Donated(string[]? add = null)
    {
        foreach (string piece in add ?? Array.Empty<string>())
            Museum.museumPieces.Add(Museum.getFreeDonationSpot(), Arranging.Make(piece).ItemId);
        return Museum.museumPieces.Values.ToArray();
    }

    /// <summary>Posts a notice drawn of a kind (delivery, gathering, fishing, slaying, greeting), or one given as a row of the Quests table, or none.</summary>
    [Command("help_wanted")]
    public static void Post(string? kind = null, JsonElement? notice = null) =>
        HelpWanted.Post(kind is null ? notice?.Deserialize<QuestData>() : HelpWanted.Draw(kind, Game1.random));

    [Command("open_journal")]
    public static void OpenJournal() => Game1.activeClickableMenu = new QuestLog();

    [Command("journal")]
    public static object Journal() => Game1.player.questLog.Select(quest => new
    {
        id = quest.id.Value, name = quest.GetName(), kind = quest.GetType().Name, objective = quest.currentObjective,
        daily = quest.dailyQuest.Value, completed = quest.completed.Value, reward = quest.GetMoneyReward(),
    }).ToArray();

    private static bool IsFinished((int Index, string Data) bundle) =>
        new Bundle(bundle.Index, bundle.Data, Center.bundles[bundle.Index], default, "", null).complete;
}

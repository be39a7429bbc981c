using System.Xml.Linq;
using StardewValley;

namespace Sandbox;

/// <summary>Makes the local farmer the save's host.</summary>
internal static class SavedFarmer
{
    public static void Load(Farmer farmer, XElement saved)
    {
        SavedMembers.Fill(farmer, saved, "Speed", "Position", "money");
        Saved.CopyModData(saved, farmer.modData);
        farmer.team.Money = saved.Int("money");
        farmer.increaseBackpackSize(0);
        foreach (var (points, skill) in saved.List("experiencePoints").Take(6).Select((points, skill) => (points, skill)))
            farmer.experiencePoints[skill] = (int)points;
        foreach (var (name, friendship) in saved.Pairs("friendshipData"))
            farmer.friendshipData[name.Value] = SavedMembers.Fill(new Friendship(), friendship);
        foreach (var (level, opened) in saved.Pairs("chestConsumedLevels"))
            farmer.chestConsumedMineLevels[(int)level] = (bool)opened;
        LoadWallet(farmer);
        if (saved.Field("stats") is { } stats)
            LoadStats(stats);
    }

    private static void LoadStats(XElement saved)
    {
        foreach (var (monster, kills) in saved.Pairs("specificMonstersKilled"))
            Game1.stats.specificMonstersKilled[monster.Value] = (int)kills;
        // The game's statistics are saved by key, and the keys are the names of the properties.
        var statistics = saved.Pairs("Values").Where(pair => pair.Key.Value is { Length: > 0 } key && key.All(char.IsLetter));
        SavedMembers.Fill(Game1.stats, new XElement("stats", statistics.Select(pair => new XElement(pair.Key.Value, pair.Value.Value))));
    }

    /// <summary>Where the farmer last slept, if that was a bed or is allowed without one, and else in bed at home.</summary>
    public static void Wake(Farmer farmer, XElement saved)
    {
        Point tile = Tiles.At(saved.Vector("lastSleepPoint"));
        GameLocation? location = Game1.getLocationFromName(saved.Text("lastSleepLocation") ?? "");
        bool mayWakeThere = saved.Bool("sleptInTemporaryBed") || location?.doesTileHaveProperty(tile.X, tile.Y, "Bed", "Back") is not null;
        if (location is null || !mayWakeThere || !FarmLayout.IsOpen(location, tile))
        {
            FarmHouse home = Utility.getHomeOfFarmer(farmer);
            (location, tile) = (home, home.GetPlayerBedSpot());
        }
        farmer.currentLocation = location;
        farmer.StandOn(tile);
    }

    /// <summary>The game keeps these as mail flags.</summary>
    private static void LoadWallet(Farmer farmer)
    {
        var mail = farmer.mailReceived;
        farmer.hasRustyKey = mail.Contains("HasRustyKey");
        farmer.hasSkullKey = mail.Contains("HasSkullKey");
        farmer.hasClubCard = mail.Contains("HasClubCard");
        farmer.hasSpecialCharm = mail.Contains("HasSpecialCharm");
        farmer.hasMagnifyingGlass = mail.Contains("HasMagnifyingGlass");
        farmer.canUnderstandDwarves = mail.Contains("HasDwarvishTranslationGuide");
        farmer.HasTownKey = mail.Contains("HasTownKey");
    }
}

using StardewValley;
using StardewValley.GameData;

namespace Sandbox
{
    /// <summary>What festivals do to warps. Nothing is celebrated: joining one only costs the day, as leaving it does in the game.</summary>
    internal static class Festivals
    {
        public const string Site = "Town";
        public const int Starts = 900, Ends = 1400;

        public static readonly Dictionary<string, PassiveFestivalData> Fairs = new();

        public static bool KeepsOut(string location)
        {
            if (!GameLocation.ClosedForFestival || location != Site || Game1.timeOfDay > Ends)
                return false;
            if (Game1.timeOfDay >= Starts)
            {
                Game1.timeOfDay = 2200;
                return false;
            }
            Game1.drawObjectDialogue("The festival is still being set up.");
            return true;
        }

        public static string? StandInFor(string location) =>
            Fairs.Values.Select(fair => fair.MapReplacements?.GetValueOrDefault(location)).FirstOrDefault(name => name is not null);

        /// <summary>Starts a passive festival, such as the night market, whose map takes the place of its site's.</summary>
        public static void OpenFair(string site, string standIn) => Fairs[standIn] = new() { MapReplacements = new() { [site] = standIn } };

        [Setup]
        internal static void SetUp() => Hooks.NewGame += () =>
        {
            Fairs.Clear();
            Fairs["Derby"] = new();
        };
    }
}

namespace StardewValley
{
    public partial class Game1
    {
        public static int weatherIcon;
    }

    public partial class Event
    {
        public static bool tryToLoadFestivalData(string festival, out string assetName, out Dictionary<string, string> data, out string locationName, out int startTime, out int endTime)
        {
            (assetName, data, locationName, startTime, endTime) = ($"Data/Festivals/{festival}", new(), Festivals.Site, Festivals.Starts, Festivals.Ends);
            return GameLocation.ClosedForFestival && festival == $"{Game1.currentSeason}{Game1.dayOfMonth}";
        }
    }

    public partial class Utility
    {
        public static bool IsPassiveFestivalDay(string festivalId) => Festivals.Fairs.ContainsKey(festivalId);
    }

    public static partial class DataLoader
    {
        public static Dictionary<string, PassiveFestivalData> PassiveFestivals(LocalizedContentManager content) => Festivals.Fairs;
    }
}

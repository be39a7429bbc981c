using StardewValley;
using StardewValley.GameData;

namespace Sandbox
{
    /// <summary>Which festival is today's, and what it does to warps. There is none until a test or a scenario asks.</summary>
    internal static class Festivals
    {
        private const int FestivalIcon = 1, SunIcon = 2;

        public static readonly Dictionary<string, PassiveFestivalData> Fairs = new();

        /// <summary>The festivals that will be held, by date, as in "spring13".</summary>
        public static readonly Dictionary<string, Dictionary<string, string>> Planned = new();

        public static string Today => $"{Game1.currentSeason}{Game1.dayOfMonth}";

        public static Dictionary<string, Dictionary<string, string>> Table => Tables.Get<Dictionary<string, string>>("Festivals");

        /// <summary>Holds a festival of the table today, whatever its own date. Null calls today's off.</summary>
        public static void HoldToday(string? id)
        {
            if (id is null)
                Planned.Remove(Today);
            else
                Planned[Today] = Table.GetValueOrDefault(id) ?? throw new ArgumentException($"There is no festival {id}.");
            Dawn();
            Announce();
        }

        /// <summary>Holds every festival of the table on its own date, or none.</summary>
        public static void KeepCalendar(bool on)
        {
            Planned.Clear();
            foreach (var (date, data) in Table.Where(_ => on))
                Planned[date] = data;
            Dawn();
            Announce();
        }

        /// <summary>Whether a warp is refused, or put off until every player is at the gate. <paramref name="warp"/> carries it out.</summary>
        public static bool HoldsUp(string location, Action warp)
        {
            if (location != Game1.whereIsTodaysFest || !Event.tryToLoadFestivalData(Today, out _, out _, out _, out int starts, out int ends) || Game1.timeOfDay > ends)
                return false;
            if (Game1.timeOfDay < starts)
                Game1.drawObjectDialogue("The festival is still being set up.");
            else if (Game1.IsMultiplayer)
            {
                Game1.netReady.SetLocalReady("festivalStart", true);
                Game1.activeClickableMenu = new ReadyCheckDialog("festivalStart", allowCancel: true, _ => Enter());
            }
            else
                Enter();
            return true;

            void Enter()
            {
                Game1.player.mount?.dismount();
                warp();
            }
        }

        public static string? StandInFor(string location) =>
            Fairs.Values.Select(fair => fair.MapReplacements?.GetValueOrDefault(location)).FirstOrDefault(name => name is not null);

        /// <summary>Starts a passive festival, such as the night market, whose map takes the place of its site's.</summary>
        public static void OpenFair(string site, string standIn) => Fairs[standIn] = new() { MapReplacements = new() { [site] = standIn } };

        [Setup]
        internal static void SetUp()
        {
            Hooks.NewGame += () =>
            {
                Fairs.Clear();
                Fairs["Derby"] = new();
                KeepCalendar(false);
            };
            Hooks.Overnight += Dawn;
            Hooks.TenMinutes += _ => Announce();
        }

        private static void Dawn() => (Game1.weatherIcon, Game1.whereIsTodaysFest) = (Planned.ContainsKey(Today) ? FestivalIcon : SunIcon, null);

        /// <summary>The game names the site only when its clock first moves, at 6:10.</summary>
        private static void Announce()
        {
            if (!Event.tryToLoadFestivalData(Today, out _, out var data, out string site, out int starts, out _))
                return;
            Game1.whereIsTodaysFest = site;
            if (Game1.timeOfDay == starts)
                Game1.showGlobalMessage($"The {data["name"]} has begun.");
        }
    }
}

namespace StardewValley
{
    public partial class Game1
    {
        public static int weatherIcon;
        public static string? whereIsTodaysFest;
    }

    public partial class GameLocation
    {
        /// <summary>A test may hold a festival in the town today.</summary>
        internal static bool ClosedForFestival { get => AreStoresClosedForFestival(); set => Festivals.HoldToday(value ? "spring13" : null); }

        public static bool AreStoresClosedForFestival() => Utility.isFestivalDay() && Utility.getStartTimeOfFestival() < 1900;
    }

    public partial class Utility
    {
        public static bool IsPassiveFestivalDay(string festivalId) => Festivals.Fairs.ContainsKey(festivalId);
        public static bool isFestivalDay() => Festivals.Planned.ContainsKey(Festivals.Today);
        public static bool isFestivalDay(int day, Season season) => Festivals.Planned.ContainsKey($"{getSeasonKey(season)}{day}");
        public static int getStartTimeOfFestival() => Event.tryToLoadFestivalData(Festivals.Today, out _, out _, out _, out int starts, out _) ? starts : -1;
    }

    public static partial class DataLoader
    {
        public static Dictionary<string, PassiveFestivalData> PassiveFestivals(LocalizedContentManager content) => Festivals.Fairs;

        public static Dictionary<string, string> Festivals_FestivalDates(LocalizedContentManager content) =>
            Festivals.Planned.ToDictionary(festival => festival.Key, festival => festival.Value["name"]);
    }
}

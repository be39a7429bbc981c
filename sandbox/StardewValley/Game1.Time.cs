namespace StardewValley;

/// <summary>The clock, the weather and the night.</summary>
public partial class Game1
{
    public static int timeOfDay, gameTimeInterval, dayOfMonth, year;
    public static Season season;
    public static bool isTimePaused, isRaining, isSnowing, isLightning, isDebrisWeather, newDay, showingEndOfNightStuff;
    public static string weatherForTomorrow = "Sun";
    public static Stack<IClickableMenu> endOfNightMenus = new();

    public static string currentSeason { get => Utility.getSeasonKey(season); set => season = Enum.Parse<Season>(value, ignoreCase: true); }
    public static int seasonIndex => (int)season;
    public static bool isGreenRain { get; set; }
    public static WorldDate Date => new(year, season, dayOfMonth);

    public static string shortDayNameFromDayOfSeason(int dayOfSeason) => ((DayOfWeek)(dayOfSeason % 7)).ToString()[..3];
    public static string getTimeOfDayString(int time) => $"{(time / 100 + 11) % 12 + 1}:{time % 100:00} {(time is < 1200 or >= 2400 ? "am" : "pm")}";

    public static bool isDarkOut(GameLocation location) => timeOfDay >= season switch { Season.Fall => 1900, Season.Winter => 1700, _ => 2000 };

    public static bool shouldTimePass(bool ignore_multiplayer = false)
    {
        if (isFestival() || farmEvent is not null)
            return false;
        if (IsMultiplayer && !ignore_multiplayer)
            return !netWorldState.Value.IsTimePaused;
        return !paused && !freezeControls && !isTimePaused && !eventUp && activeClickableMenu is not { StopsTime: true } && (player.CanMove || player.UsingTool);
    }

    public static void performTenMinuteClockUpdate()
    {
        gameTimeInterval = 0;
        timeOfDay = Math.Min(2600, Utility.ModifyTime(timeOfDay, 10));
        foreach (GameLocation location in AllLocations().ToArray())
        {
            location.performTenMinuteUpdate(timeOfDay);
            location.passTimeForObjects(10);
        }
        Hooks.TenMinutes?.Invoke(timeOfDay);
    }

    /// <summary>Starts the night's fade, but only for a farmer who is in bed or has passed out.</summary>
    public static void NewDay(float timeToPause)
    {
        newDay = true;
        if (player.isInBed.Value || player.passedOut)
            Fade(RunNight);
    }

    internal static void SetWeather(string today, string tomorrow)
    {
        LocationWeather weather = netWorldState.Value.GetWeatherForLocation("Default");
        (weather.Weather, netWorldState.Value.WeatherForTomorrow) = (today, tomorrow);
        isRaining = weather.IsRaining = today is "Rain" or "Storm" or "GreenRain";
        isLightning = weather.IsLightning = today == "Storm";
        isSnowing = weather.IsSnowing = today == "Snow";
        isDebrisWeather = weather.IsDebrisWeather = today == "Wind";
        isGreenRain = weather.IsGreenRain = today == "GreenRain";
    }

    /// <summary>Ends the day at once in solo, and once everyone is ready in co-op.</summary>
    internal static void GoToSleep()
    {
        player.timeWentToBed.Value = timeOfDay;
        if (!IsMultiplayer)
            NewDay(0);
        else
            activeClickableMenu = new ReadyCheckDialog("sleep", !player.passedOut, _ => NewDay(0));
    }

    private static void UpdateClock()
    {
        if (shouldTimePass() && !newDay && (gameTimeInterval += Elapsed) > 7000)
            performTenMinuteClockUpdate();
    }

    private static void PassOutIfSpent()
    {
        if ((timeOfDay >= 2600 || player.Stamina <= -15) && !newDay && !player.passedOut && activeClickableMenu is null && !fadeToBlack && !eventUp && !killScreen)
            player.startToPassOut();
    }

    private static void RunNight()
    {
        Simulation.EndDay();
        int bedtime = timeOfDay, minutes = Utility.ConvertTimeToMinutes(2600) - Utility.ConvertTimeToMinutes(bedtime) + 400;
        List<Item> shipped = getFarm().SellShipment();
        AdvanceDate();
        player.team.sharedDailyLuck.Value = random.Next(-100, 101) / 1000.0;
        foreach (GameLocation location in AllLocations().ToArray())
        {
            location.passTimeForObjects(minutes);
            location.DayUpdate(dayOfMonth);
        }
        if (!Simulation.Current.Empty)
            Forage.StartDay();
        player.dayupdate(bedtime);
        netReady.Reset();
        (newDay, showingEndOfNightStuff) = (false, true);
        endOfNightMenus.Push(shipped.Count > 0 ? new ShippingMenu(shipped) : new SaveGameMenu());
        Hooks.Overnight?.Invoke();
        activeClickableMenu = endOfNightMenus.Pop();
    }

    private static void AdvanceDate()
    {
        (timeOfDay, gameTimeInterval) = (600, 0);
        stats.DaysPlayed++;
        if (++dayOfMonth > 28)
        {
            (dayOfMonth, season) = (1, (Season)((seasonIndex + 1) % 4));
            year += season == Season.Spring ? 1 : 0;
        }
        double roll = new Random(unchecked((int)uniqueIDForThisGame * 7919 + Date.TotalDays * 104729)).NextDouble();
        SetWeather(weatherForTomorrow, (Date.TotalDays + 2, season) switch
        {
            (3, _) => "Rain",
            ( <= 4, _) => "Sun",
            _ when dayOfMonth == 28 => "Sun",
            (_, Season.Winter) => roll < 0.63 ? "Snow" : "Sun",
            (_, Season.Summer) => roll < 0.12 ? "Storm" : "Sun",
            _ => roll < 0.183 ? "Rain" : "Sun",
        });
    }

    private static void WakeUp()
    {
        showingEndOfNightStuff = false;
        currentLocation.resetForPlayerEntry();
    }
}

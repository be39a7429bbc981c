using System.Xml.Linq;
using StardewValley;

namespace Sandbox;

/// <summary>Puts a save's world in place of a new game's.</summary>
internal static class SavedWorld
{
    /// <summary>Each location's element, by its name.</summary>
    public static Dictionary<string, XElement> Locations(XElement? save) =>
        (save?.Entries("locations") ?? Enumerable.Empty<XElement>()).Where(location => location.Text("name") is not null)
        .DistinctBy(location => location.Text("name")).ToDictionary(location => location.Text("name")!);

    public static void LoadDay(XElement save)
    {
        Saved.HostId = save.Field("player")!.Long("UniqueMultiplayerID");
        Game1.season = Enum.TryParse(save.Text("currentSeason"), ignoreCase: true, out Season season) ? season : throw new FormatException("It has no season.");
        (Game1.year, Game1.dayOfMonth) = (save.Int("year", 1), save.Int("dayOfMonth", 1));
        Game1.uniqueIDForThisGame = (ulong?)save.Field("uniqueIDForThisGame") ?? 0;
        Game1.whichFarm = int.TryParse(save.Text("whichFarm"), out int which) ? which : SavedMaps.ModdedFarm;
        Game1.player.team.sharedDailyLuck.Value = (double?)save.Field("dailyLuck") ?? 0;
        MineShaft.lowestLevelReached = save.Int("mine_lowestLevelReached");
        XElement? weather = save.Pairs("locationWeather").FirstOrDefault(pair => pair.Key.Value == "Default").Value;
        Game1.SetWeather(WeatherToday(weather ?? save), weather?.Text("weatherForTomorrow") ?? save.Text("weatherForTomorrow") ?? "Sun");
    }

    /// <summary>The locations exist, and are empty.</summary>
    public static void Load(XElement save)
    {
        XElement player = save.Field("player")!;
        Game1.currentLocation = Game1.getFarm();
        SavedFarmer.Load(Game1.player, player);
        foreach (var (name, element) in Locations(save))
            SavedLocations.Load(Game1.RequireLocation(name), element);
        if (Game1.getFarm().buildings.All(building => building.buildingType.Value != "Farmhouse"))
            throw new FormatException("Its farm has no farmhouse.");
        foreach (GameLocation location in Game1.locations.Where(location => location.IsOutdoors && SavedMaps.IsOurs(location.Map)))
            ValleyLanes.Clear(location);
        SavedLocations.HouseAnimals();
        foreach (Item item in save.List("shippingBin").Select(SavedItems.Read).OfType<Item>())
            Game1.getFarm().getShippingBin(Game1.player).Add(item);
        foreach (var (cellar, owner) in save.Pairs("cellarAssignments"))
            Game1.player.team.cellarAssignments[(int)cellar] = Saved.FarmerId((long)owner);
        foreach (XElement farmhand in save.Entries("farmhands").Where(farmhand => farmhand.Text("name") is not null))
            StandIns.Note("Farmhands left out", farmhand.Text("name")!);
        SavedFarmer.Wake(Game1.player, player);
    }

    /// <summary>The flags decide, since a rain totem or a mod may set them alone.</summary>
    private static string WeatherToday(XElement weather) =>
        weather.Bool("isGreenRain") ? "GreenRain"
        : weather.Bool("isLightning") ? "Storm"
        : weather.Bool("isRaining") ? "Rain"
        : weather.Bool("isSnowing") ? "Snow"
        : weather.Bool("isDebrisWeather") ? "Wind"
        : "Sun";
}

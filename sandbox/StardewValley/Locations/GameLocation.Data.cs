using StardewValley.GameData.Locations;

namespace StardewValley;

public partial class GameLocation
{
    public LocationData? GetData() => DataLoader.Locations(Game1.content).GetValueOrDefault(Name);
}

public static partial class DataLoader
{
    public static Dictionary<string, LocationData> Locations(LocalizedContentManager content) => Tables.Get<LocationData>("Locations");
}

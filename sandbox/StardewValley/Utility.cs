namespace StardewValley;

public partial class Utility
{
    public static string getSeasonKey(Season season) => season.ToString().ToLowerInvariant();
    public static int ConvertTimeToMinutes(int time_stamp) => time_stamp / 100 * 60 + time_stamp % 100;
    public static FarmHouse getHomeOfFarmer(Farmer who) => (FarmHouse)Game1.RequireLocation(who.homeLocation.Value!);
    public static bool withinRadiusOfPlayer(int x, int y, int tileRadius, Farmer f) => tileWithinRadiusOfPlayer(x / 64, y / 64, tileRadius, f);

    public static bool tileWithinRadiusOfPlayer(int xTile, int yTile, int tileRadius, Farmer f) =>
        Math.Abs(xTile - f.TilePoint.X) <= tileRadius && Math.Abs(yTile - f.TilePoint.Y) <= tileRadius;

    public static int ModifyTime(int timestamp, int minutes_to_add)
    {
        int minutes = ConvertTimeToMinutes(timestamp) + minutes_to_add;
        return minutes / 60 * 100 + minutes % 60;
    }

    public static void ForEachLocation(Func<GameLocation, bool> action, bool includeInteriors = true, bool includeGenerated = false) =>
        _ = (includeInteriors ? Game1.AllLocations() : Game1.locations).ToArray().All(action);

    /// <summary>Leaves the tile as it was for a location that names no arrival.</summary>
    public static void getDefaultWarpLocation(string locationName, ref int x, ref int y)
    {
        if (locationName == "Farm")
            (x, y) = (Game1.getFarm().GetMainFarmHouseEntry().X, Game1.getFarm().GetMainFarmHouseEntry().Y);
        else if (Game1.locations.SelectMany(location => location.warps.Concat(location.Doorways)).FirstOrDefault(warp => warp.TargetName == locationName) is { } way)
            (x, y) = (way.TargetX, way.TargetY);
    }

    public static bool playerCanPlaceItemHere(GameLocation location, Item item, int x, int y, Farmer f, bool show_error = false) =>
        !Game1.eventUp && withinRadiusOfPlayer(x, y, 2, f) && item.canBePlacedHere(location, new Vector2(x / 64, y / 64)) && item.isPlaceable();

    /// <summary>True once the tile was acceptable, even if placing then failed.</summary>
    public static bool tryToPlaceItem(GameLocation location, Object item, int x, int y)
    {
        if (item is null || !playerCanPlaceItemHere(location, item, x, y, Game1.player))
            return false;
        if (item.placementAction(location, x, y, Game1.player))
            Game1.player.reduceActiveItemByOne();
        return true;
    }
}

namespace StardewValley;

public partial class Game1
{
    public static Color outdoorLight;

    /// <summary>Despite its name, this also clears away the last season's forage.</summary>
    public static void setGraphicsForSeason(bool onLoad = false)
    {
        foreach (GameLocation location in locations.Where(each => each.IsOutdoors && !onLoad))
            foreach (Object forage in location.objects.Values.Where(each => each.IsSpawnedObject).ToArray())
                location.objects.Remove(forage.TileLocation);
    }
}

namespace StardewValley.Buildings;

/// <summary>An obelisk's action, during whose first second nothing seems to happen.</summary>
public partial class Building
{
    private const int ObeliskMilliseconds = 1000;

    public static void PerformObeliskWarp(string destination, int warp_x, int warp_y, bool force_dismount, Farmer who)
    {
        if (force_dismount && who.mount is { } horse)
        {
            horse.checkAction(who, who.currentLocation);
            return;
        }
        (Game1.displayFarmer, who.freezePause) = (false, ObeliskMilliseconds);
        Point tile = NearestGround(destination, new Point(warp_x, warp_y));
        who.currentLocation.After(ObeliskMilliseconds, () => Game1.globalFadeToBlack(() =>
        {
            Game1.warpFarmer(destination, tile.X, tile.Y, flip: false);
            (Game1.fadeToBlackAlpha, Game1.displayFarmer) = (0.99f, true);
        }));
    }

    [Setup]
    internal static void SetUpObelisks() => Hooks.Actions["ObeliskWarp"] = (_, words, who, _) =>
    {
        PerformObeliskWarp(words[1], int.Parse(words[2]), int.Parse(words[3]), words.ElementAtOrDefault(4) == "true", who);
        return true;
    };

    /// <summary>The game's tiles suit its own maps, and may lie outside the valley's.</summary>
    private static Point NearestGround(string destination, Point wanted) =>
        Game1.getLocationFromName(destination) is { } there && !BareMap.IsOpen(there.map, wanted)
            ? Tiles.Of(there).Where(tile => BareMap.IsOpen(there.map, tile)).MinBy(tile => Math.Abs(tile.X - wanted.X) + Math.Abs(tile.Y - wanted.Y))
            : wanted;
}

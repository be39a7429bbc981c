using StardewValley;

namespace Sandbox;

/// <summary>What the bus does at either end, and its driver's day.</summary>
internal static class Bus
{
    public const string Repaired = "ccVault", Driver = "Pam";
    public static readonly Point DriverTile = new(21, 10);

    private const int DoorMilliseconds = 420, LeavingMilliseconds = 3500, ArrivingMilliseconds = 4500;
    private const int OutOfSight = -10000;
    private const int SetsOut = 800, GoesHome = 1700;

    private static uint directedOn;

    /// <summary>Whether a warp from outside a location's own region, such as the valley, has just brought the farmer there.</summary>
    public static bool CameFromAfar(GameLocation here) =>
        Game1.fadeToBlack && Game1.getLocationFromName(Game1.player.previousLocationName) is { } previous
        && previous.GetLocationContextId() != here.GetLocationContextId();

    /// <summary>The farmer is far off the map from boarding until the warp.</summary>
    public static void Leave(GameLocation stop, Action moving, Action gone)
    {
        Game1.freezeControls = true;
        Game1.player.position.X = OutOfSight;
        stop.After(DoorMilliseconds, () => Game1.globalFadeToBlack(() =>
        {
            Game1.globalFadeToClear();
            moving();
            stop.After(LeavingMilliseconds, gone);
        }));
    }

    /// <summary>The warp is over long before the farmer is let out.</summary>
    public static void Arrive(GameLocation stop, Point seat, Point kerb, Action stopped)
    {
        (Game1.freezeControls, Game1.displayFarmer) = (true, false);
        Game1.player.setTileLocation(Tiles.Key(seat));
        stop.After(ArrivingMilliseconds, () => Game1.globalFadeToBlack(() =>
        {
            Game1.globalFadeToClear();
            stopped();
            stop.After(DoorMilliseconds, () => LetOut(stop, kerb));
        }));
    }

    /// <summary>Sends the driver to work by the bus today.</summary>
    public static void DirectDriver()
    {
        directedOn = Game1.stats.DaysPlayed;
        if (Game1.getCharacterFromName(Driver) is not { currentLocation: { } home, TilePoint: var tile } driver)
            return;
        string atHome = $"{home.Name} {tile.X} {tile.Y}";
        Schedules.Direct(driver, home, tile, new[] { $"600 {atHome}", $"{SetsOut} BusStop {DriverTile.X} {DriverTile.Y}", $"{GoesHome} {atHome}" });
    }

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += () => directedOn = 0;
        Hooks.Tick += _ =>
        {
            if (directedOn != Game1.stats.DaysPlayed && Game1.MasterPlayer.mailReceived.Contains(Repaired))
                DirectDriver();
        };
    }

    private static void LetOut(GameLocation stop, Point kerb)
    {
        Game1.player.setTileLocation(Tiles.Key(kerb));
        Game1.player.faceDirection(2);
        Game1.player.forceCanMove();
        stop.lastTouchActionLocation = Game1.player.Tile;
        (Game1.freezeControls, Game1.displayFarmer) = (false, true);
    }
}

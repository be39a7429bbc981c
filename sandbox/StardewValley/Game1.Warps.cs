namespace StardewValley;

/// <summary>Warps and the fade that hides them: about 0.6 s each way, with the move at the darkest point.</summary>
public partial class Game1
{
    private const int RoundTripTicks = 6;
    private static Action? afterFade;

    /// <summary>A farmhand's game has no current location while it waits for the host to send one.</summary>
    internal static int TicksUntilHostAnswers { get; set; }

    public static LocationRequest? locationRequest;

    public static bool isWarping { get; private set; }
    public static bool fadeToBlack { get; set; }
    public static bool fadeIn { get; set; }
    public static bool globalFade { get; set; }
    public static float fadeToBlackAlpha { get; set; }

    public static LocationRequest getLocationRequest(string locationName, bool isStructure = false) => new(locationName, isStructure, getLocationFromName(locationName, isStructure));

    public static void warpFarmer(string locationName, int tileX, int tileY, bool flip) =>
        warpFarmer(locationName, tileX, tileY, flip ? (player.FacingDirection + 2) % 4 : player.FacingDirection);

    public static void warpFarmer(string locationName, int tileX, int tileY, int facingDirectionAfterWarp) =>
        warpFarmer(locationName, tileX, tileY, facingDirectionAfterWarp, false);

    public static void warpFarmer(string locationName, int tileX, int tileY, int facingDirectionAfterWarp, bool isStructure) =>
        warpFarmer(getLocationRequest(locationName, isStructure), tileX, tileY, facingDirectionAfterWarp);

    /// <summary>A warp to a location that does not exist fades out and back, and leaves the farmer in place.</summary>
    public static void warpFarmer(LocationRequest locationRequest, int tileX, int tileY, int facingDirectionAfterWarp)
    {
        if (!Festivals.HoldsUp(locationRequest.Name, () => PerformWarp(locationRequest, tileX, tileY, facingDirectionAfterWarp)))
            PerformWarp(locationRequest, tileX, tileY, facingDirectionAfterWarp);
    }

    private static void PerformWarp(LocationRequest locationRequest, int tileX, int tileY, int facingDirectionAfterWarp)
    {
        player.previousLocationName = currentLocation.Name;
        if (Festivals.StandInFor(locationRequest.Name) is { } standIn)
            locationRequest = getLocationRequest(standIn);
        if (locationRequest.Name == "Trailer" && MasterPlayer.mailReceived.Contains("pamHouseUpgrade"))
            (locationRequest, tileX, tileY) = (getLocationRequest("Trailer_Big"), 13, 24);
        Point arrival = AdjustArrival(locationRequest.Location, new Point(tileX, tileY));
        if (locationRequest.Location is { IsOutdoors: false })
            player.mount?.dismount();
        Game1.locationRequest = locationRequest;
        isWarping = true;
        player.Halt();
        Fade(() =>
        {
            (Game1.locationRequest, isWarping) = (null, false);
            if (locationRequest.Location is { } destination)
            {
                bool isKnown = destination.IsActiveLocation();
                Arrive(destination, arrival, facingDirectionAfterWarp);
                locationRequest.Warped(destination);
                TicksUntilHostAnswers = isKnown ? 0 : RoundTripTicks;
            }
        });
    }

    internal static void Arrive(GameLocation destination, Point tile, int facing)
    {
        currentLocation.cleanupBeforePlayerExit();
        currentLocation = destination;
        player.StandOn(tile);
        player.Halt();
        player.faceDirection(facing);
        destination.resetForPlayerEntry();
    }

    /// <summary>Fades to black, does something there, and fades back.</summary>
    internal static void Fade(Action atBlack)
    {
        (fadeToBlack, fadeIn, fadeToBlackAlpha, afterFade) = (true, true, 0, atBlack);
        player.CanMove = false;
    }

    /// <summary>Mirrors the special cases of Game1.warpFarmer for the bus stop and the farm's entrances.</summary>
    private static Point AdjustArrival(GameLocation? destination, Point tile)
    {
        if (destination?.Name == "BusStop" && tile.X < 10)
            return new Point(10, tile.Y);
        string? property = destination is not Farm ? null : (currentLocation.Name, tile.X, tile.Y) switch
        {
            ("BusStop", 79, 17) => "BusStopEntry",
            ("Forest", 41, 64) => "ForestEntry",
            ("Backwoods", 40, 0) => "BackwoodsEntry",
            _ => null,
        };
        return property is not null && destination!.TryGetMapProperty(property, out string? value) && value.Split(' ') is { Length: >= 2 } words
            ? new Point(int.Parse(words[0]), int.Parse(words[1]))
            : (property, whichFarm) switch { ("ForestEntry", 5) => new Point(40, 64), ("ForestEntry", 6) => new Point(82, 103), _ => tile };
    }

    [Setup]
    internal static void RegisterWarps() => Hooks.NewGame += () => TicksUntilHostAnswers = 0;

    private static void UpdateFade()
    {
        if (!fadeToBlack)
            return;
        fadeToBlackAlpha += (fadeIn ? 0.0019f : -0.0019f) * Elapsed;
        if (fadeIn && fadeToBlackAlpha > 1.1f)
        {
            var atBlack = afterFade;
            (fadeIn, fadeToBlackAlpha, afterFade) = (false, 1, null);
            atBlack?.Invoke();
        }
        else if (!fadeIn && fadeToBlackAlpha < -0.1f)
        {
            (fadeToBlack, fadeToBlackAlpha) = (false, 0);
            player.CanMove = !dialogueUp && !player.UsingTool && (!eventUp || isFestival());
        }
    }
}

public partial class LocationRequest
{
    public string Name;
    public bool IsStructure;
    public GameLocation? Location;

    public LocationRequest(string name, bool isStructure, GameLocation? location) => (Name, IsStructure, Location) = (name, isStructure, location);
}

public partial class Warp
{
    public readonly NetBool flipFarmer = new(), npcOnly = new();

    public Warp(int x, int y, string targetName, int targetX, int targetY, bool flipFarmer, bool npcOnly = false)
    {
        (X, Y, TargetName, TargetX, TargetY) = (x, y, targetName, targetX, targetY);
        (this.flipFarmer.Value, this.npcOnly.Value) = (flipFarmer, npcOnly);
    }

    public int X { get; }
    public int Y { get; }
    public string TargetName { get; set; }
    public int TargetX { get; set; }
    public int TargetY { get; set; }
}

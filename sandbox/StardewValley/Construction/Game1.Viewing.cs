namespace StardewValley;

/// <summary>Looking at the farm from a shop: <see cref="currentLocation"/> is the farm, and the farmer's own location is still the shop.</summary>
public partial class Game1
{
    internal static readonly Point WindowSize = new(1280, 720);

    public static bool viewportFreeze;

    /// <summary>The tile under the mouse as it was when input was last read, which is never while the window has no focus.</summary>
    internal static Vector2 OldMouseTile => new((viewport.X + getOldMouseX(false)) / 64, (viewport.Y + getOldMouseY(false)) / 64);

    internal static Vector2 MouseTile => new((viewport.X + getMouseX(false)) / 64, (viewport.Y + getMouseY(false)) / 64);

    public static bool IsFading() => globalFade || fadeToBlack;
    public static int getMouseX(bool ui_scale) => Scaled(input.GetMouseState().X, ui_scale);
    public static int getMouseY(bool ui_scale) => Scaled(input.GetMouseState().Y, ui_scale);
    public static int getOldMouseX(bool ui_scale) => Scaled(oldMouseState.X, ui_scale);
    public static int getOldMouseY(bool ui_scale) => Scaled(oldMouseState.Y, ui_scale);

    public static void panScreen(int x, int y)
    {
        viewport.X = Math.Min(Math.Max(0, viewport.X + x), currentLocation.Width * 64 - viewport.Width);
        viewport.Y = Math.Min(Math.Max(0, viewport.Y + y), currentLocation.Height * 64 - viewport.Height);
    }

    internal static void StartViewing(GameLocation location, Building? centre)
    {
        player.Viewed = location;
        player.viewingLocation.Value = location.NameOrUniqueName;
        (displayHUD, displayFarmer, viewportFreeze) = (false, false, true);
        Point middle = centre?.GetBoundingBox().Center ?? new Point(location.Width * 32, location.Height * 32);
        viewport.Location = new(middle.X - viewport.Width / 2, middle.Y - viewport.Height / 2);
        panScreen(0, 0);
        globalFadeToClear();
    }

    /// <summary>The way back is a real warp to where the farmer already stands.</summary>
    internal static void StopViewing(string shop, Action arrived)
    {
        LocationRequest request = getLocationRequest(shop);
        request.OnWarp += () =>
        {
            RestoreView();
            arrived();
        };
        warpFarmer(request, player.TilePoint.X, player.TilePoint.Y, player.FacingDirection);
    }

    /// <summary>A mouse that rests near an edge of the window scrolls the view on every tick.</summary>
    internal static void PanTowardsMouse()
    {
        var (x, y) = (getOldMouseX(false), getOldMouseY(false));
        panScreen(x < 64 ? -8 : x >= viewport.Width - 128 ? 8 : 0, y < 64 ? -8 : y >= viewport.Height - 64 ? 8 : 0);
    }

    [Setup]
    internal static void RegisterViewing() => Hooks.NewGame += () =>
    {
        RestoreView();
        viewport.Size = uiViewport.Size = new(WindowSize.X, WindowSize.Y);
    };

    private static void RestoreView()
    {
        player.viewingLocation.Value = null;
        (displayHUD, displayFarmer, viewportFreeze) = (true, true, false);
        viewport.Location = default;
    }

    private static int Scaled(int pixels, bool forInterface) => (int)(pixels / (forInterface ? options.uiScale : options.zoomLevel));
}

public partial class Farmer
{
    public readonly NetString viewingLocation = new();

    internal GameLocation? Viewed { get; set; }
}

public partial class LocationRequest
{
    public delegate void Callback();

    public event Callback? OnWarp;

    public void Warped(GameLocation location) => OnWarp?.Invoke();
}

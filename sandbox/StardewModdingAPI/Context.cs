using Sandbox;
using StardewValley;
using StardewValley.Menus;

namespace StardewModdingAPI;

public static partial class Context
{
    public static bool IsGameLaunched { get; internal set; }
    public static bool IsWorldReady { get; internal set; }
    public static int ScreenId { get; internal set; }
    public static bool IsSplitScreen { get; internal set; }
    public static bool IsMultiplayer => IsSplitScreen || (IsWorldReady && Game1.multiplayerMode != 0);
    public static bool IsMainPlayer => Game1.IsMasterGame && ScreenId == 0;
    public static bool IsOnHostComputer => Game1.IsMasterGame;
    public static bool HasRemotePlayers => Peers.Connected.Any();
    public static bool CanPlayerMove => IsPlayerFree && Game1.player.CanMove;

    public static bool IsPlayerFree => IsWorldReady && Game1.currentLocation is not null && Game1.activeClickableMenu is null
        && !Game1.dialogueUp && (!Game1.eventUp || Game1.CurrentEvent?.isFestival == true);

    internal static bool IsSaving => Game1.activeClickableMenu is SaveGameMenu or ShippingMenu;
}

public static partial class Constants
{
    public static ISemanticVersion ApiVersion { get; } = new ModVersion(4, 4, 0, null);
    public static string GamePath => AppContext.BaseDirectory;

    internal static string ModsPath { get; set; } = "";
}

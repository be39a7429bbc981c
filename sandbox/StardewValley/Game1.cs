using Microsoft.Xna.Framework.Graphics;
using StardewValley.Events;
using StardewValley.GameData.BigCraftables;
using StardewValley.GameData.Buildings;
using StardewValley.GameData.Crops;
using StardewValley.GameData.FruitTrees;
using StardewValley.GameData.Objects;
using StardewValley.GameData.Tools;
using StardewValley.GameData.Weapons;
using StardewValley.Minigames;
using StardewValley.Network.NetReady;

namespace StardewValley;

public partial class InstanceGame
{
    public bool IsActive => Simulation.Focused;
}

/// <summary>The game's global state.</summary>
public partial class Game1 : InstanceGame
{
    public const int tileSize = 64;
    public static readonly string version = "1.6.15";

    private static Farmer localPlayer = new();
    private static IClickableMenu? openMenu;

    public static Game1 game1 = new();
    public static LocalizedContentManager content = new();
    public static SpriteBatch spriteBatch = null!;
    public static Random random = new();
    public static GameTime currentGameTime = new();
    public static ulong uniqueIDForThisGame;
    public static int ticks, whichFarm;
    public static byte multiplayerMode;
    public static bool hasLoadedGame, paused, dialogueUp, eventUp, freezeControls, killScreen, displayHUD = true;
    public static FarmEvent? farmEvent;
    public static xTile.Dimensions.Rectangle viewport = new(0, 0, 1280, 720), uiViewport = new(0, 0, 1280, 720);
    public static NetRootDictionary<long, Farmer> otherFarmers = new();
    public static NetRoot<NetWorldState> netWorldState = new(new());
    public static ReadySynchronizer netReady = new();
    public static List<HUDMessage> hudMessages = new();
    public static afterFadeFunction? afterDialogues;

    public static IDictionary<string, ObjectData> objectData = null!;
    public static IDictionary<string, BigCraftableData> bigCraftableData = null!;
    public static IDictionary<string, CropData> cropData = null!;
    public static IDictionary<string, FruitTreeData> fruitTreeData = null!;
    public static IDictionary<string, ToolData> toolData = null!;
    public static IDictionary<string, WeaponData> weaponData = null!;
    public static IDictionary<string, BuildingData> buildingData = null!;

    public delegate void afterFadeFunction();

    public static Farmer player { get { GameThread.Check(); return localPlayer; } }
    public static GameLocation currentLocation { get => TicksUntilHostAnswers > 0 ? null! : player.Viewed ?? player.currentLocation; set => (player.currentLocation, player.Viewed) = (value, null); }
    public static IList<GameLocation> locations { get; } = new List<GameLocation>();
    public static Options options { get; set; } = new();
    public static Stats stats { get; private set; } = new();
    public static byte gameMode { get; set; }
    public static IMinigame? currentMinigame { get; set; }
    public static Event? CurrentEvent => currentLocation?.currentEvent;
    public static bool IsMultiplayer => otherFarmers.Count > 0;
    public static bool IsClient => multiplayerMode == 1;
    public static bool IsServer => multiplayerMode == 2;
    public static bool IsMasterGame => !IsClient;
    public static Farmer MasterPlayer => IsMasterGame ? player : GetPlayer(Farmer.HostId) ?? player;
    public bool IsActiveNoOverlay => IsActive;

    public static IClickableMenu? activeClickableMenu
    {
        get { GameThread.Check(); return openMenu; }
        set
        {
            if (value is not null && !(eventUp && !isFestival()) && !player.UsingTool)
                player.Halt();
            openMenu = value;
        }
    }

    public static IEnumerable<Farmer> getAllFarmers() => otherFarmers.Values.Prepend(player);
    public static FarmerCollection getOnlineFarmers() => new();
    public static Farmer? GetPlayer(long id, bool onlyOnline = false) => getAllFarmers().FirstOrDefault(farmer => farmer.UniqueMultiplayerID == id);
    public static Farm getFarm() => (Farm)RequireLocation("Farm");
    public static bool isFestival() => CurrentEvent?.isFestival ?? false;
    public static void exitActiveMenu() => activeClickableMenu = null;
    public static void addHUDMessage(HUDMessage message) => hudMessages.Add(message);
    public static void showGlobalMessage(string message) => addHUDMessage(new HUDMessage(message));
    public static void showRedMessage(string message, bool playSound = true) => addHUDMessage(new HUDMessage(message, 3));
    public static void drawObjectDialogue(string dialogue) => ShowDialogue(new DialogueBox(dialogue));
    public static GameLocation? getLocationFromName(string name) => getLocationFromName(name, false);

    public static GameLocation RequireLocation(string name, bool isStructure = false) =>
        getLocationFromName(name, isStructure) ?? throw new KeyNotFoundException($"Required location '{name}' not found.");

    public static GameLocation? getLocationFromName(string name, bool isStructure)
    {
        GameLocation? generated = null;
        FindGeneratedLocation(name, ref generated);
        // A festival's location is in no list.
        if (currentLocation?.NameOrUniqueName == name)
            return currentLocation;
        return generated ?? AllLocations().FirstOrDefault(location => location.NameOrUniqueName.Equals(name, StringComparison.OrdinalIgnoreCase));
    }

    public static Debris createItemDebris(Item item, Vector2 pixelOrigin, int direction, GameLocation? location = null, int groundLevel = -1, bool flopFish = false)
    {
        var debris = new Debris(item, pixelOrigin);
        (location ?? currentLocation).debris.Add(debris);
        return debris;
    }

    public static void createObjectDebris(string id, int xTile, int yTile, GameLocation location) => location.Drop(id, new Vector2(xTile, yTile));

    public static void createMultipleObjectDebris(string id, int xTile, int yTile, int number, GameLocation location) =>
        location.Drop(id, new Vector2(xTile, yTile), number);

    /// <summary>The listed locations and the interiors of their buildings.</summary>
    internal static IEnumerable<GameLocation> AllLocations() =>
        locations.Concat(locations.SelectMany(location => location.buildings).Select(building => building.indoors.Value).OfType<GameLocation>());

    internal static void ShowDialogue(DialogueBox box)
    {
        activeClickableMenu = box;
        player.CanMove = false;
        dialogueUp = true;
    }

    internal static void Reset(int seed)
    {
        random = new Random(seed);
        uniqueIDForThisGame = (ulong)(uint)seed + 1;
        locations.Clear();
        otherFarmers.Clear();
        hudMessages.Clear();
        endOfNightMenus.Clear();
        (netWorldState, netReady, options, stats) = (new(new()), new(), new(), new() { DaysPlayed = 1 });
        whichFarm = 0;
        Farmer.SharedTeam = new FarmerTeam();
        localPlayer = new Farmer();
        (openMenu, farmEvent, currentMinigame, afterDialogues, locationRequest, afterFade) = (null, null, null, null, null, null);
        paused = dialogueUp = eventUp = freezeControls = killScreen = IsChatting = isTimePaused = false;
        newDay = showingEndOfNightStuff = fadeToBlack = globalFade = isWarping = false;
        (multiplayerMode, fadeToBlackAlpha) = (0, 0);
        (timeOfDay, gameTimeInterval, dayOfMonth, season, year) = (600, 0, 1, Season.Spring, 1);
        LocalizedContentManager.CurrentLanguageCode = LocalizedContentManager.LanguageCode.en;
        SetWeather("Sun", "Sun");
        objectData = DataLoader.Objects(content);
        bigCraftableData = DataLoader.BigCraftables(content);
        cropData = DataLoader.Crops(content);
        fruitTreeData = DataLoader.FruitTrees(content);
        toolData = DataLoader.Tools(content);
        weaponData = DataLoader.Weapons(content);
        buildingData = DataLoader.Buildings(content);
        farmAnimalData = DataLoader.FarmAnimals(content);
    }

    static partial void FindGeneratedLocation(string name, ref GameLocation? location);
}

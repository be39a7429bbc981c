using System.Xml.Linq;
using StardewValley;
using xTile;

namespace Sandbox;

internal enum Role { Solo, Host, Farmhand }

/// <summary>What a new game starts from.</summary>
internal sealed record SimulationOptions
{
    /// <summary>The .tmx file for each location name. Must hold "Farm" and "FarmHouse".</summary>
    public IReadOnlyDictionary<string, string> Maps { get; init; } = new Dictionary<string, string>();

    /// <summary>Reads a .tmx file. The game edits the result, so each call must give a map of its own.</summary>
    public Func<string, Map> LoadMap { get; init; } = _ => throw new InvalidOperationException("No map reader was given.");

    /// <summary>The folder of .json data tables.</summary>
    public string DataFolder { get; init; } = "";

    /// <summary>A save of the real game to start from: its folder, its file, or that file gzipped.</summary>
    public string? Save { get; init; }

    /// <summary>The game's unpacked Content folder, or any part of it.</summary>
    public string? Content { get; init; }

    public int Seed { get; init; }

    /// <summary>Whether to leave the farm free of debris.</summary>
    public bool Empty { get; init; }

    public Role Role { get; init; }
}

/// <summary>The game as its host sees it. Every member belongs to the game thread.</summary>
internal static partial class Simulation
{
    private static Dictionary<string, Map> unusedMaps = new();
    private static XElement? realSave;
    private static (Options Options, Dictionary<string, string> ModData) saved = (new(), new());

    /// <summary>Maps that are the inside of a building, and so no location by themselves.</summary>
    public static readonly HashSet<string> Interiors = new() { "Barn", "Barn2", "Barn3", "Coop", "Coop2", "Coop3", "Shed", "Shed2" };

    public static SimulationOptions Current { get; private set; } = new();

    /// <summary>Whether the window has focus.</summary>
    public static bool Focused { get; set; } = true;

    /// <summary>Whether a save is loaded, as against the title screen.</summary>
    public static bool IsLoaded { get; private set; }

    /// <summary>How many nights have been saved since the new game.</summary>
    public static int Saves { get; private set; }

    /// <summary>Raised inside <see cref="Update"/>, just before the overnight calculation.</summary>
    public static event Action? DayEnding;

    /// <summary>Claims the calling thread as the game thread and shows the title screen.</summary>
    public static void Start()
    {
        GameThread.Claim();
        Hooks.RunSetups();
        ReturnToTitle();
    }

    /// <summary>Replaces whatever is loaded with the morning of spring 1, or with the morning that a save holds.</summary>
    public static void NewGame(SimulationOptions options)
    {
        realSave = options.Save is null ? null : SaveFile.Read(options.Save);
        try
        {
            Begin(options, realSave);
        }
        catch (Exception error) when (options.Save is not null && error is FormatException or OverflowException)
        {
            ReturnToTitle();
            throw SaveFile.Refusal(options.Save, $"it is damaged. {error.Message}");
        }
        Save();
        Saves = 0;
    }

    /// <summary>Runs Game1's update for one tick.</summary>
    public static void Update(GameTime time) => Game1.Tick(time);

    /// <summary>Draws the open menu, which is what lets SaveGameMenu save.</summary>
    public static void Draw()
    {
        Game1.wasMouseVisibleThisFrame = true;
        Game1.activeClickableMenu?.draw(Game1.spriteBatch);
    }

    /// <summary>Loads the last save again: its options and the mod data of the farmer.</summary>
    public static void Reload()
    {
        Game1.options = saved.Options.Copy();
        Game1.player.modData.Clear();
        foreach (var (key, value) in saved.ModData)
            Game1.player.modData[key] = value;
        if (IsLoaded)
            return;
        NewGame(Current with { }, saved);
    }

    public static void ReturnToTitle()
    {
        Game1.Reset(0);
        Game1.hasLoadedGame = IsLoaded = false;
        Game1.gameMode = 0;
        Game1.activeClickableMenu = new TitleMenu();
    }

    /// <summary>The map for a path such as "Maps/Town". A second location on the same path gets its own copy.</summary>
    public static Map LoadMap(string mapPath)
    {
        string name = mapPath.Split('/', '\\')[^1];
        if (unusedMaps.Remove(name, out var map))
            return map;
        string? file = Current.Maps.GetValueOrDefault(name) ?? Tables.Content.Maps.GetValueOrDefault(name);
        return file is null ? SavedMaps.Interior(name, realSave) : Current.LoadMap(file);
    }

    public static void Save()
    {
        saved = (Game1.options.Copy(), new(Game1.player.modData.Content));
        Saves++;
    }

    public static void EndDay() => DayEnding?.Invoke();

    private static void Begin(SimulationOptions options, XElement? save)
    {
        Tables.Load(options.DataFolder, options.Content);
        Current = options = Tables.Content.AddMapsTo(options);
        Game1.Reset(options.Seed);
        Saved.Forget();
        StandIns.Forget();
        if (save is not null)
            SavedWorld.LoadDay(save);
        CreateLocations(options, save);
        if (save is null)
            MoveIn();
        else
            SavedWorld.Load(save);
        TakeRole(options.Role);
        Game1.activeClickableMenu = null;
        Game1.gameMode = 3;
        Game1.hasLoadedGame = IsLoaded = true;
        Hooks.NewGame?.Invoke();
        if (save is not null)
        {
            SavedLocations.AddMissingVillagers();
            Hooks.SaveLoaded?.Invoke(save);
        }
        else if (!options.Empty)
            Wilderness.Scatter();
    }

    private static void CreateLocations(SimulationOptions options, XElement? save)
    {
        unusedMaps = options.Maps.Where(map => !Interiors.Contains(map.Key)).ToDictionary(map => map.Key, map => options.LoadMap(map.Value));
        if (save is not null || options.Content is not null)
            SavedMaps.Complete(unusedMaps, save);
        JoinMaps(unusedMaps);
        var elements = SavedWorld.Locations(save);
        foreach (string name in unusedMaps.Keys.OrderBy(name => name != "Farm").ThenBy(name => name).ToArray())
            Game1.locations.Add(SavedLocations.Create(name, elements.GetValueOrDefault(name)));
    }

    private static void MoveIn()
    {
        Farm farm = Game1.getFarm();
        FarmLayout.PlaceBuildings(farm);
        Game1.player.GiveStarterKit();
        Game1.currentLocation = farm;
        Game1.player.StandOn(farm.GetMainFarmHouseEntry());
    }

    /// <summary>Lets warps be mended between maps that were not drawn for one another.</summary>
    static partial void JoinMaps(IDictionary<string, Map> maps);

    /// <summary>The world itself is not stored, so a load from the title screen rebuilds it and keeps only what was saved.</summary>
    private static void NewGame(SimulationOptions options, (Options, Dictionary<string, string>) save)
    {
        NewGame(options);
        saved = save;
        Reload();
    }

    private static void TakeRole(Role role)
    {
        Game1.multiplayerMode = role switch { Role.Host => 2, Role.Farmhand => 1, _ => 0 };
        if (role == Role.Solo)
            return;
        bool isHost = role == Role.Host;
        Game1.player.UniqueMultiplayerID = isHost ? Farmer.HostId : Farmer.HostId + 1;
        if (realSave is null || !isHost)
            Game1.player.Name = isHost ? "Host" : "Farmhand";
        var other = new Farmer { Name = isHost ? "Farmhand" : "Host", UniqueMultiplayerID = isHost ? Farmer.HostId + 1 : Farmer.HostId, currentLocation = Game1.getFarm() };
        other.StandOn(Tiles.Step(Game1.player.TilePoint, 3));
        Game1.otherFarmers[other.UniqueMultiplayerID] = other;
    }
}

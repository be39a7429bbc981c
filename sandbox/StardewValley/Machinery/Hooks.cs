using System.Reflection;
using StardewValley;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>Marks a static method that registers hooks. Each runs once, when the game starts.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class SetupAttribute : Attribute { }

/// <summary>Where features attach to the core. In a list of deciders, null means "not mine" and the first answer wins.</summary>
internal static class Hooks
{
    /// <summary>Makers of locations that have a class of their own, by name. They get the map's name and the location's.</summary>
    public static readonly Dictionary<string, Func<string, string, GameLocation>> LocationTypes = new();

    /// <summary>Handlers of the Buildings layer's Action property, by its first word.</summary>
    public static readonly Dictionary<string, Func<GameLocation, string[], Farmer, Point, bool>> Actions = new();

    /// <summary>Handlers of the Back layer's TouchAction property, by its first word.</summary>
    public static readonly Dictionary<string, Action<GameLocation, string[], Farmer>> TouchActions = new();

    /// <summary>Handlers of an answer such as "Sleep_Yes", by the question's key. They get the response's key.</summary>
    public static readonly Dictionary<string, Action<GameLocation, string>> Answers = new();

    /// <summary>Makers of items that have a class of their own. They get the qualified id.</summary>
    public static readonly List<Func<string, Item?>> CreateItem = new();

    /// <summary>Object.checkForAction: the object, who, and whether this is only a probe.</summary>
    public static readonly List<Func<Object, Farmer, bool, bool?>> ObjectAction = new();

    /// <summary>Object.performObjectDropInAction: the object, the item, whether this is only a probe, and who. The hook consumes the item.</summary>
    public static readonly List<Func<Object, Item, bool, Farmer, bool?>> ObjectDropIn = new();

    /// <summary>Object.placementAction: the held object, where, and who. The caller consumes the item.</summary>
    public static readonly List<Func<Object, GameLocation, Vector2, Farmer, bool?>> Place = new();

    /// <summary>Object.minutesElapsed, overnight too.</summary>
    public static Action<Object, int>? ObjectMinutes { get; set; }

    /// <summary>Object.DayUpdate, after the soil has dried.</summary>
    public static Action<Object>? ObjectDay { get; set; }

    /// <summary>The locations and the farmer exist. Reset any static state here.</summary>
    public static Action? NewGame { get; set; }

    /// <summary>A real save is in place, after <see cref="NewGame"/>. It gets the SaveGame element, which it must not change.</summary>
    public static Action<System.Xml.Linq.XElement>? SaveLoaded { get; set; }

    /// <summary>Each tick that a save is loaded and not frozen, before the menu or the controls.</summary>
    public static Action<GameTime>? Tick { get; set; }

    public static Action<int>? TenMinutes { get; set; }

    /// <summary>The date has advanced and every location has had its day. Menus pushed on endOfNightMenus come before the save.</summary>
    public static Action? Overnight { get; set; }

    /// <summary>The farmer has arrived, at the dark midpoint of a warp or on waking.</summary>
    public static Action<GameLocation>? Entered { get; set; }

    public static bool? Decide<T>(List<T> deciders, Func<T, bool?> ask) =>
        deciders.Select(ask).FirstOrDefault(answer => answer is not null);

    public static void RunSetups()
    {
        const BindingFlags statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        foreach (var method in typeof(Hooks).Assembly.GetTypes().SelectMany(type => type.GetMethods(statics)))
            if (method.IsDefined(typeof(SetupAttribute)))
                method.Invoke(null, null);
    }
}

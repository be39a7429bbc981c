using System.Text.Json;
using StardewValley;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>What a save holds that the sandbox does not model, for the one summary at the start.</summary>
internal static class StandIns
{
    private const int MostNames = 12;

    private static readonly SortedDictionary<string, List<string>> Notes = new();

    /// <summary>Null if nothing was stood in for.</summary>
    public static string? Summary => Notes.Count == 0 ? null : "Stood in for: " + string.Join(" ", Notes.Select(note => $"{note.Key}: {Describe(note.Value)}."));

    public static void Forget() => Notes.Clear();
    public static void Inert(string name) => Note("Inert things", name);

    public static void Note(string heading, string name)
    {
        Notes.TryAdd(heading, new());
        Notes[heading].Add(name);
    }

    /// <summary>Adds the row that no table has, from what the save tells of it.</summary>
    public static void AddRow(string table, string id, string name, object row)
    {
        Tables.Add(table, id, JsonSerializer.SerializeToElement(row));
        Note("Known only from the save", name);
    }

    private static string Describe(List<string> names)
    {
        var kinds = names.GroupBy(name => name).OrderByDescending(kind => kind.Count()).ToList();
        string listed = string.Join(", ", kinds.Take(MostNames).Select(kind => kind.Count() > 1 ? $"{kind.Key} ({kind.Count()})" : kind.Key));
        return kinds.Count > MostNames ? $"{listed} and {kinds.Count - MostNames} more" : listed;
    }
}

/// <summary>Takes up its tile or slot, and answers to nothing.</summary>
internal sealed class InertObject : Object
{
    /// <summary>For wallpaper and the like, whose ids are not those of the Objects table.</summary>
    public string? OwnType { get; init; }

    public override string TypeDefinitionId => OwnType ?? base.TypeDefinitionId;
    public override string DisplayName => Name;

    public override bool checkForAction(Farmer who, bool justCheckingForActivity = false) => false;
    public override bool performObjectDropInAction(Item dropInItem, bool probe, Farmer who, bool returnFalseIfItemConsumed = false) => false;
    public override bool performToolAction(Tool t) => false;
    public override bool minutesElapsed(int minutes) => false;
    public override void DayUpdate() { }
}

/// <summary>A hat, a shirt or the like.</summary>
internal sealed class InertItem : Item
{
    public InertItem(string type) => TypeDefinitionId = type;

    public override string TypeDefinitionId { get; }
    public override string DisplayName => Name;

    public override string getDescription() => "";
    public override int maximumStackSize() => 1;
    public override bool isPlaceable() => false;
}

internal sealed class InertTool : Tool { }

internal sealed class InertFeature : LargeTerrainFeature
{
    public InertFeature() : base(false) { }

    public bool IsFloor { get; init; }

    public override bool isPassable(Character? c = null) => IsFloor;
}

internal sealed class InertCreature : NPC
{
    public override bool IsVillager => false;

    public override bool checkAction(Farmer who, GameLocation l) => false;
    public override void update(GameTime time, GameLocation location) { }
    public override void dayUpdate(int dayOfMonth) { }
}

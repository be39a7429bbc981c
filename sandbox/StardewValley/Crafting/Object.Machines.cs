using StardewValley.GameData.Machines;

namespace StardewValley;

public static partial class DataLoader
{
    public static Dictionary<string, MachineData> Machines(LocalizedContentManager content) => Tables.Get<MachineData>("Machines");
}

/// <summary>An object as a machine or a sprinkler. A machine holds its product from the moment it is loaded.</summary>
public partial class Object
{
    public readonly NetRef<Item?> lastInputItem = new();

    public MachineData? GetMachineData() => DataLoader.Machines(Game1.content).GetValueOrDefault(QualifiedItemId);
    public virtual bool IsSprinkler() => GetBaseRadiusForSprinkler() >= 0;
    public virtual int GetBaseRadiusForSprinkler() => QualifiedItemId switch { "(O)599" => 0, "(O)621" => 1, "(O)645" => 2, _ => -1 };

    /// <summary>A radius of 0 waters the four tiles beside it, and any other a square. A pressure nozzle adds one.</summary>
    public virtual int GetModifiedRadiusForSprinkler() => GetBaseRadiusForSprinkler() + (IsSprinkler() && heldObject.Value?.QualifiedItemId == "(O)915" ? 1 : 0);

    internal bool TakesInput => FindRule(MachineOutputTrigger.ItemPlacedInMachine, null) is not null;

    public virtual List<Vector2> GetSprinklerTiles()
    {
        var (centre, radius) = (Tiles.At(TileLocation), GetModifiedRadiusForSprinkler());
        var tiles = radius == 0
            ? Enumerable.Range(0, 4).Select(direction => Tiles.Step(centre, direction))
            : Tiles.Within(centre.X - radius, centre.Y - radius, 2 * radius + 1, 2 * radius + 1);
        return tiles.Select(Tiles.Key).ToList();
    }

    internal static int MinutesUntilMorning(int days) => 26 * 60 - Utility.ConvertTimeToMinutes(Game1.timeOfDay) + 400 + (days - 1) * 1600;

    [Setup]
    internal static void RegisterMachines()
    {
        Hooks.ObjectDropIn.Add((machine, item, probe, who) => machine.GetMachineData() is { } data ? machine.Load(data, item, probe, who) : null);
        Hooks.ObjectDropIn.Add((sprinkler, item, probe, who) => sprinkler.IsSprinkler() ? sprinkler.FitNozzle(item, probe, who) : null);
        Hooks.ObjectAction.Add((machine, who, probe) => machine.GetMachineData() is null ? null : machine.readyForHarvest.Value && (probe || machine.Collect(who)));
        Hooks.ObjectMinutes += (machine, minutes) => machine.Work(minutes);
        Hooks.ObjectDay += machine => machine.StartDay();
    }

    private (MachineOutputRule Rule, int Count)? FindRule(MachineOutputTrigger cause, Item? input)
    {
        foreach (MachineOutputRule rule in GetMachineData()?.OutputRules ?? new())
            foreach (MachineOutputTriggerRule trigger in rule.Triggers.Where(trigger => trigger.Trigger.HasFlag(cause)))
                if (input is null || (input.Stack >= trigger.RequiredCount
                    && (trigger.RequiredItemId ?? input.QualifiedItemId) == input.QualifiedItemId
                    && (trigger.RequiredTags ?? new()).All(input.HasContextTag)))
                    return (rule, trigger.RequiredCount);
        return null;
    }

    /// <summary>A machine that may be loaded when full throws away what it was making.</summary>
    private bool Load(MachineData data, Item input, bool probe, Farmer who)
    {
        var fuel = data.AdditionalConsumedItems ?? new();
        bool isBusy = heldObject.Value is not null && (!data.AllowLoadWhenFull || input.QualifiedItemId == lastInputItem.Value?.QualifiedItemId);
        if (isBusy || !fuel.All(need => who.Items.ContainsId(need.ItemId, need.RequiredCount)) || FindRule(MachineOutputTrigger.ItemPlacedInMachine, input) is not var (rule, count))
            return false;
        if (this is Cask cask && (input.Quality >= 4 || !cask.IsValidCaskLocation()))
            return false;
        if (data.IsIncubator && FarmAnimal.TypeFromEgg(input, Location) is null)
            return false;
        if (probe)
            return true;
        lastInputItem.Value = input.getOne();
        Start(rule);
        fuel.ForEach(need => who.Items.ReduceId(need.ItemId, need.RequiredCount));
        if ((input.Stack -= count) <= 0)
            who.removeItemFromInventory(input);
        return true;
    }

    private bool FitNozzle(Item nozzle, bool probe, Farmer who)
    {
        if (heldObject.Value is not null || nozzle.QualifiedItemId != "(O)915")
            return false;
        if (probe)
            return true;
        heldObject.Value = (Object)nozzle.getOne();
        who.reduceActiveItemByOne();
        return true;
    }

    private void Start(MachineOutputRule rule)
    {
        if (GetMachineData()!.IsIncubator)
        {
            Incubate((Object)lastInputItem.Value!.getOne());
            return;
        }
        MachineItemOutput output = rule.OutputItem[0];
        readyForHarvest.Value = false;
        if (this is Cask cask)
        {
            cask.Age((Object)lastInputItem.Value!.getOne(), float.Parse(output.CustomData?.GetValueOrDefault("AgingMultiplier") ?? "1", System.Globalization.CultureInfo.InvariantCulture));
            return;
        }
        heldObject.Value = Product(output);
        MinutesUntilReady = rule.DaysUntilReady > 0 ? MinutesUntilMorning(rule.DaysUntilReady) : rule.MinutesUntilReady;
    }

    /// <summary>An output is an id, "DROP_IN", or a query such as "FLAVORED_ITEM Wine DROP_IN_ID". Bees find no flowers here.</summary>
    private Object? Product(MachineItemOutput output)
    {
        string[] query = (output.ItemId ?? "").Split(' ');
        if (query[0] == "FLAVORED_ITEM")
            return Flavours.Make(Enum.Parse<PreserveType>(query[1]), lastInputItem.Value as Object);
        return ItemRegistry.Create(query[0] == "DROP_IN" ? lastInputItem.Value!.QualifiedItemId : query[0], output.MinStack, allowNull: true) as Object;
    }

    /// <summary>When only part of the product fits in the bag, the rest is lost.</summary>
    private bool Collect(Farmer who)
    {
        if (!who.addItemToInventoryBool(heldObject.Value!))
        {
            Game1.showRedMessage("Inventory Full");
            return false;
        }
        (heldObject.Value, readyForHarvest.Value) = (null, false);
        if (IsTapper() && Location.terrainFeatures.GetValueOrDefault(TileLocation) is Tree tree)
            tree.RefillTapper(this);
        if (FindRule(MachineOutputTrigger.OutputCollected, null) is var (rule, _))
            Start(rule);
        return true;
    }

    private void Work(int minutes)
    {
        if (heldObject.Value is null || GetMachineData() is null)
            return;
        MinutesUntilReady = Math.Max(0, MinutesUntilReady - minutes);
        readyForHarvest.Value = MinutesUntilReady == 0;
    }

    private void StartDay()
    {
        if (heldObject.Value is null && FindRule(MachineOutputTrigger.DayUpdate, null) is var (rule, _))
            Start(rule);
        if (IsSprinkler())
            foreach (HoeDirt soil in GetSprinklerTiles().Select(tile => Location.terrainFeatures.GetValueOrDefault(tile)).OfType<HoeDirt>())
                soil.state.Value = 1;
    }
}

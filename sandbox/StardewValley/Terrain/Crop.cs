using System.Diagnostics.CodeAnalysis;
using StardewValley.Characters;
using StardewValley.GameData.Crops;

namespace StardewValley;

public partial class Crop
{
    public const int finalPhaseLength = 99999;

    public readonly NetIntList phaseDays = new();
    public readonly NetInt currentPhase = new(), dayOfCurrentPhase = new();
    public readonly NetString indexOfHarvest = new(), netSeedIndex = new(), whichForageCrop = new();
    public readonly NetBool dead = new(), fullyGrown = new(), raisedSeeds = new(), forageCrop = new();

    public Crop(string seedId, int tileX, int tileY, GameLocation location)
    {
        (netSeedIndex.Value, currentLocation) = (ResolveSeedId(seedId, location), location);
        (indexOfHarvest.Value, raisedSeeds.Value) = (GetData()?.HarvestItemId, GetData()?.IsRaised ?? false);
        whichForageCrop.Value = isWildSeedCrop() ? seedId : null;
        SetPace(0);
    }

    public GameLocation currentLocation { get; set; }
    public HoeDirt? Dirt { get; set; }

    /// <summary>Once picked, a crop that regrows counts its days down instead of up.</summary>
    internal bool IsRipe => currentPhase.Value >= phaseDays.Count - 1 && (!fullyGrown.Value || dayOfCurrentPhase.Value <= 0);

    public static bool TryGetData(string seedId, [MaybeNullWhen(false)] out CropData data) => Game1.cropData.TryGetValue(seedId, out data);

    public static string ResolveSeedId(string itemId, GameLocation location) => itemId != "770" ? itemId : location.GetSeason() switch
    {
        Season.Spring => new[] { "472", "474", "475" }[Game1.random.Next(3)],
        Season.Summer => "483",
        _ => "488",
    };

    public static bool IsInSeason(GameLocation location, string seedId) =>
        location.SeedsIgnoreSeasonsHere() || (TryGetData(seedId, out var data) && data.Seasons.Contains(location.GetSeason()));

    public CropData? GetData() => TryGetData(netSeedIndex.Value ?? "", out var data) ? data : null;
    public bool IsInSeason(GameLocation location) => IsInSeason(location, netSeedIndex.Value ?? "");
    public HarvestMethod GetHarvestMethod() => GetData()?.HarvestMethod ?? HarvestMethod.Grab;
    public bool RegrowsAfterHarvest() => GetData()?.RegrowDays > 0;
    public void Kill() => (dead.Value, raisedSeeds.Value) = (true, false);
    public virtual void growCompletely() => (currentPhase.Value, dayOfCurrentPhase.Value, fullyGrown.Value) = (phaseDays.Count - 1, 0, RegrowsAfterHarvest());

    public virtual void newDay(int state)
    {
        if (forageCrop.Value)
            return;
        if (currentLocation.IsOutdoors && !IsInSeason(currentLocation))
            Kill();
        if (dead.Value || (state != 1 && GetData()?.NeedsWatering != false))
            return;
        dayOfCurrentPhase.Value += fullyGrown.Value ? -1 : 1;
        while (currentPhase.Value < phaseDays.Count - 1 && dayOfCurrentPhase.Value >= phaseDays[currentPhase.Value])
            (currentPhase.Value, dayOfCurrentPhase.Value) = (currentPhase.Value + 1, 0);
        if (IsRipe && Dirt is not null && isWildSeedCrop())
            TurnToForage(Dirt);
        else if (IsRipe && Dirt is { Pot: null } && currentLocation is Farm)
            GiantCrop.TryGrow(this, Dirt.Tile);
    }

    /// <summary>True when the plant is used up. The caller removes it.</summary>
    public virtual bool harvest(int xTile, int yTile, HoeDirt soil, JunimoHarvester? junimoHarvester = null, bool isForcedScytheHarvest = false)
    {
        var tile = new Vector2(xTile, yTile);
        if (forageCrop.Value && !dead.Value)
            return PullOnion(tile, isForcedScytheHarvest);
        if (dead.Value || !IsRipe || GetData() is not { } data)
            return false;
        var first = (Object)ItemRegistry.Create(data.HarvestItemId, 1, RollQuality(soil));
        if (!Yield(first, tile, isForcedScytheHarvest || data.HarvestMethod == HarvestMethod.Scythe))
            return false;
        int count = Game1.random.Next(data.HarvestMinStack, Math.Max(data.HarvestMinStack, data.HarvestMaxStack) + 1);
        while (Game1.random.NextDouble() < Math.Min(0.9, data.ExtraHarvestChance))
            count++;
        currentLocation.Drop(first.QualifiedItemId, tile, count - 1);
        Game1.player.gainExperience(0, (int)Math.Round(16 * Math.Log(0.018 * first.Price + 1)));
        if (RegrowsAfterHarvest())
            (fullyGrown.Value, dayOfCurrentPhase.Value) = (true, data.RegrowDays);
        return !RegrowsAfterHarvest();
    }

    /// <summary>Lays out the phases, less a share of their days. The last entry is a sentinel.</summary>
    internal void SetPace(float boost)
    {
        List<int> days = new(GetData()?.DaysInPhase ?? new());
        int saved = (int)Math.Ceiling(days.Sum() * boost);
        for (int turn = 0; saved > 0 && turn < days.Count * 3; turn++)
            if (turn % days.Count is var phase && days[phase] > (phase == 0 ? 1 : 0))
                (days[phase], saved) = (days[phase] - 1, saved - 1);
        phaseDays.Clear();
        phaseDays.AddRange(days.Append(finalPhaseLength));
    }

    /// <summary>What is scythed falls to the ground. What is picked needs room in the bag.</summary>
    private bool Yield(Object produce, Vector2 tile, bool isScythed)
    {
        if (isScythed)
            Game1.createItemDebris(produce, Tiles.Centre(tile), -1, currentLocation);
        else if (Game1.player.addItemToInventoryBool(produce))
            Game1.player.Animate(0, 400, Game1.player.Halt);
        else
        {
            Game1.showRedMessage("Inventory Full");
            return false;
        }
        return true;
    }

    private static int RollQuality(HoeDirt soil)
    {
        int level = Game1.player.FarmingLevel;
        double gold = 0.02 * level + 0.2 * soil.QualityBoost * (level + 2) / 12 + 0.01;
        return Game1.random.NextDouble() < gold ? 2 : Game1.random.NextDouble() < Math.Min(0.75, gold * 2) ? 1 : 0;
    }
}

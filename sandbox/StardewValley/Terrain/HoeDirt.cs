namespace StardewValley.TerrainFeatures;

public partial class HoeDirt : TerrainFeature
{
    private Crop? growing;

    public readonly NetInt state = new();
    public readonly NetString fertilizer = new();

    public HoeDirt(int startingState, GameLocation? location = null) : base(true) => (state.Value, Location) = (startingState, location!);

    public IndoorPot? Pot { get; set; }

    public Crop? crop
    {
        get => growing;
        set
        {
            growing = value;
            if (value is not null)
                value.Dirt = this;
        }
    }

    public override bool isPassable(Character? c = null) => crop is not { raisedSeeds.Value: true };
    public bool isWatered() => state.Value == 1;
    public bool readyForHarvest() => crop is { IsRipe: true, dead.Value: false } && !(crop.forageCrop.Value && crop.whichForageCrop.Value == Crop.forageCrop_gingerID);
    public void destroyCrop(bool showAnimation) => crop = null;
    public virtual bool HasFertilizer() => fertilizer.Value is not null;
    public virtual bool CanApplyFertilizer(string fertilizerId) => !HasFertilizer() && !(crop?.currentPhase.Value > 0 && ItemRegistry.QualifyItemId(fertilizerId) is "(O)368" or "(O)369");
    public virtual float GetFertilizerSpeedBoost() => fertilizer.Value switch { "(O)465" => 0.1f, "(O)466" => 0.25f, "(O)918" => 0.33f, _ => 0 };

    /// <summary>Whether the crop takes water at all, watered today or not.</summary>
    public bool needsWatering() => crop is not null && (!readyForHarvest() || crop.RegrowsAfterHarvest()) && (crop.GetData()?.NeedsWatering ?? true);

    internal int QualityBoost => fertilizer.Value switch { "(O)368" => 1, "(O)369" => 2, "(O)919" => 3, _ => 0 };

    public bool canPlantThisSeedHere(string itemId, bool isFertilizer = false)
    {
        if (isFertilizer)
            return CanApplyFertilizer(itemId);
        if (crop is not null || !Crop.TryGetData(Crop.ResolveSeedId(itemId, Location), out var data))
            return false;
        return IsInSeason(data) && !(data.IsRaised && Game1.player.GetBoundingBox().Intersects(getBoundingBox()));
    }

    /// <summary>Consumes nothing.</summary>
    public bool plant(string itemId, Farmer who, bool isFertilizer)
    {
        if (isFertilizer)
        {
            if (!CanApplyFertilizer(itemId))
                return false;
            fertilizer.Value = ItemRegistry.QualifyItemId(itemId);
        }
        else
        {
            string seed = Crop.ResolveSeedId(itemId, Location);
            if (!Crop.TryGetData(seed, out var data) || !IsInSeason(data) || !Location.CanPlantSeedsHere(seed, (int)Tile.X, (int)Tile.Y, Pot is not null, out _))
                return false;
            crop = new Crop(seed, (int)Tile.X, (int)Tile.Y, Location);
        }
        crop?.SetPace(GetFertilizerSpeedBoost());
        return true;
    }

    public override bool performUseAction(Vector2 tileLocation)
    {
        bool isRipe = crop is { IsRipe: true };
        if (crop?.GetHarvestMethod() == GameData.Crops.HarvestMethod.Grab && crop.harvest((int)Tile.X, (int)Tile.Y, this))
            crop = null;
        return isRipe;
    }

    /// <summary>An axe or a pickaxe destroys the crop, and a pickaxe lifts empty soil.</summary>
    public override bool performToolAction(Tool t, int damage, Vector2 tileLocation)
    {
        if (t is WateringCan)
            state.Value = 1;
        else if (crop is null)
            return t is Pickaxe;
        else if (t is Axe or Pickaxe || (t is MeleeWeapon && crop.dead.Value) || (t is Hoe && crop.hitWithHoe((int)Tile.X, (int)Tile.Y, Location, this)))
            crop = null;
        else if (t.isScythe() && (crop.GetHarvestMethod() == GameData.Crops.HarvestMethod.Scythe || t.ItemId == "66") && crop.harvest((int)Tile.X, (int)Tile.Y, this, null, true))
            crop = null;
        return false;
    }

    public override void dayUpdate()
    {
        crop?.newDay(state.Value);
        double retention = fertilizer.Value switch { "(O)370" => 0.33, "(O)371" => 0.66, "(O)920" => 1, _ => 0 };
        if (retention == 0 || Game1.random.NextDouble() >= retention)
            state.Value = 0;
        if (Location.IsOutdoors && Location.IsRainingHere())
            state.Value = 1;
    }

    private bool IsInSeason(GameData.Crops.CropData data) => !Location.IsOutdoors || Location.SeedsIgnoreSeasonsHere() || data.Seasons.Contains(Location.GetSeason());
}

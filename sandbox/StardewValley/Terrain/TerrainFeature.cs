namespace StardewValley.TerrainFeatures;

public abstract partial class TerrainFeature
{
    protected TerrainFeature(bool needsTick) { }

    public GameLocation Location { get; set; } = null!;
    public virtual Vector2 Tile { get; set; }
    public ModDataDictionary modData { get; } = new();

    public virtual Rectangle getBoundingBox() => Tiles.Box(Tile);
    public virtual bool isPassable(Character? c = null) => false;
    public virtual void doCollisionAction(Rectangle positionOfCollider, int speedOfCollision, Vector2 tileLocation, Character who) { }
    public virtual bool performUseAction(Vector2 tileLocation) => false;
    public virtual void dayUpdate() { }

    /// <summary>True when the feature should go.</summary>
    public virtual bool performToolAction(Tool t, int damage, Vector2 tileLocation) => false;

    internal static float AxeDamage(Tool axe) => new[] { 1, 1.25f, 1.67f, 2.5f, 5 }[Math.Clamp(axe.UpgradeLevel, 0, 4)];
}

public abstract partial class LargeTerrainFeature : TerrainFeature
{
    protected LargeTerrainFeature(bool needsTick) : base(needsTick) { }
}

public partial class Grass : TerrainFeature
{
    public readonly NetByte grassType = new();
    public readonly NetInt numberOfWeeds = new();

    public Grass(int which, int numberOfWeeds) : base(true) => (grassType.Value, this.numberOfWeeds.Value) = ((byte)which, numberOfWeeds);

    public override bool isPassable(Character? c = null) => true;
    public override void dayUpdate() => numberOfWeeds.Value = Math.Min(4, numberOfWeeds.Value + 1);

    public override void doCollisionAction(Rectangle positionOfCollider, int speedOfCollision, Vector2 tileLocation, Character who)
    {
        if (who is Farmer farmer)
            farmer.temporarySpeedBuff = -1;
    }

    public override bool performToolAction(Tool t, int damage, Vector2 tileLocation)
    {
        if (t is not MeleeWeapon || (numberOfWeeds.Value -= t.ItemId == "47" ? 2 : 4) > 0)
            return false;
        if (t.isScythe() && grassType.Value == 1)
            Location.MakeHay(t);
        return true;
    }
}

public partial class Flooring : TerrainFeature
{
    /// <summary>The kind of floor that each item lays.</summary>
    internal static readonly Dictionary<string, string> Kinds = new() { ["328"] = "0", ["329"] = "1", ["405"] = "6", ["407"] = "5", ["411"] = "8" };

    public readonly NetString whichFloor = new();

    public Flooring(string which) : base(false) => whichFloor.Value = which;

    public GameData.FloorsAndPaths.FloorPathData? GetData() => new() { ItemId = Kinds.First(kind => kind.Value == whichFloor.Value).Key };
    public override bool isPassable(Character? c = null) => true;

    public override bool performToolAction(Tool t, int damage, Vector2 tileLocation)
    {
        if (t is not (Axe or Pickaxe) || Location.objects.ContainsKey(Tile))
            return false;
        Location.Drop("(O)" + Kinds.First(kind => kind.Value == whichFloor.Value).Key, Tile);
        return true;
    }
}

public partial class Bush : LargeTerrainFeature
{
    public readonly NetInt size = new(), tileSheetOffset = new();
    public readonly NetBool townBush = new();
    public float health;

    public Bush(Vector2 tileLocation, int size, GameLocation location, int datePlantedOverride = -1) : base(true) => (Tile, this.size.Value, Location) = (tileLocation, size, location);

    public override Rectangle getBoundingBox() => Tiles.Box(Tile, size.Value is 1 or 2 ? size.Value + 1 : 1);
    /// <summary>What a mod's patches make this bush give in any season. GetShakeOffItem does not know of it.</summary>
    internal string? PatchedProduce { get; init; }

    public bool inBloom() => PatchedProduce is not null || (Game1.season, Game1.dayOfMonth) is (Season.Spring, >= 15 and <= 18) or (Season.Fall, >= 8 and <= 11);
    public bool readyForHarvest() => tileSheetOffset.Value == 1;
    public bool isDestroyable() => Location.IsFarm;
    public string? GetShakeOffItem() => Game1.season switch { Season.Spring => "(O)296", Season.Fall => "(O)410", _ => null };
    public override void dayUpdate() => tileSheetOffset.Value = size.Value == 1 && inBloom() && (readyForHarvest() || Game1.random.NextDouble() < 0.2) ? 1 : 0;

    public override bool performToolAction(Tool t, int damage, Vector2 tileLocation) => t is Axe { UpgradeLevel: >= 1 } && isDestroyable() && (health -= t.UpgradeLevel / 5f) <= -1;

    public override bool performUseAction(Vector2 tileLocation)
    {
        if (readyForHarvest() && !townBush.Value && inBloom() && (PatchedProduce ?? GetShakeOffItem()) is { } berry)
        {
            tileSheetOffset.Value = 0;
            Location.Drop(berry, Tile);
        }
        return true;
    }
}

public partial class ResourceClump : TerrainFeature
{
    private int lastSwing = -1;

    public readonly NetInt width = new(), height = new(), parentSheetIndex = new();
    public readonly NetFloat health = new();

    public ResourceClump(int parentSheetIndex, int width, int height, Vector2 tile, int? health = null, string? textureName = null) : base(true)
    {
        (this.parentSheetIndex.Value, this.width.Value, this.height.Value, Tile) = (parentSheetIndex, width, height, tile);
        this.health.Value = health ?? Kind.Health;
    }

    private (int Health, bool IsWood, int Level, string Drop, int Count) Kind => parentSheetIndex.Value switch
    {
        600 => (10, true, 1, "(O)709", 2),
        602 => (20, true, 2, "(O)709", 8),
        672 => (10, false, 2, "(O)390", 15),
        622 => (20, false, 3, "(O)386", 6),
        _ => (8, false, 0, "(O)390", 10),
    };

    public override Rectangle getBoundingBox() => Tiles.Box(Tile, width.Value, height.Value);
    public bool occupiesTile(int x, int y) => getBoundingBox().Contains(x * 64 + 32, y * 64 + 32);

    public override bool performToolAction(Tool t, int damage, Vector2 tileLocation)
    {
        if (lastSwing == t.swingTicker || (Kind.IsWood ? t is not Axe : t is not Pickaxe))
            return false;
        lastSwing = t.swingTicker;
        if (t.UpgradeLevel < Kind.Level)
        {
            Game1.drawObjectDialogue($"This needs a stronger {(Kind.IsWood ? "axe" : "pickaxe")}.");
            return false;
        }
        if ((health.Value -= Math.Max(1, 0.75f * (t.UpgradeLevel + 1))) > 0)
            return false;
        Location.Drop(Kind.Drop, tileLocation, Kind.Count);
        t.getLastFarmerToUse().gainExperience(2, Kind.IsWood ? 25 : 0);
        return true;
    }
}

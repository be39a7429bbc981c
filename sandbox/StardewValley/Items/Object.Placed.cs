namespace StardewValley;

/// <summary>An object on the ground: placing it, using it and hitting it.</summary>
public partial class Object
{
    internal bool IsArtifactSpot => QualifiedItemId is "(O)590" or "(O)SeedSpot";

    public Rectangle GetBoundingBox() => Footprint;
    public virtual bool isPassable() => IsArtifactSpot || QualifiedItemId == "(O)93" || IsFloorPathItem();
    public virtual bool clicked(Farmer who) => false;
    public virtual void updateWhenCurrentLocation(GameTime time) { }

    internal virtual Rectangle Footprint => Tiles.Box(TileLocation);

    public virtual bool checkForAction(Farmer who, bool justCheckingForActivity = false) =>
        Hooks.Decide(Hooks.ObjectAction, decide => decide(this, who, justCheckingForActivity)) ?? false;

    public virtual bool performObjectDropInAction(Item dropInItem, bool probe, Farmer who, bool returnFalseIfItemConsumed = false) =>
        (Hooks.Decide(Hooks.ObjectDropIn, decide => decide(this, dropInItem, probe, who)) ?? false) && (probe || !returnFalseIfItemConsumed);

    public virtual void DayUpdate()
    {
        if (destroyOvernight)
            Location.objects.Remove(TileLocation);
        else
            Hooks.ObjectDay?.Invoke(this);
    }

    public virtual bool minutesElapsed(int minutes)
    {
        Hooks.ObjectMinutes?.Invoke(this, minutes);
        return false;
    }

    public virtual void performRemoveAction()
    {
        if (IsTapper() && Location.terrainFeatures.GetValueOrDefault(TileLocation) is Tree tree)
            tree.tapped.Value = false;
    }

    public override bool isPlaceable() =>
        HasContextTag("placeable") || (!HasContextTag("not_placeable") && (Category is -8 or -9 or -74 or -19 || Type == "Crafting") && (Edibility < 0 || IsWildTreeSapling()));

    public override bool canBePlacedHere(GameLocation l, Vector2 tile, CollisionMask collisionMask = CollisionMask.All, bool showError = false)
    {
        TerrainFeature? feature = l.terrainFeatures.GetValueOrDefault(tile);
        if (IsTapper())
            return feature is Tree { growthStage.Value: >= 5, stump.Value: false } && !l.objects.ContainsKey(tile);
        if (Category is -74 or -19 && !isSapling())
            return feature is HoeDirt soil && !l.objects.ContainsKey(tile) && (Category == -19 || l.CanItemBePlacedHere(tile, true)) && soil.canPlantThisSeedHere(ItemId, Category == -19);
        if (isSapling() && (feature is not null || l.doesTileHaveProperty((int)tile.X, (int)tile.Y, "Diggable", "Back") is null))
            return false;
        return IsFloorPathItem() ? feature is null && l.CanItemBePlacedHere(tile, true) : l.CanItemBePlacedHere(tile, isPassable() || IsBomb);
    }

    /// <summary>Consumes nothing: that is left to the caller.</summary>
    public virtual bool placementAction(GameLocation location, int x, int y, Farmer? who = null)
    {
        var tile = new Vector2(x / 64, y / 64);
        Farmer placer = who ?? Game1.player;
        TerrainFeature? feature = location.terrainFeatures.GetValueOrDefault(tile);
        if (Hooks.Decide(Hooks.Place, decide => decide(this, location, tile, placer)) is { } decided)
            return decided;
        if (IsFruitTreeSapling())
            return location.terrainFeatures.TryAdd(tile, new FruitTree(ItemId));
        if (IsWildTreeSapling())
            return location.terrainFeatures.TryAdd(tile, new Tree(Tree.GrownFrom(QualifiedItemId)!, 0));
        if (IsFloorPathItem())
            return location.terrainFeatures.TryAdd(tile, new Flooring(Flooring.Kinds[ItemId]));
        if (Category is -74 or -19)
            return feature is HoeDirt soil && soil.plant(ItemId, placer, Category == -19);
        Object placed = IsFenceItem() ? new Fence(tile, ItemId, ItemId == "325") : (Object)getOne();
        if (IsTapper() && feature is Tree tree)
        {
            tree.tapped.Value = true;
            tree.RefillTapper(placed);
        }
        return location.objects.TryAdd(tile, placed);
    }

    /// <summary>True when the object should go. Any heavy tool knocks a machine loose.</summary>
    public virtual bool performToolAction(Tool t)
    {
        if (IsBreakableStone())
            return t is Pickaxe && (MinutesUntilReady -= t.UpgradeLevel + 1) <= 0;
        if (IsTwig() && t is Axe)
        {
            Location.Drop("(O)388", TileLocation);
            t.getLastFarmerToUse().gainExperience(2, 1);
            return true;
        }
        if (IsWeeds() && t is not WateringCan)
        {
            if (Game1.random.NextDouble() is < 0.525 and var roll)
                Location.Drop(roll < 0.5 ? "(O)771" : "(O)770", TileLocation);
            return true;
        }
        if (IsArtifactSpot && t is Hoe)
        {
            Location.digUpArtifactSpot((int)TileLocation.X, (int)TileLocation.Y, t.getLastFarmerToUse());
            Location.makeHoeDirt(TileLocation, ignoreChecks: true);
            // Unlike other objects, a spot removes itself.
            Location.objects.Remove(TileLocation);
            return false;
        }
        return Type == "Crafting" && Fragility != 2 && t is not MeleeWeapon && t.isHeavyHitter() && KnockLoose(t);
    }

    /// <summary>Unfinished work is lost, except a crystalarium's gem. A sprinkler ignores a hoe, and sheds its attachment first.</summary>
    private bool KnockLoose(Tool tool)
    {
        if (IsSprinkler() && tool is Hoe)
            return false;
        if (heldObject.Value is not { } held || !(readyForHarvest.Value || IsSprinkler() || QualifiedItemId == "(BC)21"))
            return true;
        Game1.createItemDebris(held, Tiles.Centre(TileLocation), -1, Location);
        heldObject.Value = null;
        return !IsSprinkler();
    }

    internal bool IsBomb => QualifiedItemId is "(O)286" or "(O)287" or "(O)288";
}

namespace StardewValley;

/// <summary>How a location changes: by the tick, by the day, and under tools.</summary>
public partial class GameLocation
{
    private readonly List<(int Tick, Action Effect)> delayed = new();
    private int ticksHere;

    public Vector2 lastTouchActionLocation;

    public virtual void UpdateWhenCurrentLocation(GameTime time)
    {
        ticksHere++;
        if (delayed.Count > 0)
            foreach (var due in delayed.Where(entry => entry.Tick <= ticksHere).ToArray())
                if (delayed.Remove(due))
                    due.Effect();
        foreach (Object item in objects.Values.Where(item => item.bigCraftable.Value || item is Chest).ToArray())
            item.updateWhenCurrentLocation(time);
        debris.RemoveWhere(piece => piece.updateChunks(time, this));
        currentEvent?.Tick(time);
        UpdateTouchAction();
    }

    public virtual void updateEvenIfFarmerIsntHere(GameTime time, bool ignoreWasUpdatedFlush = false)
    {
        if (characters.Count > 0 && Game1.shouldTimePass())
            foreach (NPC character in characters.ToArray())
                character.update(time, this);
        if (animals.Length > 0 && Game1.shouldTimePass())
            foreach (FarmAnimal animal in animals.Values.ToArray())
                animal.Tick(time, this);
        foreach (Building building in buildings)
            building.indoors.Value?.updateEvenIfFarmerIsntHere(time);
    }

    public virtual void performTenMinuteUpdate(int timeOfDay)
    {
        foreach (NPC character in characters.Where(character => character.IsVillager).ToArray())
            character.performTenMinuteUpdate(timeOfDay, this);
    }

    public void passTimeForObjects(int timeElapsed)
    {
        foreach (Object item in objects.Values.Where(item => item.Category != -999).ToArray())
            item.minutesElapsed(timeElapsed);
    }

    public virtual void DayUpdate(int dayOfMonth)
    {
        debris.Clear();
        foreach (TerrainFeature feature in terrainFeatures.Values.Concat(largeTerrainFeatures).ToArray())
        {
            feature.dayUpdate();
            if (feature is HoeDirt { crop: null } && !IsGreenhouse && !objects.ContainsKey(feature.Tile) && Game1.random.NextDouble() < (IsFarm ? 0.1 : 1))
                terrainFeatures.Remove(feature.Tile);
        }
        foreach (Object item in objects.Values.ToArray())
            item.DayUpdate();
        foreach (Building building in buildings.ToArray())
            building.dayUpdate(dayOfMonth);
        foreach (FarmAnimal animal in animals.Values.ToArray())
            animal.dayUpdate(this);
        foreach (NPC character in characters.Where(character => character.IsVillager).ToArray())
            character.dayUpdate(dayOfMonth);
    }

    public void resetForPlayerEntry()
    {
        lastTouchActionLocation = Game1.player.Tile;
        Hooks.Entered?.Invoke(this);
    }

    public virtual void cleanupBeforePlayerExit() => debris.RemoveWhere(piece => piece.itemId.Value is null);

    public virtual bool performToolAction(Tool t, int tileX, int tileY)
    {
        var tile = new Vector2(tileX, tileY);
        getBuildingAt(tile)?.performToolAction(t, tileX, tileY);
        if (getLargeTerrainFeatureAt(tileX, tileY) is { } bush && bush.performToolAction(t, 0, tile))
            largeTerrainFeatures.Remove(bush);
        return resourceClumps.RemoveWhere(clump => clump.occupiesTile(tileX, tileY) && clump.performToolAction(t, 1, tile)) > 0;
    }

    public bool makeHoeDirt(Vector2 tileLocation, bool ignoreChecks = false) =>
        (ignoreChecks || (doesTileHaveProperty((int)tileLocation.X, (int)tileLocation.Y, "Diggable", "Back") is not null
            && !IsTileBlockedBy(tileLocation, ~(CollisionMask.Characters | CollisionMask.Farmers))))
        && terrainFeatures.TryAdd(tileLocation, new HoeDirt(IsOutdoors && IsRainingHere() ? 1 : 0, this));

    public virtual void digUpArtifactSpot(int xLocation, int yLocation, Farmer who) => Drop("(O)330", new Vector2(xLocation, yLocation), Game1.random.Next(1, 4));

    public void OnStoneDestroyed(string stoneId, int x, int y, Farmer who)
    {
        Stones.Break(this, stoneId, new Vector2(x, y), who);
        AfterStoneBroken(new Point(x, y));
    }

    internal virtual void AfterStoneBroken(Point tile) { }

    /// <summary>Does something after some milliseconds of the farmer being here.</summary>
    internal void After(int milliseconds, Action effect) => delayed.Add((ticksHere + milliseconds / 16, effect));

    internal void Drop(string id, Vector2 tile, int count = 1)
    {
        for (int dropped = 0; dropped < count; dropped++)
            debris.Add(new Debris(ItemRegistry.QualifyItemId(id) ?? id, Tiles.Centre(tile)));
    }

    /// <summary>Removes a broken object, and leaves what it yields.</summary>
    internal void Destroy(Object item, Farmer who)
    {
        item.performRemoveAction();
        objects.Remove(item.TileLocation);
        if (item.IsBreakableStone())
            OnStoneDestroyed(item.ItemId, (int)item.TileLocation.X, (int)item.TileLocation.Y, who);
        else if (item.Type == "Crafting" && item.Fragility != 1)
            Drop(item.QualifiedItemId, item.TileLocation);
    }

    /// <summary>A touch action fires on the second tick in a new tile.</summary>
    private void UpdateTouchAction()
    {
        Farmer who = Game1.player;
        if (lastTouchActionLocation == Vector2.Zero)
        {
            lastTouchActionLocation = who.Tile;
            if (!Game1.isWarping && doesTileHaveProperty(who.TilePoint.X, who.TilePoint.Y, "TouchAction", "Back") is { } action)
                performTouchAction(action, who.getStandingPosition());
        }
        else if (lastTouchActionLocation != who.Tile)
            lastTouchActionLocation = Vector2.Zero;
    }
}

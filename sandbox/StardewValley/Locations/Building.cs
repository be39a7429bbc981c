using StardewValley.GameData.Buildings;

namespace StardewValley.Buildings;

public partial class Building
{
    private string[]? collisionRows;
    private GameLocation? parent;

    public readonly NetString buildingType = new(), nonInstancedIndoorsName = new();
    public readonly NetInt tileX = new(), tileY = new(), tilesWide = new(), tilesHigh = new(), daysOfConstructionLeft = new();
    public readonly NetPoint humanDoor = new(), animalDoor = new();
    public readonly NetRef<GameLocation?> indoors = new();
    public readonly NetGuid id = new(Guid.NewGuid());

    public Building(string type, Vector2 tile)
    {
        (buildingType.Value, tileX.Value, tileY.Value) = (type, (int)tile.X, (int)tile.Y);
        BuildingData data = Game1.buildingData[type];
        if (data.IndoorMap is { } map)
        {
            Type kind = (data.IndoorMapType is null ? null : typeof(Building).Assembly.GetType(data.IndoorMapType)) ?? typeof(GameLocation);
            indoors.Value = (GameLocation)Activator.CreateInstance(kind, $"Maps/{map}", type)!;
            indoors.Value.isStructure.Value = true;
            (indoors.Value.uniqueName.Value, indoors.Value.ParentBuilding, indoors.Value.IsFarm) = ($"{map}{id.Value}", this, true);
        }
        ApplyData();
    }

    public ModDataDictionary modData { get; } = new();

    public virtual BuildingData GetData() => Game1.buildingData[buildingType.Value!];
    public GameLocation? GetParentLocation() => parent;
    public GameLocation? GetIndoors() => indoors.Value ?? (nonInstancedIndoorsName.Value is { } name ? Game1.getLocationFromName(name) : null);
    public string? GetIndoorsName() => indoors.Value?.NameOrUniqueName ?? nonInstancedIndoorsName.Value;
    public bool HasIndoors() => GetIndoorsName() is not null;
    public virtual Point getPointForHumanDoor() => new(tileX.Value + humanDoor.X, tileY.Value + humanDoor.Y);
    public Rectangle GetBoundingBox() => new(tileX.Value * 64, tileY.Value * 64, tilesWide.Value * 64, tilesHigh.Value * 64);
    public bool occupiesTile(Vector2 tile, bool applyTilePropertyRadius = false) => occupiesTile((int)tile.X, (int)tile.Y);
    public virtual bool occupiesTile(int x, int y, bool applyTilePropertyRadius = false) => GetBoundingBox().Contains(x * 64 + 32, y * 64 + 32);
    public virtual int GetAdditionalTilePropertyRadius() => 0;

    public virtual bool doesTileHaveProperty(int tile_x, int tile_y, string property_name, string layer_name, ref string? property_value) => false;

    public virtual bool isTilePassable(Vector2 tile) =>
        !occupiesTile(tile) || (!isUnderConstruction() && collisionRows?[(int)tile.Y - tileY.Value][(int)tile.X - tileX.Value] == 'O');

    public virtual bool intersects(Rectangle boundingBox)
    {
        if (!GetBoundingBox().Intersects(boundingBox))
            return false;
        var (x, y) = (boundingBox.X / 64, boundingBox.Y / 64);
        return Tiles.Within(x, y, boundingBox.Right / 64 - x + 1, boundingBox.Bottom / 64 - y + 1).Any(tile => !isTilePassable(Tiles.Key(tile)));
    }

    public virtual bool doAction(Vector2 tileLocation, Farmer who)
    {
        if (!isUnderConstruction() && !isTilePassable(tileLocation) && GetData().DefaultAction is { } action)
            return who.currentLocation.performAction(action, who, new xTile.Dimensions.Location((int)tileLocation.X, (int)tileLocation.Y));
        bool handled = false;
        OnAction(tileLocation, who, ref handled);
        if (handled || isUnderConstruction() || Tiles.At(tileLocation) != getPointForHumanDoor() || WayIn() is not { } way)
            return handled;
        if (who.mount is not null)
            Game1.showRedMessage("Dismount before going inside.");
        else if (this is GreenhouseBuilding && !Game1.MasterPlayer.mailReceived.Contains("ccPantry"))
            Game1.drawObjectDialogue("The greenhouse is in ruins.");
        else
            Game1.warpFarmer(way.TargetName, way.TargetX, way.TargetY, 0);
        return who.mount is null;
    }

    /// <summary>From the door to one tile above the interior's first warp.</summary>
    internal Warp? WayIn() => GetIndoors() is { warps.Count: > 0 } inside && getPointForHumanDoor() is var door
        ? new Warp(door.X, door.Y, inside.NameOrUniqueName, inside.warps[0].X, inside.warps[0].Y - 1, false)
        : null;

    /// <summary>Points the interior's exits at the tile below the door.</summary>
    internal void Settle(GameLocation location)
    {
        parent = location;
        Point door = getPointForHumanDoor();
        foreach (Warp exit in GetIndoors()?.warps.Where(warp => warp.TargetName == "Farm") ?? Enumerable.Empty<Warp>())
            (exit.TargetName, exit.TargetX, exit.TargetY) = (location.NameOrUniqueName, door.X, door.Y + 1);
    }

    partial void OnAction(Vector2 tile, Farmer who, ref bool handled);
}

public partial class ShippingBin : Building
{
    public ShippingBin(Vector2 tileLocation) : base("Shipping Bin", tileLocation) { }

    /// <summary>Answers only to a real click.</summary>
    public override bool doAction(Vector2 tileLocation, Farmer who)
    {
        if (!occupiesTile(tileLocation) || !Game1.didPlayerJustRightClick(true))
            return false;
        if (who.ActiveObject is { } held && held.canBeShipped())
            Game1.getFarm().shipItem(held, who);
        return true;
    }
}

public partial class GreenhouseBuilding : Building
{
    public GreenhouseBuilding(Vector2 tileLocation) : base("Greenhouse", tileLocation) { }
}

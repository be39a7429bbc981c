using StardewValley.GameData.Buildings;

namespace StardewValley;

/// <summary>Where a building may stand, and putting it there.</summary>
public partial class GameLocation
{
    public Building? getBuildingByType(string type) => buildings.FirstOrDefault(building => building.buildingType.Value == type);
    public bool isBuildingConstructed(string name) => getNumberBuildingsConstructed(name) > 0;

    public int getNumberBuildingsConstructed(string name, bool includeUnderConstruction = false) =>
        buildings.Count(building => building.buildingType.Value == name && (includeUnderConstruction || !building.isUnderConstruction()));

    public virtual Rectangle GetBuildableRectangle() =>
        getMapProperty("ValidBuildRect")?.Split(' ').Select(int.Parse).ToArray() is { Length: 4 } area ? new Rectangle(area[0], area[1], area[2], area[3]) : default;

    /// <summary>Asks the map alone.</summary>
    public virtual bool isTilePlaceable(Vector2 v, bool itemIsPassable = false) =>
        isTileOnMap(v) && !isWaterTile((int)v.X, (int)v.Y) && doesTileHaveProperty((int)v.X, (int)v.Y, "NoFurniture", "Back") switch
        {
            null => true,
            "total" => false,
            _ => itemIsPassable && Game1.currentLocation.IsOutdoors,
        };

    public bool isPath(Vector2 tileLocation) =>
        terrainFeatures.GetValueOrDefault(tileLocation)?.isPassable() == true && objects.GetValueOrDefault(tileLocation)?.isPassable() != false;

    /// <summary>Reads the ground of <see cref="Game1.currentLocation"/>, so it misjudges any other location.</summary>
    public bool isBuildable(Vector2 tileLocation, bool onlyNeedsToBePassable = false)
    {
        Point tile = Tiles.At(tileLocation);
        if (GetBuildableRectangle() is { Width: > 0 } area && !area.Contains(tile.X, tile.Y))
            return false;
        Building? building = getBuildingAt(tileLocation);
        if (onlyNeedsToBePassable)
            return isTilePassable(tileLocation) && building?.isTilePassable(tileLocation) != false && !IsTileOccupiedBy(tileLocation, ~CollisionMask.Buildings, CollisionMask.All);
        if (building is { isMoving: false } || !(IsArtifactSpot(tileLocation) || (isTilePlaceable(tileLocation) && CanItemBePlacedHere(tileLocation, collisionMask: ~CollisionMask.Buildings, useFarmerTile: true))))
            return false;
        GameLocation shown = Game1.currentLocation;
        string marked = shown.doesTileHavePropertyNoNull(tile.X, tile.Y, "Buildable", "Back").ToLowerInvariant();
        return marked != "f" && (marked is "t" or "true" || TryGetMapProperty("LooserBuildRestrictions", out _) || shown.doesTileHaveProperty(tile.X, tile.Y, "Diggable", "Back") is not null);
    }

    public bool buildStructure(string typeId, Vector2 tileLocation, Farmer who, out Building? constructed, bool magicalConstruction = false, bool skipSafetyChecks = false)
    {
        constructed = Building.CreateInstanceFromId(typeId, tileLocation);
        constructed.owner.Value = who.UniqueMultiplayerID;
        constructed.daysOfConstructionLeft.Value = magicalConstruction ? 0 : constructed.GetData().BuildDays;
        if ((!skipSafetyChecks && !IsBuildableLocation()) || !buildStructure(constructed, tileLocation, who, skipSafetyChecks))
            constructed = null;
        return constructed is not null;
    }

    /// <summary>Also moves a building that is already here. Grass, bare soil and seedlings under it are lost.</summary>
    public bool buildStructure(Building building, Vector2 tileLocation, Farmer who, bool skipSafetyChecks = false)
    {
        Point corner = Tiles.At(tileLocation);
        if (!skipSafetyChecks && !IsLegalSite(building, corner))
            return false;
        (building.tileX.Value, building.tileY.Value) = (corner.X, corner.Y);
        foreach (Vector2 tile in Footprint(building, corner))
        {
            if (terrainFeatures.GetValueOrDefault(tile) is not Flooring || !building.GetData().AllowsFlooringUnderneath)
                terrainFeatures.Remove(tile);
            if (IsArtifactSpot(tile))
                objects.Remove(tile);
        }
        if (buildings.Contains(building))
            building.Settle(this);
        else
            buildings.Add(building);
        return true;
    }

    public bool destroyStructure(Building building)
    {
        if (!buildings.Remove(building))
            return false;
        building.performActionOnDemolition(this);
        return true;
    }

    private static IEnumerable<Vector2> Footprint(Building building, Point corner) =>
        Tiles.Within(corner.X, corner.Y, building.tilesWide.Value, building.tilesHigh.Value).Select(Tiles.Key);

    private bool IsArtifactSpot(Vector2 tile) => objects.GetValueOrDefault(tile)?.QualifiedItemId == "(O)590";

    /// <summary>Below its door a new building needs only a passable tile, but one that is moved needs a buildable tile or a path.</summary>
    private bool IsLegalSite(Building building, Point corner)
    {
        bool isMove = buildings.Contains(building);
        bool Fits(Vector2 tile, bool onlyPassable) => (isMove && building.occupiesTile(tile)) || isBuildable(tile, onlyPassable);
        if (!Footprint(building, corner).All(tile => Fits(tile, false)))
            return false;
        foreach (BuildingPlacementTile extra in building.GetAdditionalPlacementTiles())
        {
            Rectangle area = extra.TileArea;
            if (!Tiles.Within(corner.X + area.X, corner.Y + area.Y, area.Width, area.Height).All(tile => Fits(Tiles.Key(tile), extra.OnlyNeedsToBePassable)))
                return false;
        }
        var doorstep = new Vector2(corner.X + building.humanDoor.X, corner.Y + building.humanDoor.Y + 1);
        return building.humanDoor.X < 0 || Fits(doorstep, !isMove) || isPath(doorstep);
    }
}

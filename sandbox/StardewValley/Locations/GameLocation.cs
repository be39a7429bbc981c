using System.Diagnostics.CodeAnalysis;
using xTile;
using xTile.Layers;
using xTile.Tiles;

namespace StardewValley;

/// <summary>A location's map and contents.</summary>
public partial class GameLocation
{
    private string? shownName;

    public Map map = null!;
    public readonly NetString name = new(), uniqueName = new();
    public NetBool isAlwaysActive = new();
    public readonly OverlaidDictionary objects = new();
    public readonly NetVector2Dictionary<TerrainFeature, NetRef<TerrainFeature>> terrainFeatures = new();
    public readonly NetCollection<LargeTerrainFeature> largeTerrainFeatures = new();
    public readonly NetCollection<ResourceClump> resourceClumps = new();
    public readonly NetCollection<Building> buildings = new();
    public readonly NetCollection<Furniture> furniture = new();
    public readonly NetCollection<NPC> characters = new();
    public readonly NetCollection<Debris> debris = new();
    public readonly NetLongDictionary<FarmAnimal, NetRef<FarmAnimal>> animals = new();
    public readonly NetObjectList<Warp> warps = new();
    public readonly NetPointDictionary<string, NetString> doors = new();
    public readonly FarmerCollection farmers;
    public readonly NetBool isStructure = new();
    public Building? ParentBuilding;
    public Event? currentEvent;

    public GameLocation(string mapPath, string name) : this(Simulation.LoadMap(mapPath), name) { }

    internal GameLocation(Map map, string name)
    {
        (this.map, this.name.Value, farmers) = (map, name, new FarmerCollection(this));
        objects.Net.Added += (tile, item) => (item.TileLocation, item.Location) = (tile, this);
        terrainFeatures.Added += (tile, feature) => (feature.Tile, feature.Location) = (tile, this);
        largeTerrainFeatures.Added += feature => feature.Location = this;
        resourceClumps.Added += clump => clump.Location = this;
        furniture.Added += piece => piece.Location = this;
        characters.Added += character => character.currentLocation = this;
        animals.Added += (_, animal) => animal.currentLocation = this;
        buildings.Added += building => building.Settle(this);
        IsGreenhouse = name == "Greenhouse" || TryGetMapProperty("IsGreenhouse", out _);
        IsFarm = name is "Farm" or "Greenhouse" or "FarmHouse" || TryGetMapProperty("IsFarm", out _);
        IsOutdoors = name == "Farm" || TryGetMapProperty("Outdoors", out _);
        (Back, Walls) = (map.GetLayer("Back")!, map.GetLayer("Buildings")!);
        updateWarps();
        updateDoors();
    }

    public Map Map { get => map; set => map = value; }
    public string Name => name.Value!;
    public string NameOrUniqueName => uniqueName.Value ?? Name;
    public string DisplayName { get => shownName ?? Name; set => shownName = value; }
    public bool IsOutdoors { get; set; }
    public bool IsFarm { get; set; }
    public bool IsGreenhouse { get; set; }
    public OverlaidDictionary Objects => objects;
    public NetLongDictionary<FarmAnimal, NetRef<FarmAnimal>> Animals => animals;
    public ModDataDictionary modData { get; } = new();

    internal Layer Back { get; private set; }
    internal Layer Walls { get; private set; }
    internal int Width => Back.LayerWidth;
    internal int Height => Back.LayerHeight;
    internal IEnumerable<Warp> Doorways => doors.Keys.Select(DoorAction).Concat(buildings.Select(building => building.WayIn())).OfType<Warp>();

    public Season GetSeason() => Game1.season;
    public LocationWeather GetWeather() => Game1.netWorldState.Value.GetWeatherForLocation(GetLocationContextId());
    public virtual string GetLocationContextId() => "Default";
    public bool IsRainingHere() => GetWeather().IsRaining;
    public List<FarmAnimal> getAllFarmAnimals() => animals.Values.Concat(buildings.SelectMany(building => building.GetIndoors()?.animals.Values.ToList() ?? new())).ToList();
    public GameLocation? GetParentLocation() => ParentBuilding?.GetParentLocation();
    public bool IsActiveLocation() => Game1.IsMasterGame || this == Game1.currentLocation || (GetParentLocation() ?? this).isAlwaysActive.Value;
    public virtual bool IsBuildableLocation() => this is Farm;
    public virtual bool SeedsIgnoreSeasonsHere() => IsGreenhouse;
    public bool isTileOnMap(int x, int y) => x >= 0 && y >= 0 && x < Width && y < Height;
    public bool isTileOnMap(Point tile) => isTileOnMap(tile.X, tile.Y);
    public bool isTileOnMap(Vector2 position) => isTileOnMap(Tiles.At(position));
    public bool isWaterTile(int xTile, int yTile) => doesTileHaveProperty(xTile, yTile, "Water", "Back") is not null;
    public int getTileIndexAt(int x, int y, string layer, string? tilesheetId = null) =>
        TileAt(map.GetLayer(layer), x, y) is { } tile && (tilesheetId is null || tile.TileSheet.Id == tilesheetId) ? tile.TileIndex : -1;
    public virtual string doesTileHavePropertyNoNull(int xTile, int yTile, string propertyName, string layerName) => doesTileHaveProperty(xTile, yTile, propertyName, layerName) ?? "";
    public Building? getBuildingAt(Vector2 tile) => buildings.FirstOrDefault(building => building.occupiesTile(tile));
    public NPC? isCharacterAtTile(Vector2 tileLocation) => characters.FirstOrDefault(character => character.GetBoundingBox().Intersects(Tiles.Box(tileLocation)));
    public LargeTerrainFeature? getLargeTerrainFeatureAt(int tileX, int tileY) => largeTerrainFeatures.FirstOrDefault(feature => feature.getBoundingBox().Contains(tileX * 64 + 32, tileY * 64 + 32));
    public HoeDirt? GetHoeDirtAtTile(Vector2 tile) => (objects.GetValueOrDefault(tile) as IndoorPot)?.hoeDirt.Value ?? terrainFeatures.GetValueOrDefault(tile) as HoeDirt;
    public void addCharacter(NPC character) => characters.Add(character);
    public string? getMapProperty(string propertyName) => TryGetMapProperty(propertyName, out string? value) ? value : null;

    public Object? getObjectAtTile(int x, int y, bool ignorePassables = false) =>
        furniture.FirstOrDefault(piece => piece.GetBoundingBox().Contains(x * 64 + 32, y * 64 + 32)) ?? objects.GetValueOrDefault(new Vector2(x, y));

    public virtual bool CanRefillWateringCanOnTile(int tileX, int tileY) =>
        isWaterTile(tileX, tileY) || doesTileHaveProperty(tileX, tileY, "WaterSource", "Back") is not null || getBuildingAt(new Vector2(tileX, tileY))?.buildingType.Value == "Well";

    public virtual bool CanPlantSeedsHere(string itemId, int tileX, int tileY, bool isGardenPot, out string? deniedMessage)
    {
        deniedMessage = null;
        return IsFarm || isGardenPot || TryGetMapProperty("CanPlantHere", out _);
    }

    public bool TryGetMapProperty(string propertyName, [NotNullWhen(true)] out string? propertyValue)
    {
        propertyValue = map.Properties.TryGetValue(propertyName, out var value) ? value.ToString() : null;
        return propertyValue is not null;
    }

    public virtual string? doesTileHaveProperty(int xTile, int yTile, string propertyName, string layerName, bool ignoreTileSheetProperties = false)
    {
        string? provided = null;
        foreach (Building building in buildings)
        {
            if (building.doesTileHaveProperty(xTile, yTile, propertyName, layerName, ref provided))
                return provided;
            if (propertyName == "Diggable" && !building.isMoving && building.occupiesTile(xTile, yTile))
                return null;
        }
        foreach (Furniture piece in furniture)
            if (piece.DoesTileHaveProperty(xTile, yTile, propertyName, layerName, ref provided))
                return provided;
        if (TileAt(map.GetLayer(layerName), xTile, yTile) is not { } tile)
            return null;
        return tile.Properties.TryGetValue(propertyName, out var value) || (!ignoreTileSheetProperties && tile.TileIndexProperties.TryGetValue(propertyName, out value)) ? value.ToString() : null;
    }

    public void removeTile(int x, int y, string layer) => map.GetLayer(layer)!.Tiles[x, y] = null;

    public StaticTile setMapTile(int tileX, int tileY, int index, string layer, string tileSheetId, string? action = null, bool copyProperties = true)
    {
        Layer target = map.GetLayer(layer)!;
        var tile = new StaticTile(target, map.GetTileSheet(tileSheetId) ?? map.TileSheets[0], BlendMode.Alpha, index);
        if (action is not null)
            tile.Properties["Action"] = action;
        target.Tiles[tileX, tileY] = tile;
        return tile;
    }

    public virtual void updateWarps()
    {
        warps.Clear();
        foreach (string property in new[] { "NPCWarp", "Warp" })
            foreach (string[] words in (getMapProperty(property) ?? "").Split(' ', StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries).Chunk(5))
                if (words.Length == 5 && int.TryParse(words[0], out int x) && int.TryParse(words[1], out int y) && int.TryParse(words[3], out int toX) && int.TryParse(words[4], out int toY))
                    warps.Add(new Warp(x, y, words[2], toX, toY, false, property == "NPCWarp"));
    }

    public void updateDoors()
    {
        doors.Clear();
        foreach (Point tile in Tiles.Of(this))
            if (TileAt(Walls, tile.X, tile.Y) is not null && DoorAction(tile) is { } warp)
                doors[tile] = warp.TargetName;
    }

    /// <summary>Ignores locks and opening hours.</summary>
    public virtual Warp? getWarpFromDoor(Point door, Character? character = null) =>
        buildings.FirstOrDefault(building => building.HasIndoors() && building.getPointForHumanDoor() == door)?.WayIn() ?? DoorAction(door);

    /// <summary>Keeps everything that stands in the location.</summary>
    internal void ReplaceMap(Map replacement)
    {
        (map, Back, Walls) = (replacement, replacement.GetLayer("Back")!, replacement.GetLayer("Buildings")!);
        updateWarps();
        updateDoors();
    }

    internal static Tile? TileAt(Layer? layer, int x, int y) => layer is not null && x >= 0 && y >= 0 && x < layer.LayerWidth && y < layer.LayerHeight ? layer.Tiles[x, y] : null;

    private Warp? DoorAction(Point door) =>
        doesTileHaveProperty(door.X, door.Y, "Action", "Buildings")?.Split(' ') is { Length: >= 4 } words && words[0] is "Warp" or "LockedDoorWarp"
        && int.TryParse(words[1], out int x) && int.TryParse(words[2], out int y)
            ? new Warp(door.X, door.Y, words[3], x, y, false)
            : null;
}

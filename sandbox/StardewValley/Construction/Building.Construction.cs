using StardewValley.Characters;
using StardewValley.GameData.Buildings;

namespace StardewValley.Buildings;

/// <summary>A building's life: made, finished, upgraded and pulled down.</summary>
public partial class Building
{
    public readonly NetInt daysUntilUpgrade = new(), maxOccupants = new(), currentOccupants = new();
    /// <summary>A mill's or a hut's own stores.</summary>
    public NetList<Objects.Chest, NetRef<Objects.Chest>> buildingChests = new();
    public readonly NetString upgradeName = new();
    public readonly NetLong owner = new();
    public NetInt hayCapacity = new();

    public bool isMoving { get; set; }
    public bool isCabin => buildingType.Value == "Cabin";

    public static Building CreateInstanceFromId(string typeId, Vector2 tile)
    {
        if (Game1.buildingData[typeId].BuildingType is not { } name || typeof(Building).Assembly.GetType(name) is not { } kind)
            return new Building(typeId, tile);
        return (Building)Activator.CreateInstance(kind, tile)!;
    }

    public IEnumerable<BuildingPlacementTile> GetAdditionalPlacementTiles() => GetData().AdditionalPlacementTiles ?? new();
    public bool isUnderConstruction(bool ignoreUpgrades = true) => daysOfConstructionLeft.Value > 0 || (!ignoreUpgrades && daysUntilUpgrade.Value > 0);
    public virtual void performActionOnDemolition(GameLocation location) { }
    public virtual void performToolAction(Tool t, int tileX, int tileY) { }

    /// <summary>The night before a festival does not count.</summary>
    public virtual void dayUpdate(int dayOfMonth)
    {
        NetInt left = daysOfConstructionLeft.Value > 0 ? daysOfConstructionLeft : daysUntilUpgrade;
        if (left.Value == 0 || Utility.isFestivalDay(dayOfMonth, Game1.season))
            return;
        if (left.Value == 1)
            FinishConstruction();
        else
            left.Value--;
    }

    /// <summary>An upgraded building keeps its inside, with everything in it, on a larger map.</summary>
    public void FinishConstruction(bool onGameStart = false)
    {
        daysOfConstructionLeft.Value = 0;
        if (daysUntilUpgrade.Value == 0)
            return;
        (buildingType.Value, daysUntilUpgrade.Value) = (upgradeName.Value, 0);
        indoors.Value?.ReplaceMap(Simulation.LoadMap($"Maps/{GetData().IndoorMap}"));
        ApplyData();
        Settle(parent!);
    }

    /// <summary>Takes the size, the doors and the fixtures that the building's type has.</summary>
    private void ApplyData()
    {
        BuildingData data = GetData();
        (tilesWide.Value, tilesHigh.Value) = (data.Size.X, data.Size.Y);
        (humanDoor.Value, animalDoor.Value) = (data.HumanDoor, new Point(data.AnimalDoor.X, data.AnimalDoor.Y));
        (maxOccupants.Value, hayCapacity.Value) = (data.MaxOccupants, data.HayCapacity);
        nonInstancedIndoorsName.Value = data.NonInstancedIndoorLocation;
        collisionRows = data.CollisionMap?.Trim().Split('\n', StringSplitOptions.TrimEntries);
        if (indoors.Value is not { } inside)
            return;
        if (inside is AnimalHouse house)
            house.animalLimit.Value = data.MaxOccupants;
        foreach (IndoorItemAdd fixture in data.IndoorItems ?? new())
            if (!inside.objects.Values.Any(item => item.QualifiedItemId == fixture.ItemId))
                Install(inside, fixture);
    }

    /// <summary>Someone else's map was not drawn for our tiles, so there a fixture goes on the floor beside the benches.</summary>
    private static void Install(GameLocation inside, IndoorItemAdd fixture)
    {
        bool IsFloor(Point tile) => tile.Y + 1 < inside.Height && !inside.IsMapSolid(tile) && !inside.IsMapSolid(Tiles.Step(tile, 2));
        Point? bench = Tiles.Of(inside).Where(tile => AnimalHouse.IsTrough(inside, tile)).Cast<Point?>().FirstOrDefault();
        Point wanted = bench is { } first && inside.Map.GetTileSheet("valley") is null ? Tiles.Step(first, 3, 2) : fixture.Tile;
        Point spot = Tiles.Of(inside)
            .Where(tile => IsFloor(tile) && !AnimalHouse.IsTrough(inside, tile) && !inside.objects.ContainsKey(Tiles.Key(tile)))
            .MinBy(tile => Math.Abs(tile.X - wanted.X) + Math.Abs(tile.Y - wanted.Y));
        var item = (Object)ItemRegistry.Create(fixture.ItemId);
        item.Fragility = fixture.Indestructible ? 2 : 0;
        inside.objects.Add(Tiles.Key(spot), item);
    }
}

/// <summary>Its horse appears when it is finished, and is back in it each morning.</summary>
public partial class Stable : Building
{
    private Horse? horse;

    public Stable(Vector2 tileLocation) : base("Stable", tileLocation) { }

    public Horse? getStableHorse() => horse;
    public override void performActionOnDemolition(GameLocation location) => horse?.currentLocation?.characters.Remove(horse);

    public override void dayUpdate(int dayOfMonth)
    {
        base.dayUpdate(dayOfMonth);
        if (isUnderConstruction())
            return;
        horse ??= new Horse(id.Value, 0, 0);
        horse.currentLocation?.characters.Remove(horse);
        horse.Position = new Vector2(tileX.Value + 1, tileY.Value + 1) * 64;
        GetParentLocation()!.characters.Add(horse);
    }
}

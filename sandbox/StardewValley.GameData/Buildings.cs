using Microsoft.Xna.Framework;

namespace StardewValley.GameData.Buildings;

public partial class BuildingData
{
    public string Name = "";
    public Point Size = new(1, 1), HumanDoor = new(-1, -1);
    public Rectangle AnimalDoor = new(-1, -1, 0, 0);
    public string? Description, BuildingType, CollisionMap, DefaultAction, IndoorMap, IndoorMapType, NonInstancedIndoorLocation;
    public string? Builder = "Robin", BuildCondition, BuildingToUpgrade;
    public int BuildCost, BuildDays, HayCapacity, MaxOccupants = 20;
    public bool MagicalConstruction, AllowsFlooringUnderneath = true;
    public List<BuildingMaterial>? BuildMaterials;
    public List<BuildingPlacementTile>? AdditionalPlacementTiles;
    public List<IndoorItemAdd>? IndoorItems;
    public List<string> ValidOccupantTypes = new();
}

public partial class BuildingMaterial
{
    public string ItemId { get; set; } = "";
    public int Amount { get; set; }
}

public partial class BuildingPlacementTile
{
    public Rectangle TileArea;
    public bool OnlyNeedsToBePassable;
}

public partial class IndoorItemAdd
{
    public string ItemId = "";
    public Point Tile;
    public bool Indestructible;
}

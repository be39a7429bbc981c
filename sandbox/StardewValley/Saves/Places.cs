using xTile.Dimensions;

namespace StardewValley.Locations;

// The classes that a save gives its locations, where the sandbox models nothing of their own. An override that only
// passes the call on is kept, because pythonnet then chooses among the overloads differently.

public partial class AbandonedJojaMart : GameLocation
{
    public AbandonedJojaMart(string mapPath, string name) : base(mapPath, name) { }
}

public partial class AdventureGuild : GameLocation
{
    public AdventureGuild(string mapPath, string name) : base(mapPath, name) { }
}

public partial class BathHousePool : GameLocation
{
    public BathHousePool(string mapPath, string name) : base(mapPath, name) { }
}

public partial class Beach : GameLocation
{
    public Beach(string mapPath, string name) : base(mapPath, name) { }
}

public partial class BeachNightMarket : GameLocation
{
    public BeachNightMarket(string mapPath, string name) : base(mapPath, name) { }
}

public partial class BugLand : GameLocation
{
    public BugLand(string map, string name) : base(map, name) { }
}

public partial class Club : GameLocation
{
    public Club(string mapPath, string name) : base(mapPath, name) { }
}

public partial class FarmCave : GameLocation
{
    public FarmCave(string map, string name) : base(map, name) { }
}

public partial class ShopLocation : GameLocation
{
    public ShopLocation(string map, string name) : base(map, name) { }
}

public partial class FishShop : ShopLocation
{
    public FishShop(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class Forest : GameLocation
{
    public Forest(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class ManorHouse : GameLocation
{
    public ManorHouse(string mapPath, string name) : base(mapPath, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class MermaidHouse : GameLocation
{
    public MermaidHouse(string mapPath, string name) : base(mapPath, name) { }
}

public partial class Mine : GameLocation
{
    public Mine(string map, string name) : base(map, name) { }
}

public partial class MovieTheater : GameLocation
{
    public MovieTheater(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class Railroad : GameLocation
{
    public Railroad(string map, string name) : base(map, name) { }
}

public partial class SeedShop : ShopLocation
{
    public SeedShop(string map, string name) : base(map, name) { }
}

public partial class Sewer : GameLocation
{
    public Sewer(string map, string name) : base(map, name) { }
}

public partial class Submarine : GameLocation
{
    public Submarine(string mapPath, string name) : base(mapPath, name) { }
}

public partial class Summit : GameLocation
{
    public Summit(string map, string name) : base(map, name) { }
}

public partial class Town : GameLocation
{
    public Town(string map, string name) : base(map, name) { }
}

public partial class WizardHouse : GameLocation
{
    public WizardHouse(string m, string name) : base(m, name) { }
}

public partial class Woods : GameLocation
{
    public Woods(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class DesertFestival : Desert
{
    public DesertFestival(string mapPath, string name) : base(mapPath, name) { }

    public override bool performAction(string action, Farmer who, Location tile_location) => base.performAction(action, who, tile_location);
}

public partial class Caldera : IslandLocation
{
    public Caldera(string filename, string locationName) : base(filename, locationName) { }
}

public partial class IslandForestLocation : IslandLocation
{
    public IslandForestLocation(string map, string name) : base(map, name) { }
}

public partial class IslandEast : IslandForestLocation
{
    public IslandEast(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class IslandFarmCave : IslandLocation
{
    public IslandFarmCave(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class IslandFarmHouse : DecoratableLocation
{
    public IslandFarmHouse(string map, string name) : base(map, name) { }
}

public partial class IslandFieldOffice : IslandLocation
{
    public IslandFieldOffice(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class IslandHut : IslandLocation
{
    public IslandHut(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class IslandNorth : IslandLocation
{
    public IslandNorth(string map, string name) : base(map, name) { }
}

public partial class IslandShrine : IslandForestLocation
{
    public IslandShrine(string map, string name) : base(map, name) { }
}

public partial class IslandSouthEast : IslandLocation
{
    public IslandSouthEast(string map, string name) : base(map, name) { }
}

public partial class IslandSouthEastCave : IslandLocation
{
    public IslandSouthEastCave(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class IslandWest : IslandLocation
{
    public IslandWest(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

public partial class IslandWestCave1 : IslandLocation
{
    public IslandWestCave1(string map, string name) : base(map, name) { }

    public override bool performAction(string[] action, Farmer who, Location tileLocation) => base.performAction(action, who, tileLocation);
}

using System.Xml.Linq;
using xTile;

namespace Sandbox;

/// <summary>Finds a map for each location of a save, and for each place that a content folder's maps lead to.</summary>
internal static class SavedMaps
{
    public const int ModdedFarm = 7;

    private static readonly string[] Farms = { "Farm", "Farm_Fishing", "Farm_Foraging", "Farm_Mining", "Farm_Combat", "Farm_FourCorners", "Farm_Island" };

    /// <summary>The locations whose map has another name.</summary>
    private static readonly Dictionary<string, string> MapNames = new()
    {
        ["IslandSouth"] = "Island_S", ["IslandSouthEast"] = "Island_SE", ["IslandEast"] = "Island_E", ["IslandWest"] = "Island_W",
        ["IslandNorth"] = "Island_N", ["IslandHut"] = "Island_Hut", ["IslandShrine"] = "Island_Shrine", ["IslandFarmCave"] = "Island_FarmCave",
        ["IslandFieldOffice"] = "Island_FieldOffice", ["CaptainRoom"] = "Island_CaptainRoom", ["BeachNightMarket"] = "Beach-NightMarket",
        ["DesertFestival"] = "Desert-Festival",
    };

    public static void Complete(IDictionary<string, Map> maps, XElement? save)
    {
        var saved = SavedWorld.Locations(save);
        foreach (var (name, location) in saved.Where(location => !maps.ContainsKey(location.Key)))
        {
            if (Tables.Content.Maps.TryGetValue(MapNames.GetValueOrDefault(name, name), out string? file))
                maps[name] = Simulation.Current.LoadMap(file);
        }
        if (save is not null)
            ChooseHome(maps, save, saved);

        var waysIn = maps.SelectMany(map => BareMap.Ways(map.Value).Select(way => (Source: map.Key, Way: way))).ToLookup(entry => entry.Way.Target, StringComparer.OrdinalIgnoreCase);
        var missing = saved.Keys.Concat(waysIn.Select(ways => ways.Key)).Except(maps.Keys, StringComparer.OrdinalIgnoreCase).Where(name => !name.StartsWith("UndergroundMine"));
        foreach (string name in missing.ToList())
        {
            XElement? location = saved.GetValueOrDefault(name);
            var taken = Occupied(location).ToHashSet();
            Map map = OpenGround.Draw(name, taken.Concat(waysIn[name].Select(entry => entry.Way.Arrival)), isDiggable: location?.Bool("isOutdoors") == true);
            foreach (var (source, way) in waysIn[name].DistinctBy(entry => entry.Source))
            {
                Point exit = BareMap.Around(way.Arrival).FirstOrDefault(tile => !taken.Contains(tile), Tiles.Step(way.Arrival, 2));
                OpenGround.AddWarp(map, exit, source, BareMap.Around(way.Tile).FirstOrDefault(tile => BareMap.IsOpen(maps[source], tile), way.Tile));
                taken.UnionWith(new[] { exit, way.Arrival });
            }
            maps[name] = map;
            StandIns.Note("Open ground, for want of a map", name);
        }
    }

    /// <summary>The inside of a building whose map is missing, with room for what any such building of the save holds.</summary>
    public static Map Interior(string name, XElement? save)
    {
        var buildings = SavedWorld.Locations(save).Values.SelectMany(location => location.Entries("buildings"));
        StandIns.Note("Open ground, for want of a map", name);
        return OpenGround.Room(name, buildings.SelectMany(building => Occupied(building.Field("indoors"))));
    }

    /// <summary>The valley's farm is smaller than any real one, and its house is the first of three sizes.</summary>
    private static void ChooseHome(IDictionary<string, Map> maps, XElement save, Dictionary<string, XElement> saved)
    {
        string which = save.Text("whichFarm") ?? "0";
        string farm = int.TryParse(which, out int index) ? Farms.ElementAtOrDefault(index) ?? "Farm" : which == "MeadowlandsFarm" ? "Farm_Ranching" : which;
        if (!IsChosenByUser("Farm") && (farm != "Farm" || IsOurs(maps["Farm"])))
            maps["Farm"] = FromContent(farm) ?? OpenFarm(saved["Farm"]);
        int level = Math.Min(2, save.Field("player")!.Int("houseUpgradeLevel"));
        if (level > 0 && !IsChosenByUser("FarmHouse"))
            maps["FarmHouse"] = FromContent($"FarmHouse{level}") ?? OpenGround.Room("FarmHouse", Occupied(saved.GetValueOrDefault("FarmHouse")));

        bool IsChosenByUser(string name) => !IsOurs(maps[name]) && Simulation.Current.Maps[name] != Tables.Content.Maps.GetValueOrDefault(name);
    }

    public static bool IsOurs(Map map) => map.GetTileSheet("valley") is not null;

    private static Map? FromContent(string name) => Tables.Content.Maps.TryGetValue(name, out string? file) ? Simulation.Current.LoadMap(file) : null;

    /// <summary>At least as large as the standard farm, with its ways out and a pond.</summary>
    private static Map OpenFarm(XElement saved)
    {
        var taken = Occupied(saved).ToHashSet();
        Map map = OpenGround.Draw("Farm", taken.Append(new Point(77, 62)), isDiggable: true);
        var size = map.GetLayer("Back").LayerSize;
        for (int offset = 0; offset < 3; offset++)
        {
            OpenGround.AddWarp(map, new Point(size.Width, 16 + offset), "BusStop", new Point(11, 23));
            OpenGround.AddWarp(map, new Point(40 + offset, size.Height), "Forest", new Point(68, 0));
        }
        OpenGround.AddWarp(map, new Point(40, -1), "Backwoods", new Point(14, 39));
        OpenGround.AddWarp(map, new Point(34, 5), "FarmCave", new Point(8, 11));
        foreach (Point tile in Tiles.Within(71, 29, 4, 4).Where(tile => !taken.Contains(tile)))
            OpenGround.AddWater(map, tile);
        StandIns.Note("Open ground, for want of a map", "Farm");
        return map;
    }

    /// <summary>The tiles on which a saved location holds something.</summary>
    private static IEnumerable<Point> Occupied(XElement? location)
    {
        if (location is null)
            return Enumerable.Empty<Point>();
        var creatures = location.Entries("characters").Concat(location.Pairs("animals").Select(pair => pair.Value));
        var footprints = location.Entries("buildings").SelectMany(building =>
            Tiles.Within(building.Int("tileX"), building.Int("tileY"), Math.Min(64, building.Int("tilesWide")), Math.Min(64, building.Int("tilesHigh"))));
        return location.Pairs("objects").Concat(location.Pairs("terrainFeatures")).Select(pair => pair.Key.Vector())
            .Concat(location.Entries("furniture").Select(piece => piece.Vector("tileLocation") + new Vector2(1, 1)))
            .Concat(location.Entries("largeTerrainFeatures").Select(feature => feature.Vector("tilePosition")))
            .Concat(location.Entries("resourceClumps").Select(clump => clump.Vector("tile")))
            .Concat(creatures.Select(creature => creature.Vector("Position") / 64))
            .Select(Tiles.At).Concat(footprints);
    }
}

using System.Xml.Linq;
using StardewValley;

namespace Sandbox;

/// <summary>Makes what grows or lies in the ground of a save.</summary>
internal static class SavedTerrain
{
    public static void Load(GameLocation location, XElement saved)
    {
        location.terrainFeatures.Clear();
        location.largeTerrainFeatures.Clear();
        location.resourceClumps.Clear();
        foreach (var (key, element) in saved.Pairs("terrainFeatures"))
            location.terrainFeatures.TryAdd(key.Vector(), Read(element, location, key.Vector()));
        foreach (XElement element in saved.Entries("largeTerrainFeatures"))
            location.largeTerrainFeatures.Add(Read(element, location, element.Vector("tilePosition")) as LargeTerrainFeature ?? Inert(element, element.Vector("tilePosition")));
        foreach (XElement element in saved.Entries("resourceClumps"))
            location.resourceClumps.Add(ReadClump(element));
    }

    /// <summary>Gives a garden pot its soil, and whatever grows in it.</summary>
    public static IndoorPot Plant(IndoorPot pot, XElement element)
    {
        GameLocation location = Game1.getFarm();
        if (element.Field("hoeDirt") is { } soil)
            pot.hoeDirt.Value = SavedMembers.Fill(Soil(soil, location, pot.TileLocation), soil);
        if (element.Field("bush") is { } bush)
            pot.bush.Value = SavedMembers.Fill(new Bush(pot.TileLocation, 3, location), bush);
        return pot;
    }

    /// <summary>A pot is made before it stands anywhere, so what grows in it learns its location afterwards.</summary>
    public static void Settle(IndoorPot pot)
    {
        (pot.hoeDirt.Value.Location, pot.hoeDirt.Value.Pot) = (pot.Location, pot);
        if (pot.hoeDirt.Value.crop is { } crop)
            crop.currentLocation = pot.Location;
        if (pot.bush.Value is { } bush)
            bush.Location = pot.Location;
    }

    private static TerrainFeature Read(XElement element, GameLocation location, Vector2 tile)
    {
        TerrainFeature feature = element.Kind() switch
        {
            "HoeDirt" => Soil(element, location, tile),
            "Grass" => new Grass(1, 4),
            "Tree" => new Tree("1", 0),
            "Bush" => new Bush(tile, element.Int("size"), location),
            "FruitTree" when element.Text("treeId") is { } id && Game1.fruitTreeData.ContainsKey(id) => Orchard(element, id),
            "Flooring" when element.Text("whichFloor") is { } which && Flooring.Kinds.ContainsValue(which) => new Flooring(which),
            _ => Inert(element, tile),
        };
        Saved.CopyModData(element, feature.modData);
        return SavedMembers.Fill(feature, element);
    }

    private static InertFeature Inert(XElement element, Vector2 tile)
    {
        StandIns.Inert(element.Kind());
        return new InertFeature { Tile = tile, IsFloor = element.Kind() == "Flooring" };
    }

    private static FruitTree Orchard(XElement element, string id)
    {
        var tree = new FruitTree(id);
        tree.fruit.AddRange(element.Elements("fruit").Select(SavedItems.Read).OfType<Item>());
        return tree;
    }

    private static HoeDirt Soil(XElement element, GameLocation location, Vector2 tile)
    {
        var soil = new HoeDirt(0, location) { Tile = tile };
        if (element.Field("crop") is not { } crop)
            return soil;
        string? seed = crop.Text("seedIndex");
        if (seed is not null && !Game1.cropData.ContainsKey(seed))
        {
            StandIns.AddRow("Crops", seed, $"the crop of seed {seed}", new
            {
                Seasons = new[] { Game1.season.ToString() },
                DaysInPhase = crop.List("phaseDays").Select(days => (int)days).Where(days => days != Crop.finalPhaseLength),
                HarvestItemId = crop.Text("indexOfHarvest") ?? "",
                IsRaised = crop.Bool("raisedSeeds"),
            });
        }
        var (x, y) = ((int)tile.X, (int)tile.Y);
        Crop plant = seed is null ? new Crop(crop.Bool("forageCrop"), crop.Text("whichForageCrop") ?? "", x, y, location) : new Crop(seed, x, y, location);
        soil.crop = SavedMembers.Fill(plant, crop);
        return soil;
    }

    private static ResourceClump ReadClump(XElement element)
    {
        Vector2 tile = element.Vector("tile");
        ResourceClump? clump = element.Kind() == "GiantCrop" ? SavedMembers.Create<ResourceClump>("GiantCrop", element.Text("id") ?? element.Text("Id") ?? "", tile) : null;
        if (clump is null && element.Kind() != "ResourceClump")
            StandIns.Inert(element.Kind());
        return SavedMembers.Fill(clump ?? new ResourceClump(element.Int("parentSheetIndex"), element.Int("width", 2), element.Int("height", 2), tile), element);
    }
}

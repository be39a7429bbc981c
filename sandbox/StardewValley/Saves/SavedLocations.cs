using System.Xml.Linq;
using StardewValley;
using StardewValley.Characters;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>Fills a location with what a save holds there: things, buildings and their insides, and creatures.</summary>
internal static class SavedLocations
{
    /// <summary>The game takes these from a building's data, whatever was saved.</summary>
    private static readonly string[] FromBuildingData = { "tilesWide", "tilesHigh", "humanDoor", "animalDoor" };

    public static GameLocation Create(string name, XElement? saved)
    {
        string map = $"Maps/{name}";
        if (Hooks.LocationTypes.TryGetValue(name, out var create))
            return create(map, name);
        return saved is null ? new GameLocation(map, name) : OfSavedClass(saved, map, name);
    }

    public static void Load(GameLocation location, XElement saved)
    {
        SavedMembers.Fill(location, saved);
        Saved.CopyModData(saved, location.modData);
        LoadObjects(location, saved);
        SavedTerrain.Load(location, saved);
        foreach (XElement element in saved.Entries("buildings"))
            LoadBuilding(location, element);
        foreach (var (_, element) in saved.Pairs("animals"))
            LoadAnimal(location, element);
        foreach (XElement element in saved.Entries("characters").Where(element => !IsVillager(element)))
            location.characters.Add(SavedMembers.Fill(Creature(element), element));
    }

    /// <summary>An animal is saved where it stands, and its house lists who lives there.</summary>
    public static void HouseAnimals()
    {
        var homes = Game1.AllLocations().OfType<AnimalHouse>().ToList();
        foreach (var (animal, _) in Saved.All<FarmAnimal>())
            animal.home = homes.Find(home => home.animalsThatLiveHere.Contains(animal.myID.Value))?.ParentBuilding;
    }

    /// <summary>Those who have no day of their own in the sandbox stay where they were saved.</summary>
    public static void AddMissingVillagers()
    {
        var present = Game1.AllLocations().SelectMany(location => location.characters).Where(character => character.IsVillager).ToList();
        foreach (var (location, saved) in Saved.All<GameLocation>())
        {
            foreach (XElement element in saved.Entries("characters").Where(IsVillager))
            {
                if (present.Find(villager => villager.Name == element.Text("name")) is { } known)
                {
                    Saved.Note(known, element);
                    continue;
                }
                // Those with no birthday, such as Gunther, take no gifts.
                var data = element.Text("birthday_Season") is null ? null : new VillagerData { Lines = new[] { "Hello." } };
                NPC stranger = SavedMembers.Fill(new NPC { Villager = data }, element);
                location.characters.Add(stranger);
                present.Add(stranger);
            }
        }
    }

    private static bool IsVillager(XElement element) => element.Kind() == "NPC";

    private static GameLocation OfSavedClass(XElement saved, string map, string name)
    {
        string kind = saved.Kind();
        if (SavedMembers.Create<GameLocation>(kind, map, name) is { } location)
            return location;
        if (kind != saved.Name.LocalName)
            StandIns.Note("Plain locations", kind);
        return new GameLocation(map, name);
    }

    private static void LoadObjects(GameLocation location, XElement saved)
    {
        location.objects.Clear();
        location.furniture.Clear();
        foreach (var (key, element) in saved.Pairs("objects"))
        {
            if (SavedItems.Read(element) is Object item && location.objects.TryAdd(key.Vector(), item) && item is IndoorPot pot)
                SavedTerrain.Settle(pot);
        }
        foreach (Furniture piece in saved.Entries("furniture").Select(SavedItems.Read).OfType<Furniture>())
            location.furniture.Add(piece);
        if (saved.Vector("fridgePosition") is var tile && tile != Vector2.Zero && saved.Field("fridge") is { } fridge && SavedItems.Read(fridge) is Chest chest)
        {
            (chest.TileLocation, chest.Location) = (tile, location);
            location.Fridge = chest;
        }
    }

    private static void LoadBuilding(GameLocation location, XElement element)
    {
        string type = element.Text("buildingType") ?? element.Kind();
        var tile = new Vector2(element.Int("tileX"), element.Int("tileY"));
        if (!Game1.buildingData.ContainsKey(type))
        {
            XElement? door = element.Field("humanDoor");
            StandIns.AddRow("Buildings", type, type, new
            {
                Name = type,
                Size = new { X = element.Int("tilesWide", 1), Y = element.Int("tilesHigh", 1) },
                HumanDoor = new { X = door?.Int("X") ?? -1, Y = door?.Int("Y") ?? -1 },
            });
        }
        Building building = SavedMembers.Create<Building>(element.Kind(), tile) ?? new Building(type, tile);
        SavedMembers.Fill(building, element, FromBuildingData);
        Saved.CopyModData(element, building.modData);
        XElement? inside = element.Field("indoors");
        if (inside is not null)
        {
            building.indoors.Value ??= OfSavedClass(inside, $"Maps/{type}", inside.Text("name") ?? type);
            building.indoors.Value.ParentBuilding = building;
            // The save has its own hopper and incubator.
            building.indoors.Value.objects.Clear();
        }
        location.buildings.Add(building);
        if (inside is not null)
            Load(building.indoors.Value!, inside);
    }

    private static void LoadAnimal(GameLocation location, XElement element)
    {
        string type = element.Text("type") ?? element.Kind();
        if (!DataLoader.FarmAnimals(Game1.content).ContainsKey(type))
        {
            StandIns.Inert(type);
            location.characters.Add(SavedMembers.Fill(new InertCreature(), element));
            return;
        }
        FarmAnimal animal = SavedMembers.Fill(new FarmAnimal(type, element.Long("myID"), Farmer.HostId), element);
        location.animals.TryAdd(animal.myID.Value, animal);
    }

    private static NPC Creature(XElement element)
    {
        if (element.Kind() is "Pet" or "Cat" or "Dog")
            return new Pet(0, 0, element.Text("whichBreed") ?? "0", element.Text("petType") ?? element.Kind());
        if (element.Kind() == "Horse")
            return new Horse(Guid.Empty, 0, 0);
        StandIns.Inert(element.Kind());
        return new InertCreature();
    }
}

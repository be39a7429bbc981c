namespace StardewValley;

/// <summary>An egg that is due hatches in a scene, when the farmer next comes in and there is room.</summary>
public partial class AnimalHouse
{
    private Object? DueIncubator => objects.Values.FirstOrDefault(item => item.GetMachineData()?.IsIncubator == true && item.heldObject.Value is not null && item.MinutesUntilReady <= 0);

    public void addNewHatchedAnimal(string name)
    {
        if (DueIncubator is { } incubator && !isFull())
        {
            FarmAnimal animal = FarmAnimal.Newborn(FarmAnimal.TypeFromEgg(incubator.heldObject.Value!, this) ?? "White Chicken");
            animal.displayName = animal.Name = name;
            (incubator.heldObject.Value, incubator.readyForHarvest.Value) = (null, false);
            adoptAnimal(animal);
        }
        Game1.exitActiveMenu();
    }

    [Setup]
    internal static void RegisterHatching() => Hooks.Entered += location =>
    {
        if (location is not AnimalHouse { DueIncubator: not null } house)
            return;
        if (house.isFull())
            Game1.showGlobalMessage("The egg is ready, but this building is full.");
        else
            house.startEvent(new Event { eventCommands = new[] { "pause 250", "message An egg has hatched!", "pause 500", "animalNaming", "pause 500" } });
    };
}

public partial class Object
{
    private void Incubate(Object egg)
    {
        int minutes = FarmAnimal.GetAnimalDataFromEgg(egg, Location)!.IncubationTime;
        (heldObject.Value, MinutesUntilReady) = (egg, minutes > 0 ? minutes : 9000);
    }
}

public partial class Event
{
    private void NameAnimal() => Game1.activeClickableMenu = new NamingMenu(
        name =>
        {
            ((AnimalHouse)Game1.currentLocation).addNewHatchedAnimal(name);
            DialogueClosed();
        },
        "Choose a name");
}

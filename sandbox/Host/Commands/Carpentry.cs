using StardewValley;
using StardewValley.Locations;

namespace Sandbox.Commands;

/// <summary>Arranges and reads buildings, the house, eggs and Joja's books.</summary>
internal static class Carpentry
{
    [Command("buildings")]
    public static IEnumerable<object> Buildings() => Game1.getFarm().buildings.Select(building => new
    {
        type = building.buildingType.Value,
        x = building.tileX.Value,
        y = building.tileY.Value,
        days_left = Math.Max(building.daysOfConstructionLeft.Value, building.daysUntilUpgrade.Value),
        upgrade = building.daysUntilUpgrade.Value > 0 ? building.upgradeName.Value : null,
        inside = building.GetIndoorsName(),
        animals = (building.GetIndoors() as AnimalHouse)?.animalsThatLiveHere.Count ?? 0,
    });

    [Command("house_level")]
    public static void HouseLevel(int level) => Utility.getHomeOfFarmer(Game1.player).setMapForUpgradeLevel(Game1.player.HouseUpgradeLevel = level);

    /// <summary>Puts an egg in a location's incubator, due in some minutes.</summary>
    [Command("incubate")]
    public static void Incubate(string location, string egg = "176", int minutes = 0)
    {
        var incubator = Arranging.Where(location).objects.Values.First(item => item.GetMachineData()?.IsIncubator == true);
        (incubator.heldObject.Value, incubator.MinutesUntilReady) = ((StardewValley.Object)Arranging.Make(egg), minutes);
    }

    /// <summary>Has Morris offer membership, or treat the farmer as a member.</summary>
    [Command("joja")]
    public static void Joja(bool member = false)
    {
        Game1.player.eventsSeen.Add(JojaMart.CenterOpened);
        if (member)
            Game1.player.mailReceived.Add("JojaMember");
    }

    /// <summary>The player's zoom and UI scale, which set the mouse's pixels apart from the world's and the menus'.</summary>
    [Command("zoom")]
    public static void Zoom(float level = 1, float ui = 1)
    {
        (Game1.options.Zoom, Game1.options.InterfaceScale) = (level, ui);
        Game1.viewport.Size = new((int)(Game1.WindowSize.X / level), (int)(Game1.WindowSize.Y / level));
        Game1.uiViewport.Size = new((int)(Game1.WindowSize.X / ui), (int)(Game1.WindowSize.Y / ui));
    }
}

namespace StardewValley.Tools;

public partial class MilkPail : Tool
{
    public override bool beginUsing(GameLocation location, int x, int y, Farmer who) => AnimalTools.Begin(this, location, who);
}

public partial class Shears : Tool
{
    public override bool beginUsing(GameLocation location, int x, int y, Farmer who) => AnimalTools.Begin(this, location, who);
}

internal static class AnimalTools
{
    /// <summary>Picks its animal at the start. A miss costs the same energy, and the wrong animal opens a dialogue.</summary>
    public static bool Begin(Tool tool, GameLocation location, Farmer who)
    {
        Vector2 aim = who.GetToolLocation();
        var reached = location.animals.Values.Where(animal => animal.GetHarvestBoundingBox().Intersects(new Rectangle((int)aim.X - 32, (int)aim.Y - 32, 64, 64))).ToList();
        FarmAnimal? giver = reached.Find(animal => animal.CanGetProduceWithTool(tool) && animal.isAdult() && animal.currentProduce.Value is not null);
        if (giver is not null)
            giver.pauseTimer = 1500;
        who.Halt();
        who.canReleaseTool = false;
        who.Animate(1400, 1500, () =>
        {
            who.Stamina -= 4;
            if (giver is null && reached.Count > 0)
                Game1.drawObjectDialogue($"{reached[0].displayName} has nothing to give.");
            else if (giver is not null && who.addItemToInventoryBool(ItemRegistry.Create(giver.currentProduce.Value!, 1, giver.produceQuality.Value)))
                giver.currentProduce.Value = null;
        });
        return true;
    }
}

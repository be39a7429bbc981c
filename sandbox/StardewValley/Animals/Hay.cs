namespace StardewValley;

/// <summary>A location's silos, which hold their hay in common.</summary>
public partial class GameLocation
{
    public readonly NetInt piecesOfHay = new();

    public virtual int GetHayCapacity() => buildings.Where(building => !building.isUnderConstruction()).Sum(building => building.hayCapacity.Value);

    /// <summary>Gives how much did not fit.</summary>
    public int tryToAddHay(int num)
    {
        int stored = Math.Clamp(GetHayCapacity() - piecesOfHay.Value, 0, num);
        piecesOfHay.Value += stored;
        return num - stored;
    }

    public static int StoreHayInAnySilo(int count, GameLocation currentLocation) => Game1.getFarm().tryToAddHay(currentLocation.tryToAddHay(count));

    /// <summary>Cut grass goes straight to a silo, and never to the bag.</summary>
    internal void MakeHay(Tool scythe)
    {
        double chance = scythe.ItemId switch { "66" => 1, "53" => 0.75, _ => 0.5 };
        if (Game1.random.NextDouble() < chance * (GetSeason() == Season.Winter ? 0.33 : 1))
            StoreHayInAnySilo(1, this);
    }

    [Setup]
    internal static void RegisterSilo() => Hooks.Actions["BuildingSilo"] = (location, _, who, _) => location.UseSilo(who);

    private bool UseSilo(Farmer who)
    {
        if (who.ActiveObject is not { QualifiedItemId: AnimalHouse.Hay } hay)
        {
            Game1.drawObjectDialogue($"Hay: {piecesOfHay.Value}/{GetHayCapacity()}");
            return true;
        }
        int left = tryToAddHay(hay.Stack);
        if (left < hay.Stack)
            Game1.drawObjectDialogue($"You added {hay.Stack - left} hay.");
        if ((hay.Stack = left) == 0)
            who.removeItemFromInventory(hay);
        return true;
    }
}

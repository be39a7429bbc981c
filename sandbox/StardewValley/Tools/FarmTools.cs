namespace StardewValley.Tools;

public partial class Axe : Tool
{
    public override void DoFunction(GameLocation location, int x, int y, int power, Farmer who)
    {
        base.DoFunction(location, x, y, power, who);
        who.Stamina -= 2 * power - who.ForagingLevel * 0.1f;
        Strike(location, new Vector2(x / 64, y / 64));
    }
}

public partial class Pickaxe : Tool
{
    public override void DoFunction(GameLocation location, int x, int y, int power, Farmer who)
    {
        base.DoFunction(location, x, y, power, who);
        who.Stamina -= 2 * (who.toolPower.Value + 1) - who.MiningLevel * 0.1f;
        if (location.isCharacterAtTile(new Vector2(x / 64, y / 64)) is Monsters.RockCrab crab)
            crab.waiter = false;
        Strike(location, new Vector2(x / 64, y / 64));
    }
}

public partial class Hoe : Tool
{
    public override void DoFunction(GameLocation location, int x, int y, int power, Farmer who)
    {
        base.DoFunction(location, x, y, power, who);
        who.Stamina -= 2 * power - who.FarmingLevel * 0.1f;
        foreach (Vector2 tile in Charged(x, y, who))
        {
            bool wasPlanted = location.terrainFeatures.ContainsKey(tile);
            Strike(location, tile);
            if (!wasPlanted && location.makeHoeDirt(tile))
                location.checkForBuriedItem((int)tile.X, (int)tile.Y, false, false, who);
        }
    }
}

public partial class WateringCan : Tool
{
    public int waterCanMax = 40;

    public int WaterLeft { get; set; } = 40;
    public bool IsBottomless { get; set; }

    public override void DoFunction(GameLocation location, int x, int y, int power, Farmer who)
    {
        base.DoFunction(location, x, y, power, who);
        if (location.CanRefillWateringCanOnTile(x / 64, y / 64))
            Fill();
        else if (WaterLeft <= 0 && !IsBottomless)
            Game1.showRedMessage("Out of water");
        else
        {
            who.Stamina -= 2 * (who.toolPower.Value + 1) - who.FarmingLevel * 0.1f;
            foreach (Vector2 tile in Charged(x, y, who))
                Strike(location, tile);
            WaterLeft = IsBottomless ? WaterLeft : Math.Max(0, WaterLeft - who.toolPower.Value - 1);
        }
    }

    internal void Fill() => WaterLeft = waterCanMax = 40 + 15 * UpgradeLevel;

    internal bool WouldPour(GameLocation location, Farmer who) =>
        WaterLeft > 0 && who.GetToolLocation() is var aim && !location.CanRefillWateringCanOnTile((int)aim.X / 64, (int)aim.Y / 64);
}

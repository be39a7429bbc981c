namespace StardewValley.TerrainFeatures;

public partial class Tree : TerrainFeature
{
    public readonly NetInt growthStage = new();
    public readonly NetString treeType = new();
    public readonly NetFloat health = new(10);
    public readonly NetBool stump = new(), tapped = new(), falling = new(), hasSeed = new(), hasMoss = new(), fertilized = new();

    public Tree(string id, int growthStage, bool isGreenRainTemporaryTree = false) : base(true) => (treeType.Value, this.growthStage.Value) = (id, growthStage);

    public override bool isPassable(Character? c = null) => growthStage.Value == 0 || health.Value <= -99;

    public override void dayUpdate()
    {
        var data = GetData() ?? new();
        if (growthStage.Value >= 5)
            hasSeed.Value = !stump.Value && Game1.random.NextDouble() < data.SeedOnShakeChance;
        else if ((Game1.season != Season.Winter || data.GrowsInWinter) && Game1.random.NextDouble() < data.GrowthChance)
            growthStage.Value++;
    }

    public override bool performUseAction(Vector2 tileLocation)
    {
        if (hasSeed.Value)
            DropSeed(Tile);
        hasSeed.Value = false;
        return !isPassable();
    }

    public override bool performToolAction(Tool t, int damage, Vector2 tileLocation)
    {
        if (tapped.Value || health.Value <= -99)
            return false;
        if (growthStage.Value == 0 && t is Axe or Pickaxe or Hoe)
            DropSeed(Tile);
        if (growthStage.Value < 3)
            return t is Axe or Pickaxe or Hoe || (t is MeleeWeapon && growthStage.Value > 0);
        if (t is not Axe)
            return false;
        Location.debris.Add(new Debris(id: null, Tiles.Centre(Tile)));
        if (growthStage.Value >= 5 && IsTownProperty)
        {
            Game1.drawObjectDialogue("This tree belongs to the town.");
            return false;
        }
        if ((health.Value -= AxeDamage(t) * (growthStage.Value < 5 ? 2 : 1)) > 0)
            return false;
        if (growthStage.Value >= 5 && !stump.Value)
        {
            Fall(t.getLastFarmerToUse());
            return false;
        }
        Location.Drop("(O)388", Tile, stump.Value ? 5 : 4);
        if (stump.Value)
            DropChopItems(Tile, isStump: true);
        t.getLastFarmerToUse().gainExperience(2, 2);
        // A stump that is cut while its trunk is falling stays until that lands.
        health.Value = -100;
        return !falling.Value;
    }

    /// <summary>The trunk takes a while to land, and its wood lies some tiles away on the far side.</summary>
    private void Fall(Farmer who)
    {
        (stump.Value, falling.Value, health.Value) = (true, true, 5);
        int side = who.StandingPixel.X > Tiles.Centre(Tile).X ? -1 : 1;
        Vector2 landing = OnMap(Tile + new Vector2(side * 4, 0));
        who.gainExperience(2, 14);
        Location.After(1800, () =>
        {
            falling.Value = false;
            ScatterTrunk(landing, side, who);
            if (health.Value <= -99)
                Location.terrainFeatures.Remove(Tile);
        });
    }
}

public partial class FruitTree : TerrainFeature
{
    public readonly NetInt growthStage = new(), daysUntilMature = new();
    public readonly NetString treeId = new();
    public readonly NetFloat health = new(10);
    public readonly NetBool stump = new(), falling = new();
    public readonly NetList<Item, NetRef<Item>> fruit = new();

    public FruitTree(string id, int growthStage = 0) : base(true) => (treeId.Value, this.growthStage.Value, daysUntilMature.Value) = (id, growthStage, 28 - 7 * growthStage);

    private GameData.FruitTrees.FruitTreeData Data => Game1.fruitTreeData[treeId.Value!];

    public string GetDisplayName() => TokenizableStrings.TokenParser.ParseText(Data.DisplayName);
    public virtual bool IsInSeasonHere() => Location.SeedsIgnoreSeasonsHere() || Data.Seasons.Contains(Location.GetSeason());

    public override void dayUpdate()
    {
        growthStage.Value = Math.Clamp((28 - --daysUntilMature.Value) / 7, 0, 4);
        if (growthStage.Value == 4 && !stump.Value && IsInSeasonHere() && fruit.Count < 3)
            fruit.Add(ItemRegistry.Create(Data.Fruit[0].ItemId));
    }

    public override bool performUseAction(Vector2 tileLocation)
    {
        foreach (Item ripe in fruit)
            Game1.createItemDebris(ripe, Tiles.Centre(Tile), -1, Location);
        fruit.Clear();
        return true;
    }

    public override bool performToolAction(Tool t, int damage, Vector2 tileLocation)
    {
        if (growthStage.Value < 3)
            return t is Axe or Pickaxe or Hoe or MeleeWeapon;
        if (t is not Axe || (health.Value -= AxeDamage(t)) > 0)
            return false;
        Location.Drop("(O)388", Tile, stump.Value ? 5 : 12);
        if (stump.Value)
            return true;
        (stump.Value, health.Value) = (true, 5);
        return false;
    }
}

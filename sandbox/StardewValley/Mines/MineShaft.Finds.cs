namespace StardewValley.Locations
{
    /// <summary>What a level gives: its chest, what lies on its floor and under it, and a way down for a staircase.</summary>
    public partial class MineShaft
    {
        private static readonly Dictionary<int, string> Rewards = new()
        {
            [10] = "(B)506", [20] = "(W)11", [40] = "(W)32", [50] = "(B)509", [60] = "(W)21", [70] = "(W)33", [80] = "(B)512", [90] = "(W)8", [100] = "(O)434", [110] = "(B)514",
        };

        /// <summary>The ore of this depth, as the stone that holds it and as the item.</summary>
        internal (string Stone, string Item) Ore => getMineArea() switch { 40 => ("290", "(O)380"), 80 => ("764", "(O)384"), 121 => ("765", "(O)386"), _ => ("751", "(O)378") };

        private string Geode => getMineArea() switch { 40 => "(O)536", 80 => "(O)537", 121 => "(O)749", _ => "(O)535" };

        public int getMineArea(int level = -1) => (level == -1 ? mineLevel : level) switch { > Bottom => 121, >= 80 => 80, >= 40 => 40, > 10 and < 30 => 10, _ => 0 };
        public bool shouldCreateLadderOnThisLevel() => mineLevel != Bottom;

        /// <summary>Takes the nearest bare stone floor, which need not be the tile that was asked for.</summary>
        public bool recursiveTryToCreateLadderDown(Vector2 centerTile, string sound = "hoeHit", int maxIterations = 16)
        {
            Point centre = Tiles.At(centerTile);
            var nearby = Tiles.Flood(centre, tile => Math.Abs(tile.X - centre.X) + Math.Abs(tile.Y - centre.Y) <= 2).Keys.Take(maxIterations);
            if (nearby.Where(tile => Wilderness.IsBare(this, tile) && doesTileHaveProperty(tile.X, tile.Y, "Diggable", "Back") is null).ToArray() is not { Length: > 0 } bare)
                return false;
            setMapTile(bare[0].X, bare[0].Y, LadderDown, "Buildings", "mine");
            return true;
        }

        /// <summary>About one tilled tile in seven holds something, and a third of those a cave carrot.</summary>
        public override string checkForBuriedItem(int xLocation, int yLocation, bool explosion, bool detectOnly, Farmer who)
        {
            if (Game1.random.NextDouble() < 0.15)
                Drop(Game1.random.Next(100) switch { < 36 => "(O)78", < 77 => "(O)330", < 86 => "(O)390", < 95 => Ore.Item, _ => Geode }, new Vector2(xLocation, yLocation));
            return "";
        }

        internal Item? Reward() =>
            Game1.player.chestConsumedMineLevels.ContainsKey(mineLevel) ? null
            : mineLevel == Bottom && !Game1.player.hasSkullKey ? new SpecialItem(SpecialItem.skullKey)
            : Rewards.TryGetValue(mineLevel, out string? id) ? ItemRegistry.Create(id) : null;

        internal Object FloorItem(Random dice)
        {
            string crystal = getMineArea() switch { 40 => "84", >= 80 => "82", _ => "86" };
            string id = dice.Next(100) switch { < 25 => crystal, < 35 when mineLevel > 20 && getMineArea() != 40 => "420", _ => "80" };
            return new Object(id, 1) { IsSpawnedObject = true };
        }

        [Setup]
        internal static void RegisterStaircase() => Hooks.Place.Add((item, location, tile, _) =>
            item.QualifiedItemId == "(BC)71" ? location is MineShaft level && level.shouldCreateLadderOnThisLevel() && level.recursiveTryToCreateLadderDown(tile) : null);
    }
}

namespace StardewValley.Objects
{
    /// <summary>Something for the wallet, which never takes a slot. Only the Skull Key is modelled.</summary>
    public partial class SpecialItem : Item
    {
        public const int skullKey = 4;

        public SpecialItem(int which, string name = "") => (ItemId, Name) = ($"{which}", which == skullKey ? "Skull Key" : name);

        public override string TypeDefinitionId => "(O)";
        public override string DisplayName => Name;

        public override string getDescription() => "";
        public override int maximumStackSize() => 1;
        public override bool isPlaceable() => false;
    }
}

namespace StardewValley
{
    public partial class Farmer
    {
        public readonly NetIntDictionary<bool, NetBool> chestConsumedMineLevels = new();
    }

    public partial class GameLocation
    {
        /// <summary>In winter, 8% of the tiles outdoors hold a Winter Root or a Snow Yam, but none on a farm or in the desert.</summary>
        public virtual string checkForBuriedItem(int xLocation, int yLocation, bool explosion, bool detectOnly, Farmer who)
        {
            bool isWild = IsOutdoors && !IsFarm && this is not Locations.Desert;
            if (isWild && GetSeason() == Season.Winter && !explosion && !detectOnly && Game1.random.NextDouble() < 0.08)
                Drop(Game1.random.Next(2) == 0 ? "(O)412" : "(O)416", new Vector2(xLocation, yLocation));
            return "";
        }
    }
}

using StardewValley.GameData.WildTrees;

namespace StardewValley.TerrainFeatures
{
    /// <summary>What a tree gives, by the WildTrees table.</summary>
    public partial class Tree
    {
        /// <summary>The map marks the town's own trees on its Paths layer.</summary>
        private bool IsTownProperty => Location.Name == "Town" && Tile.X < 100 && Location.getTileIndexAt((int)Tile.X, (int)Tile.Y, "Paths") is 9 or 10 or 11;

        public WildTreeData? GetData() => DataLoader.WildTrees(Game1.content).GetValueOrDefault(treeType.Value ?? "");

        internal static string? GrownFrom(string seed) => DataLoader.WildTrees(Game1.content).FirstOrDefault(entry => entry.Value.SeedItemId == seed).Key;

        internal void RefillTapper(Object tapper)
        {
            if (GetData()?.TapItems?.FirstOrDefault() is not { } sap || ItemRegistry.Create(sap.ItemId, allowNull: true) is not Object product)
                return;
            tapper.heldObject.Value = product;
            tapper.MinutesUntilReady = Object.MinutesUntilMorning(sap.DaysUntilReady);
        }

        private void DropSeed(Vector2 tile, int count = 1)
        {
            if (GetData()?.SeedItemId is { } seed)
                Location.Drop(seed, tile, count);
        }

        private void DropChopItems(Vector2 tile, bool isStump)
        {
            foreach (WildTreeChopItemData row in GetData()?.ChopItems ?? new())
                if ((row.ForStump ?? isStump) == isStump)
                    Location.Drop(row, tile, row.Chance);
        }

        /// <summary>The wood bounces apart, so some may lie beyond the pull of a farmer who stands among the rest.</summary>
        private void ScatterTrunk(Vector2 landing, int side, Farmer who)
        {
            WildTreeData data = GetData() ?? new();
            if (data.DropWoodOnChop)
            {
                for (int piece = 0; piece < (who.professions.Contains(12) ? 15 : 12); piece++)
                    Location.Drop("(O)388", OnMap(landing + new Vector2(side * Game1.random.Next(-1, 4), Game1.random.Next(-1, 2))));
                Location.Drop("(O)92", landing, 5);
            }
            DropChopItems(landing, isStump: false);
            if (who.ForagingLevel >= 1 && Game1.random.NextDouble() < data.SeedOnChopChance)
                DropSeed(landing, Game1.random.Next(1, 3));
        }

        private Vector2 OnMap(Vector2 tile) => new(Math.Clamp(tile.X, 0, Location.Width - 1), Math.Clamp(tile.Y, 0, Location.Height - 1));
    }
}

namespace StardewValley
{
    public static partial class DataLoader
    {
        public static Dictionary<string, WildTreeData> WildTrees(LocalizedContentManager content) => Tables.Get<WildTreeData>("WildTrees");
    }
}

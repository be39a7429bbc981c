using StardewValley.GameData.GiantCrops;

namespace StardewValley.TerrainFeatures
{
    /// <summary>A clump whose parentSheetIndex is 0. The soil stays beneath it, empty.</summary>
    public partial class GiantCrop : ResourceClump
    {
        public GiantCrop(string id, Vector2 tile) : base(0, 3, 3, tile)
        {
            Id = id;
            GiantCropData data = GetData() ?? new();
            (width.Value, height.Value, health.Value) = (data.TileSize.X, data.TileSize.Y, data.Health);
        }

        public string Id { get; set; }

        public GiantCropData? GetData() => DataLoader.GiantCrops(Game1.content).GetValueOrDefault(Id);

        public override bool performToolAction(Tool t, int damage, Vector2 tileLocation)
        {
            if (t is not Axe || (health.Value -= t.UpgradeLevel / 2 + 1) > 0)
                return false;
            foreach (GiantCropHarvestItemData drop in GetData()?.HarvestItems ?? new())
                Location.Drop(drop, tileLocation + new Vector2(1, 1), drop.Chance);
            return true;
        }

        /// <summary>Now and then a square of one crop merges, with the given ripe one at its top left.</summary>
        internal static void TryGrow(Crop corner, Vector2 tile)
        {
            GameLocation location = corner.currentLocation;
            foreach (var (id, data) in DataLoader.GiantCrops(Game1.content).Where(entry => entry.Value.FromItemId == ItemRegistry.QualifyItemId(corner.indexOfHarvest.Value ?? "")))
            {
                var square = Tiles.Within((int)tile.X, (int)tile.Y, data.TileSize.X, data.TileSize.Y).Select(each => location.terrainFeatures.GetValueOrDefault(Tiles.Key(each)) as HoeDirt).ToList();
                if (square.Any(soil => soil?.crop?.indexOfHarvest.Value != corner.indexOfHarvest.Value) || Game1.random.NextDouble() >= data.Chance)
                    continue;
                square.ForEach(soil => soil!.crop = null);
                location.resourceClumps.Add(new GiantCrop(id, tile));
            }
        }
    }
}

namespace StardewValley
{
    public static partial class DataLoader
    {
        public static Dictionary<string, GiantCropData> GiantCrops(LocalizedContentManager content) => Tables.Get<GiantCropData>("GiantCrops");
    }

    public partial class GameLocation
    {
        /// <summary>Drops what one row of a table describes, if its chance comes up.</summary>
        internal void Drop(GameData.GenericSpawnItemData row, Vector2 tile, double chance)
        {
            int least = Math.Max(1, row.MinStack);
            if (Game1.random.NextDouble() < chance)
                Drop(row.ItemId, tile, Game1.random.Next(least, Math.Max(least, row.MaxStack) + 1));
        }
    }
}

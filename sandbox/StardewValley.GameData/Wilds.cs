using Microsoft.Xna.Framework;

namespace StardewValley.GameData.GiantCrops
{
    public partial class GiantCropData
    {
        public string FromItemId = "";
        public List<GiantCropHarvestItemData> HarvestItems = new();
        public Point TileSize = new(3, 3);
        public int Health = 3;
        public float Chance = 0.01f;
    }

    public partial class GiantCropHarvestItemData : GenericSpawnItemDataWithCondition
    {
        public float Chance { get; set; } = 1;
    }
}

namespace StardewValley.GameData.WildTrees
{
    public partial class WildTreeData
    {
        public string? SeedItemId;
        public bool DropWoodOnChop = true, GrowsInWinter;
        public float GrowthChance = 0.2f, SeedOnShakeChance = 0.05f, SeedOnChopChance = 0.75f;
        public List<WildTreeChopItemData>? ChopItems;
        public List<WildTreeTapItemData>? TapItems;
    }

    public partial class WildTreeItemData : GenericSpawnItemDataWithCondition
    {
        public float Chance { get; set; } = 1;
    }

    public partial class WildTreeChopItemData : WildTreeItemData
    {
        public bool? ForStump { get; set; }
    }

    public partial class WildTreeTapItemData : WildTreeItemData
    {
        public int DaysUntilReady { get; set; }
    }
}

namespace StardewValley.GameData.Machines
{
    public partial class MachineItemOutput
    {
        public Dictionary<string, string>? CustomData;

        public string? OutputMethod { get; set; }
    }
}

namespace StardewValley.GameData.Locations
{
    public partial class LocationData
    {
        public List<SpawnForageData> Forage = new();
        public List<SpawnFishData> Fish = new();
        public int MinDailyForageSpawn = 1, MaxDailyForageSpawn = 4, MaxSpawnedForageAtOnce = 6;
    }

    public partial class SpawnFishData : GenericSpawnItemDataWithCondition
    {
        public Season? Season { get; set; }
        public int MinFishingLevel { get; set; }
        public bool RequireMagicBait { get; set; }
    }

    public partial class SpawnForageData : GenericSpawnItemDataWithCondition
    {
        public double Chance { get; set; } = 1;
        public Season? Season { get; set; }
    }
}

using Microsoft.Xna.Framework;

namespace StardewValley.GameData.Crops
{
    public enum HarvestMethod { Grab, Scythe }

    public partial class CropData
    {
        public List<Season> Seasons = new();
        public List<int> DaysInPhase = new();
        public int RegrowDays = -1, HarvestMinStack = 1, HarvestMaxStack = 1;
        public bool IsRaised, IsPaddyCrop, NeedsWatering = true;
        public string HarvestItemId = "";
        public double ExtraHarvestChance;
        public HarvestMethod HarvestMethod;
    }
}

namespace StardewValley.GameData.FruitTrees
{
    public partial class FruitTreeFruitData : GenericSpawnItemDataWithCondition { }

    public partial class FruitTreeData
    {
        public string DisplayName { get; set; } = "";
        public List<Season> Seasons { get; set; } = new();
        public List<FruitTreeFruitData> Fruit { get; set; } = new();
    }
}

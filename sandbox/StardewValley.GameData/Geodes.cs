namespace StardewValley.GameData.Objects;

public partial class ObjectData
{
    public bool GeodeDropsDefaultItems;
    public List<ObjectGeodeDropData>? GeodeDrops;
}

public partial class ObjectGeodeDropData : GenericSpawnItemDataWithCondition
{
    public double Chance { get; set; } = 1;
    public int Precedence { get; set; }
}

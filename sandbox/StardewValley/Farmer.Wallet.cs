namespace StardewValley;

/// <summary>What the farmer owns outside the bag.</summary>
public partial class Farmer
{
    public int trashCanLevel;

    public bool hasRustyKey { get; set; }
    public bool hasSkullKey { get; set; }
    public bool hasClubCard { get; set; }
    public bool hasSpecialCharm { get; set; }
    public bool hasMagnifyingGlass { get; set; }
    public bool canUnderstandDwarves { get; set; }
}

namespace StardewValley.GameData.Museum;

public partial class MuseumRewards
{
    public List<MuseumDonationRequirement> TargetContextTags = new();
    public string? RewardItemId;
    public int RewardItemCount = 1;
    public bool FlagOnCompletion;
}

public partial class MuseumDonationRequirement
{
    public string Tag = "";
    public int Count;
}

namespace StardewValley;

public enum FriendshipStatus { Friendly, Dating, Engaged, Married, Divorced }

public partial class Friendship
{
    public Friendship() { }

    public Friendship(int startingPoints) => Points = startingPoints;

    public int Points { get; set; }
    public int GiftsToday { get; set; }
    public int GiftsThisWeek { get; set; }
    public bool TalkedToToday { get; set; }
    public FriendshipStatus Status { get; set; }
}

public partial class Farmer
{
    private const int PointsPerHeart = 250;

    public readonly NetStringDictionary<Friendship, NetRef<Friendship>> friendshipData = new();

    public bool HasTownKey { get; set; }

    public static string getSkillDisplayNameFromIndex(int index) => new[] { "Farming", "Fishing", "Foraging", "Mining", "Combat", "Luck" }[index];

    public int getFriendshipLevelForNPC(string name) => friendshipData.TryGetValue(name, out var friendship) ? friendship.Points : 0;

    public int getFriendshipHeartLevelForNPC(string name) => getFriendshipLevelForNPC(name) / PointsPerHeart;

    /// <summary>Does nothing for someone not yet met.</summary>
    public void changeFriendship(int amount, NPC n)
    {
        if (friendshipData.TryGetValue(n.Name, out var friendship))
            friendship.Points = Math.Clamp(friendship.Points + amount, 0, 11 * PointsPerHeart - 1);
    }

    [Setup]
    internal static void SetUpFriendships() => Hooks.Overnight += () =>
    {
        foreach (Friendship friendship in Game1.player.friendshipData.Values)
        {
            if (!friendship.TalkedToToday)
                friendship.Points = Math.Max(0, friendship.Points - 2);
            (friendship.TalkedToToday, friendship.GiftsToday) = (false, 0);
            if (Game1.dayOfMonth % 7 != 0)
                continue;
            friendship.Points += friendship.GiftsThisWeek >= 2 ? 10 : 0;
            friendship.GiftsThisWeek = 0;
        }
    };
}

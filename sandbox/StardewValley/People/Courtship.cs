using StardewValley;

namespace Sandbox;

/// <summary>The three things that change a friendship's status. None counts as a gift, and one that is refused is kept.</summary>
internal static class Courtship
{
    private const string Bouquet = "(O)458", WiltedBouquet = "(O)277", Pendant = "(O)460";
    private const int DatingPoints = 2000, MarriagePoints = 2500, PointsAfterBreakUp = 1250;

    public static bool IsToken(Item item) => item.QualifiedItemId is Bouquet or WiltedBouquet or Pendant;

    /// <summary>No wedding follows an engagement here.</summary>
    public static void Offer(NPC villager, Farmer who, Item token)
    {
        Friendship friendship = who.friendshipData[villager.Name];
        bool isPromised = who.friendshipData.Values.Any(each => each.Status is FriendshipStatus.Engaged or FriendshipStatus.Married);
        FriendshipStatus? status = (token.QualifiedItemId, friendship.Status) switch
        {
            _ when villager.Villager is not { Single: true } => null,
            (Bouquet, FriendshipStatus.Friendly) when friendship.Points >= DatingPoints => FriendshipStatus.Dating,
            (WiltedBouquet, FriendshipStatus.Dating or FriendshipStatus.Engaged) => FriendshipStatus.Friendly,
            (Pendant, not FriendshipStatus.Divorced) when !isPromised && friendship.Points >= MarriagePoints && who.HouseUpgradeLevel >= 1 => FriendshipStatus.Engaged,
            _ => null,
        };
        if (status is null)
        {
            villager.Say("I cannot take that.");
            return;
        }
        friendship.Status = status.Value;
        who.reduceActiveItemByOne();
        if (status == FriendshipStatus.Friendly)
            friendship.Points = Math.Min(friendship.Points, PointsAfterBreakUp);
        else if (status == FriendshipStatus.Dating)
            who.changeFriendship(25, villager);
        villager.Say(status == FriendshipStatus.Friendly ? "So it is over." : "Yes, with all my heart.");
    }
}

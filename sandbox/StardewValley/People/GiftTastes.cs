namespace StardewValley;

internal static class GiftTastes
{
    /// <summary>Prismatic Shard, Rabbit's Foot, Pearl, Golden Pumpkin and Magic Rock Candy.</summary>
    public static readonly string[] LovedByAll = { "74", "446", "797", "373", "279" };
}

public static partial class DataLoader
{
    /// <summary>The Villagers table in the game's form: a reply before each of loves, likes, dislikes, hates and what is neutral.</summary>
    public static Dictionary<string, string> NpcGiftTastes(LocalizedContentManager content)
    {
        var tastes = Tables.Get<VillagerData>("Villagers").ToDictionary(
            row => row.Key,
            row => string.Concat(new[] { row.Value.Loves, row.Value.Likes, row.Value.Dislikes, row.Value.Hates, Array.Empty<string>() }.Select(ids => $"Thank you./{string.Join(' ', ids)}/")));
        tastes["Universal_Love"] = string.Join(' ', GiftTastes.LovedByAll);
        return tastes;
    }
}

namespace StardewValley;

public static partial class DataLoader
{
    /// <summary>The Villagers table in the game's form: a reply before each of loves, likes, dislikes, hates and what is neutral.</summary>
    public static Dictionary<string, string> NpcGiftTastes(LocalizedContentManager content) => Tables.Get<VillagerData>("Villagers").ToDictionary(
        row => row.Key,
        row => string.Concat(new[] { row.Value.Loves, row.Value.Likes, row.Value.Dislikes, row.Value.Hates, Array.Empty<string>() }.Select(ids => $"Thank you./{string.Join(' ', ids)}/")));
}

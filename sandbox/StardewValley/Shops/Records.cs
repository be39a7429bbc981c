using System.Xml.Linq;
using StardewValley;

namespace Sandbox;

/// <summary>What conditions ask about and play in the sandbox never changes. It is as the save left it, or as in a new game.</summary>
internal static class Records
{
    public const int AchievementCount = 39;

    private static readonly XElement NoSave = new("SaveGame", new XElement("player"));
    private static XElement save = NoSave;

    public static string Gender => Player.Text("Gender") ?? Player.Text("gender") ?? "Male";
    public static IEnumerable<string> Achievements => Player.List("achievements").Select(id => id.Value);
    public static IEnumerable<string> Topics => Player.Pairs("activeDialogueEvents").Select(topic => topic.Key.Value);

    private static XElement Player => save.Element("player")!;

    public static int Stat(string name) => name == "monstersKilled"
        ? (int)Game1.stats.MonstersKilled
        : Player.Field("stats")?.Pairs("Values").Where(stat => stat.Key.Value == name).Sum(stat => (int)Math.Min((long)stat.Value, int.MaxValue)) ?? 0;

    public static string? WorldState(string field) =>
        save.Elements().FirstOrDefault(element => element.Name.LocalName.Equals(field, StringComparison.OrdinalIgnoreCase))?.Value;

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += () => save = NoSave;
        Hooks.SaveLoaded += loaded => save = loaded;
    }
}

using StardewValley;

namespace Sandbox;

/// <summary>How hard each stone is, and what it leaves.</summary>
internal static class Stones
{
    private static readonly Dictionary<string, (int Health, string Drop, int Most, int Experience)> Nodes = new()
    {
        ["751"] = (3, "(O)378", 3, 5), ["290"] = (4, "(O)380", 3, 12), ["764"] = (8, "(O)384", 3, 18), ["765"] = (16, "(O)386", 3, 50),
        ["8"] = (5, "(O)66", 1, 16), ["10"] = (5, "(O)68", 1, 16), ["2"] = (10, "(O)72", 1, 150), ["668"] = (2, "(O)390", 2, 3),
        ["4"] = (5, "(O)64", 1, 80), ["6"] = (5, "(O)70", 1, 40), ["12"] = (5, "(O)60", 1, 80), ["14"] = (5, "(O)62", 1, 40),
    };

    public static int Health(string id) => Nodes.TryGetValue(id, out var node) ? node.Health : 1;

    public static void Break(GameLocation location, string id, Vector2 tile, Farmer who)
    {
        var (_, drop, most, experience) = Nodes.GetValueOrDefault(id, (1, "(O)390", 1, 1));
        location.Drop(drop, tile, Game1.random.Next(1, most + 1));
        if (drop == "(O)390" && Game1.random.NextDouble() < 0.035)
            location.Drop("(O)382", tile);
        who.gainExperience(3, experience);
    }
}

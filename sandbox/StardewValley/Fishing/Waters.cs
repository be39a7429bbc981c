using StardewValley;

namespace Sandbox
{
    /// <summary>What bites where. The Waters table lists each location's fish, and the Fish table says when they are about.</summary>
    internal static class Waters
    {
        public static string[] Facts(string fishId) => Tables.Get<string>("Fish")[fishId].Split('/');

        /// <summary>The Training Rod hooks nothing with a difficulty of 50 or more.</summary>
        public static Item Bite(GameLocation location, bool isTrainingRod)
        {
            var about = Tables.Get<string[]>("Waters").GetValueOrDefault(location.Name, Array.Empty<string>())
                .Where(id => IsAbout(Facts(id), location) && (!isTrainingRod || int.Parse(Facts(id)[1]) < 50)).ToArray();
            return ItemRegistry.Create(about.Length == 0 || Game1.random.NextDouble() < 0.2 ? $"(O){Game1.random.Next(168, 171)}" : $"(O){about[Game1.random.Next(about.Length)]}");
        }

        private static bool IsAbout(string[] facts, GameLocation location) =>
            facts[5].Split(' ').Select(int.Parse).Chunk(2).Any(hours => hours[0] <= Game1.timeOfDay && Game1.timeOfDay < hours[1])
            && facts[6].Contains(Game1.currentSeason) && facts[7] != (location.IsRainingHere() ? "sunny" : "rainy");
    }
}

namespace StardewValley
{
    public partial class GameLocation
    {
        public virtual bool canFishHere() => true;

        public virtual bool isTileFishable(int tileX, int tileY) =>
            (isWaterTile(tileX, tileY) && doesTileHaveProperty(tileX, tileY, "NoFishing", "Back") is null && getTileIndexAt(tileX, tileY, "Buildings") == -1)
            || doesTileHaveProperty(tileX, tileY, "Water", "Buildings") is not null;
    }
}

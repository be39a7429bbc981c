using System.Globalization;
using System.Text.RegularExpressions;
using StardewValley;
using StardewValley.Locations;

namespace Sandbox;

/// <summary>Game state queries, such as "SEASON spring, !YEAR 2". One that is unknown or malformed is false, negated or not.</summary>
internal static class Conditions
{
    private static readonly Regex Queries = new("(?:\"[^\"]*\"|[^,\"])+"), Words = new("\"[^\"]*\"|\\S+");

    public static bool Hold(string? conditions, Item? target = null, Random? random = null) =>
        string.IsNullOrWhiteSpace(conditions) || Queries.Matches(conditions).All(query => Holds(query.Value.Trim(), target, random ?? Game1.random));

    /// <summary>Gives the same numbers all day for the same key.</summary>
    public static Random DailyRandom(string key)
    {
        int seed = key.Aggregate((int)Game1.uniqueIDForThisGame, (hash, letter) => hash * 31 + letter);
        // Seeds that lie close together give first numbers that do too.
        return new Random(new Random(seed).Next() ^ new Random(Game1.Date.TotalDays * 7919).Next());
    }

    private static bool Holds(string query, Item? target, Random random)
    {
        string[] words = Words.Matches(query.TrimStart('!')).Select(word => word.Value.Trim('"')).ToArray();
        try
        {
            string name = words[0].ToUpperInvariant();
            bool? holds = name.StartsWith("PLAYER_", StringComparison.Ordinal) ? OfFarmers(name, words[1], words[2..])
                : name.StartsWith("ITEM_", StringComparison.Ordinal) ? OfItem(name, target, words[2..])
                : OfWorld(name, words[1..], target, random);
            if (holds is not null)
                return holds != query.StartsWith('!');
            Warnings.Report($"The sandbox does not model the query {name}, so it is false.");
        }
        catch (Exception)
        {
            Warnings.Report($"The query \"{query}\" is malformed, so it is false.");
        }
        return false;
    }

    private static bool? OfWorld(string name, string[] arguments, Item? target, Random random) => name switch
    {
        "TRUE" => true,
        "FALSE" => false,
        "ANY" => arguments.Any(query => Hold(query, target, random)),
        "SEASON" => Lists(arguments, Game1.currentSeason),
        "SEASON_DAY" => arguments.Chunk(2).Any(date => Lists(date, Game1.currentSeason) && int.Parse(date[1]) == Game1.dayOfMonth),
        "DAY_OF_WEEK" => Lists(arguments, $"{Game1.Date.DayOfWeek}") || Lists(arguments, $"{Game1.Date.DayOfWeek}"[..3]),
        "DAY_OF_MONTH" => Lists(arguments, $"{Game1.dayOfMonth}") || Lists(arguments, Game1.dayOfMonth % 2 == 0 ? "even" : "odd"),
        "YEAR" => IsWithin(Game1.year, arguments),
        "DAYS_PLAYED" => IsWithin(Game1.Date.TotalDays + 1, arguments),
        "TIME" => IsWithin(Game1.timeOfDay, arguments),
        "RANDOM" => random.NextDouble() < Chance(arguments[0]),
        "SYNCED_RANDOM" => DailyRandom(arguments[1]).NextDouble() < Chance(arguments[2]),
        "SYNCED_CHOICE" => Lists(arguments[4..], $"{DailyRandom(arguments[1]).Next(int.Parse(arguments[2]), int.Parse(arguments[3]) + 1)}"),
        "MINE_LOWEST_LEVEL_REACHED" => IsWithin(MineShaft.lowestLevelReached, arguments),
        "MUSEUM_DONATIONS" => Game1.netWorldState.Value.MuseumPieces.Values
            .Count(id => arguments.Length == 1 || Lists(arguments[1..], ItemRegistry.GetData(id)?.ObjectType ?? "")) >= int.Parse(arguments[0]),
        "WORLD_STATE_FIELD" => Records.WorldState(arguments[0]) is { } value && (int.TryParse(value, out int number) ? IsWithin(number, arguments[1..]) : Lists(arguments[1..], value)),
        "IS_MULTIPLAYER" => Game1.IsMultiplayer,
        "IS_PASSIVE_FESTIVAL_TODAY" => Utility.IsPassiveFestivalDay(arguments[0]),
        "IS_COMMUNITY_CENTER_COMPLETE" => Game1.MasterPlayer.mailReceived.Contains("ccIsComplete") && !Game1.MasterPlayer.mailReceived.Contains("JojaMember"),
        "IS_JOJA_MART_COMPLETE" => Game1.MasterPlayer.eventsSeen.Contains("502261"),
        // No villager's day leads to the island.
        "IS_VISITING_ISLAND" => false,
        _ => null,
    };

    private static bool? OfFarmers(string name, string which, string[] arguments)
    {
        IEnumerable<Farmer> farmers = which.ToLowerInvariant() switch
        {
            "current" or "target" => new[] { Game1.player },
            "host" => new[] { Game1.MasterPlayer },
            "any" or "all" => Game1.getAllFarmers(),
            _ => throw new FormatException(),
        };
        var answers = farmers.Select(who => OfFarmer(name, who, arguments)).ToList();
        return answers.Contains(null) ? null : which.ToLowerInvariant() == "all" ? !answers.Contains(false) : answers.Contains(true);
    }

    private static bool? OfFarmer(string name, Farmer who, string[] arguments) => name switch
    {
        "PLAYER_HAS_ITEM" => who.Items.ContainsId(arguments[0], arguments.Length > 1 ? int.Parse(arguments[1]) : 1),
        "PLAYER_HAS_MAIL" => who.mailReceived.Contains(arguments[0]) || (!Lists(arguments[1..], "received") && who.mailbox.Contains(arguments[0])),
        "PLAYER_HAS_SEEN_EVENT" => arguments.Any(who.eventsSeen.Contains),
        "PLAYER_HAS_CRAFTING_RECIPE" => who.craftingRecipes.ContainsKey(string.Join(' ', arguments)),
        "PLAYER_HAS_COOKING_RECIPE" => who.cookingRecipes.ContainsKey(string.Join(' ', arguments)),
        "PLAYER_HAS_TOWN_KEY" => who.HasTownKey,
        "PLAYER_FARMING_LEVEL" or "PLAYER_BASE_FARMING_LEVEL" => IsWithin(who.FarmingLevel, arguments),
        "PLAYER_FISHING_LEVEL" or "PLAYER_BASE_FISHING_LEVEL" => IsWithin(who.FishingLevel, arguments),
        "PLAYER_FARMHOUSE_UPGRADE" => IsWithin(who.HouseUpgradeLevel, arguments),
        "PLAYER_HEARTS" => Meant(who, arguments[0]).Any(friend => IsWithin(who.getFriendshipHeartLevelForNPC(friend), arguments[1..])),
        "PLAYER_NPC_RELATIONSHIP" => Meant(who, arguments[0]).Any(friend => who.friendshipData.TryGetValue(friend, out var bond) && Lists(arguments[1..], $"{bond.Status}")),
        "PLAYER_STAT" => IsWithin(Records.Stat(arguments[0]), arguments[1..]),
        "PLAYER_GENDER" => Lists(arguments, Records.Gender),
        "PLAYER_HAS_ACHIEVEMENT" => Records.Achievements.Contains(arguments[0]),
        "PLAYER_HAS_ALL_ACHIEVEMENTS" => Records.Achievements.Count() >= Records.AchievementCount,
        "PLAYER_HAS_CONVERSATION_TOPIC" => Records.Topics.Any(arguments.Contains),
        _ => null,
    };

    private static bool? OfItem(string name, Item? item, string[] arguments) => name switch
    {
        "ITEM_ID" => item is not null && (Lists(arguments, item.ItemId) || Lists(arguments, item.QualifiedItemId)),
        "ITEM_CATEGORY" => item is not null && (arguments.Length == 0 ? item.Category < -1 : Lists(arguments, $"{item.Category}")),
        "ITEM_HAS_EXPLICIT_OBJECT_CATEGORY" => item is { TypeDefinitionId: "(O)", Category: < -1 },
        "ITEM_OBJECT_TYPE" => ItemRegistry.GetData(item?.QualifiedItemId)?.ObjectType is { } type && Lists(arguments, type),
        "ITEM_CONTEXT_TAG" => item is not null && arguments.All(tag => item.HasContextTag(tag.TrimStart('!')) != tag.StartsWith('!')),
        _ => null,
    };

    private static IEnumerable<string> Meant(Farmer who, string villager) => villager.ToLowerInvariant() switch
    {
        "any" => who.friendshipData.Keys,
        "anydateable" => who.friendshipData.Keys.Where(name => Tables.Get<VillagerData>("Villagers").GetValueOrDefault(name)?.Single == true),
        _ => new[] { villager },
    };

    private static bool Lists(string[] words, string word) => words.Contains(word, StringComparer.OrdinalIgnoreCase);

    /// <summary>The bounds are a least value, and perhaps a greatest.</summary>
    private static bool IsWithin(int value, string[] bounds) => value >= int.Parse(bounds[0]) && (bounds.Length < 2 || value <= int.Parse(bounds[1]));

    private static double Chance(string text) => double.Parse(text, CultureInfo.InvariantCulture);
}

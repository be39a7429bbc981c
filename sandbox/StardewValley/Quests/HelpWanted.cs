using StardewValley;
using StardewValley.Quests;

namespace Sandbox;

/// <summary>Draws the day's notice with the game's odds, though not with its random numbers. The Wanted table lists what may be asked for.</summary>
internal static class HelpWanted
{
    public static IEnumerable<NPC> Townsfolk() => Utility.getAllVillagers().Where(villager => villager.CanSocialize && villager.Name is not ("Wizard" or "Sandy" or "Krobus" or "Dwarf" or "Kent" or "Leo"));

    public static void Post(QuestData? notice)
    {
        Quest? quest = Game1.netWorldState.Value.QuestOfTheDay = notice?.Create(id: null);
        if (quest is not null)
            quest.dailyQuest.Value = true;
    }

    public static QuestData? Draw()
    {
        var random = new Random(unchecked((int)Game1.uniqueIDForThisGame * 31 + Game1.Date.TotalDays * 777_767));
        bool isGreeting = Game1.player.questLog.Any(quest => quest is SocializeQuest);
        return random.NextDouble() switch
        {
            _ when Game1.stats.DaysPlayed <= 1 => null,
            < 0.08 => Draw("gathering", random),
            < 0.2 when MineShaft.lowestLevelReached > 0 && Game1.stats.DaysPlayed > 5 => Draw("slaying", random),
            < 0.5 => null,
            < 0.6 => Draw("fishing", random),
            < 0.66 when Game1.dayOfMonth % 7 == 1 && !isGreeting => Draw("greeting", random),
            _ => Draw("delivery", random),
        };
    }

    public static QuestData? Draw(string kind, Random random) => kind switch
    {
        "delivery" => Delivery(random),
        "gathering" => Gathering(random),
        "fishing" => Fishing(random),
        "slaying" => Slaying(random),
        "greeting" => new QuestData { Title = "Saying Hello", Description = "Emily would like you to greet everyone in town.", GreetsEveryone = true },
        _ => throw new ArgumentException($"No notice is of the kind {kind}."),
    };

    private static T? Pick<T>(IEnumerable<T> choices, Random random) => choices.ToList() is { Count: > 0 } all ? all[random.Next(all.Count)] : default;

    /// <summary>The season's items that exist here, less the fish that nothing can catch.</summary>
    private static IEnumerable<StardewValley.Object> InSeason() =>
        from id in Tables.Get<string[]>("Wanted")[Game1.currentSeason]
        where Game1.objectData.ContainsKey(id)
        let item = new StardewValley.Object(id, 1)
        where item.Category != -4 || Tables.Get<string[]>("Waters").Values.Any(water => water.Contains(id))
        select item;

    /// <summary>Only someone whom the farmer has met posts one.</summary>
    private static QuestData? Delivery(Random random)
    {
        if (Pick(Townsfolk().Where(villager => Game1.player.friendshipData.ContainsKey(villager.Name)), random) is not { } who || Pick(InSeason(), random) is not { } item)
            return null;
        return new QuestData
        {
            Title = $"Delivery: {who.Name}", Description = $"{who.Name} will pay {item.Price * 3}g for a {item.DisplayName}.", Objective = $"Bring {who.Name} a {item.DisplayName}.",
            Item = item.QualifiedItemId, People = new[] { who.Name }, Reward = item.Price * 3,
        };
    }

    private static QuestData Gathering(Random random)
    {
        var (id, who, count, each) = Pick(new[] { ("378", "Clint", 20, 10), ("380", "Clint", 10, 15), ("382", "Clint", 5, 25), ("388", "Robin", 25, 8), ("390", "Robin", 25, 8) }, random);
        string name = new StardewValley.Object(id, 1).DisplayName;
        return new QuestData
        {
            Title = $"Gathering: {name}", Description = $"{who} will pay {count * each}g to see {count} newly gathered {name}.",
            Gathered = $"(O){id}", Count = count, People = new[] { who }, Reward = count * each,
        };
    }

    private static QuestData? Fishing(Random random)
    {
        if (Pick(InSeason().Where(item => item.Category == -4), random) is not { } fish)
            return null;
        string who = random.Next(2) == 0 ? "Demetrius" : "Willy";
        int count = (int)Math.Ceiling(90.0 / Math.Max(1, fish.Price)) + Game1.player.FishingLevel / 5;
        return new QuestData
        {
            Title = $"Fishing: {fish.DisplayName}", Description = $"{who} will pay {count * fish.Price}g once you have caught {count} {fish.DisplayName}.",
            Caught = fish.QualifiedItemId, Count = count, People = new[] { who }, Reward = count * fish.Price,
        };
    }

    private static QuestData Slaying(Random random)
    {
        int count = random.Next(2, 6) * 2;
        return new QuestData
        {
            Title = "Slay: Green Slime", Description = $"Lewis will pay {count * 60}g once {count} Green Slimes are gone from the mines.",
            Slain = "Green Slime", Count = count, People = new[] { "Lewis" }, Reward = count * 60,
        };
    }
}

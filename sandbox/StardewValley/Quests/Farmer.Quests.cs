using StardewValley.Quests;

namespace StardewValley;

public partial class Farmer
{
    /// <summary>The story quests that a level of the mines completes.</summary>
    private static readonly Dictionary<int, string> QuestsByDepth = new() { [5] = "14", [40] = "17", [120] = "18" };

    public readonly NetObjectList<Quest> questLog = new();
    public readonly NetBool acceptedDailyQuest = new();

    public bool hasQuest(string id) => questLog.Any(quest => quest.id.Value == id);
    public bool hasDailyQuest() => questLog.Any(quest => quest.dailyQuest.Value);
    public void completeQuest(string questID) => questLog.FirstOrDefault(quest => quest.id.Value == questID)?.questComplete();

    public void addQuest(string questId)
    {
        if (!hasQuest(questId) && Quest.getQuestFromId(questId) is Quest quest)
            questLog.Add(quest);
    }

    public void removeQuest(string questID)
    {
        if (questLog.FirstOrDefault(quest => quest.id.Value == questID) is { } found)
            questLog.Remove(found);
    }

    public virtual bool NotifyQuests(Func<Quest, bool> check, bool onlyOneQuest = false)
    {
        var answers = team.specialOrders.ToList().Select(order => order.Notify(check)).Concat(questLog.ToList().Select(check));
        return onlyOneQuest ? answers.Contains(true) : answers.Count(answer => answer) > 0;
    }

    [Setup]
    internal static void SetUpQuests()
    {
        Hooks.Overnight += () =>
        {
            foreach (Quest quest in Game1.player.questLog.Where(quest => quest.IsTimedQuest() && !quest.completed.Value).ToList())
            {
                if (--quest.daysLeft.Value <= 0)
                    Game1.player.questLog.Remove(quest);
            }
            foreach (Building building in Game1.getFarm().buildings.Where(building => building.daysOfConstructionLeft.Value <= 0))
                Game1.player.NotifyQuests(quest => quest.OnBuildingExists(building.buildingType.Value!));
        };
        Hooks.Entered += location =>
        {
            Game1.player.NotifyQuests(quest => quest.OnWarped(location));
            if (location is MineShaft level && QuestsByDepth.TryGetValue(level.mineLevel, out string? id))
                Game1.player.completeQuest(id);
        };
    }
}

public partial class Stats
{
    public uint QuestsCompleted { get; set; }
}

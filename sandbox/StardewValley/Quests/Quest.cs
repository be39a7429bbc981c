namespace StardewValley.Quests;

public partial interface IQuest
{
    string GetName();
    string GetDescription();
    List<string> GetObjectiveDescriptions();
    bool CanBeCancelled();
    bool IsHidden();
    bool IsTimedQuest();
    int GetDaysLeft();
    bool ShouldDisplayAsComplete();
    bool HasMoneyReward();
    int GetMoneyReward();
    void OnMoneyRewardClaimed();
    bool OnLeaveQuestPage();
}

/// <summary>A quest of no kind, which only the story completes. One from the help-wanted board has no id.</summary>
public partial class Quest : IQuest
{
    public readonly NetString id = new();
    public readonly NetBool accepted = new(), completed = new(), dailyQuest = new(), canBeCancelled = new(), destroy = new();
    public readonly NetInt daysLeft = new(), dayQuestAccepted = new(-1), moneyReward = new(), questType = new(1);
    public readonly NetStringList nextQuests = new();
    public string _currentObjective = "";

    public string questTitle { get; set; } = "";
    public string questDescription { get; set; } = "";
    public string currentObjective { get => Progress ?? _currentObjective; set => _currentObjective = value; }

    /// <summary>The objective of a kind that counts.</summary>
    internal virtual string? Progress => null;

    public static Quest? getQuestFromId(string id) => Tables.Get<QuestData>("Quests").GetValueOrDefault(id)?.Create(id);

    public string GetName() => questTitle;
    public string GetDescription() => questDescription;
    public List<string> GetObjectiveDescriptions() => new() { currentObjective };
    public int GetDaysLeft() => daysLeft.Value;
    public int GetMoneyReward() => moneyReward.Value;
    public bool CanBeCancelled() => canBeCancelled.Value;
    public bool IsTimedQuest() => dailyQuest.Value || daysLeft.Value > 0;
    public bool IsHidden() => questTitle == "";
    public bool ShouldDisplayAsComplete() => completed.Value && !IsHidden();
    public bool HasMoneyReward() => completed.Value && moneyReward.Value > 0;

    /// <summary>The journal pays the reward; this only records that it did.</summary>
    public void OnMoneyRewardClaimed() => (moneyReward.Value, destroy.Value) = (0, true);

    public bool OnLeaveQuestPage() => (destroy.Value || (completed.Value && moneyReward.Value <= 0)) && Game1.player.questLog.Remove(this);

    /// <summary>A quest with a reward stays in the journal until that is claimed.</summary>
    public virtual void questComplete()
    {
        if (completed.Value)
            return;
        completed.Value = true;
        if (dailyQuest.Value || this is FishingQuest)
            Game1.stats.QuestsCompleted++;
        foreach (string next in nextQuests)
            Game1.player.addQuest(next);
        if (moneyReward.Value <= 0)
            Game1.player.questLog.Remove(this);
    }

    public virtual bool OnBuildingExists(string buildingType, bool probe = false) => false;
    public virtual bool OnFishCaught(string fishId, int numberCaught, int size, bool probe = false) => false;
    public virtual bool OnItemOfferedToNpc(NPC npc, Item item, bool probe = false) => false;
    public virtual bool OnItemReceived(Item item, int numberAdded, bool probe = false) => false;
    public virtual bool OnMonsterSlain(GameLocation location, Monsters.Monster monster, bool killedByBomb, bool isTameMonster, bool probe = false) => false;
    public virtual bool OnNpcSocialized(NPC npc, bool probe = false) => false;
    public virtual bool OnRecipeCrafted(CraftingRecipe recipe, Item item, bool probe = false) => false;
    public virtual bool OnWarped(GameLocation location, bool probe = false) => false;

    internal static string NameOf(NetString itemId) => ItemRegistry.GetDataOrErrorItem(itemId.Value ?? "").DisplayName;

    /// <summary>Takes a step if it applies, unless this is only a probe.</summary>
    internal bool Step(bool applies, bool probe, Action step)
    {
        if (completed.Value || !applies)
            return false;
        if (!probe)
            step();
        return true;
    }

    /// <summary>Ends a quest that counts, on talking to whoever posted it. Only now does its reward show in the journal.</summary>
    internal void Report(NPC npc, NetInt reward)
    {
        moneyReward.Value = reward.Value;
        questComplete();
        npc.Say("That is a great help. Thank you!");
    }
}

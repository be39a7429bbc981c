using StardewValley;
using StardewValley.Quests;

namespace Sandbox;

/// <summary>A row of the Quests table, or a notice on the board. The fields that it has decide its kind.</summary>
internal sealed class QuestData
{
    public string Title { get; set; } = "";
    public string Description { get; set; } = "";
    public string Objective { get; set; } = "";
    public string? Item { get; set; }
    public string? Gathered { get; set; }
    public string? Caught { get; set; }
    public string? Slain { get; set; }
    public string? Harvested { get; set; }
    public string? Crafted { get; set; }
    public string? Visited { get; set; }
    public string? Built { get; set; }
    public int Count { get; set; } = 1;

    /// <summary>Who gets the item or the report, or else who is to be greeted.</summary>
    public string[] People { get; set; } = Array.Empty<string>();

    public bool GreetsEveryone { get; set; }
    public int Reward { get; set; }
    public int Days { get; set; }
    public bool Cancellable { get; set; } = true;
    public string[] Next { get; set; } = Array.Empty<string>();

    public Quest Create(string? id)
    {
        Quest quest = OfItsKind(People.FirstOrDefault());
        (quest.questTitle, quest.questDescription, quest.currentObjective) = (Title, Description, Objective);
        (quest.id.Value, quest.daysLeft.Value, quest.canBeCancelled.Value) = (id, Days, Cancellable);
        bool isPaidOnReport = (Gathered ?? Caught ?? Slain) is not null && People.Length > 0;
        quest.moneyReward.Value = isPaidOnReport ? 0 : Reward;
        quest.nextQuests.AddRange(Next);
        return quest;
    }

    private Quest OfItsKind(string? who) => this switch
    {
        { Item: not null } => new ItemDeliveryQuest { target = { Value = who }, ItemId = { Value = Item }, number = { Value = Count } },
        { Gathered: not null } => new ResourceCollectionQuest { target = { Value = who }, ItemId = { Value = Gathered }, number = { Value = Count }, reward = { Value = Reward } },
        { Caught: not null } => new FishingQuest { target = { Value = who }, ItemId = { Value = Caught }, numberToFish = { Value = Count }, reward = { Value = Reward } },
        { Slain: not null } => new SlayMonsterQuest { target = { Value = who ?? "null" }, monsterName = { Value = Slain }, numberToKill = { Value = Count }, reward = { Value = Reward } },
        { Harvested: not null } => new ItemHarvestQuest(Harvested, Count),
        { Crafted: not null } => new CraftingQuest(Crafted),
        { Visited: not null } => new GoSomewhereQuest(Visited),
        { Built: not null } => new HaveBuildingQuest(Built),
        { GreetsEveryone: true } => SocializeQuest.Of(HelpWanted.Townsfolk().Select(villager => villager.Name)),
        _ => who is null ? new Quest() : SocializeQuest.Of(People),
    };
}

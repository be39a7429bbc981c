using StardewValley.Quests;
using StardewValley.SpecialOrders;

namespace Sandbox
{
    /// <summary>A row of the Quests table: an item for someone, people to greet, something to craft, or none of these.</summary>
    internal sealed class QuestData
    {
        public string Title { get; set; } = "";
        public string Description { get; set; } = "";
        public string Objective { get; set; } = "";
        public string? Item { get; set; }
        public string? Crafted { get; set; }
        public string[] People { get; set; } = Array.Empty<string>();
        public int Reward { get; set; }
        public int Days { get; set; }
    }
}

namespace StardewValley.Quests
{
    public partial class Quest
    {
        private QuestData data = new();
        private List<string> strangers = new();

        public readonly NetString id = new();
        public readonly NetBool completed = new();
        public readonly NetBool destroy = new();
        public readonly NetInt daysLeft = new();
        public readonly NetInt moneyReward = new();

        public static Quest? getQuestFromId(string id)
        {
            if (!Tables.Get<QuestData>("Quests").TryGetValue(id, out var data))
                return null;
            var quest = new Quest { data = data, strangers = data.Item is null ? data.People.ToList() : new() };
            (quest.id.Value, quest.daysLeft.Value, quest.moneyReward.Value) = (id, data.Days, data.Reward);
            return quest;
        }

        public string GetName() => data.Title;
        public string GetDescription() => data.Description;
        public List<string> GetObjectiveDescriptions() => new() { data.Objective };
        public int GetDaysLeft() => daysLeft.Value;
        public int GetMoneyReward() => moneyReward.Value;
        public bool IsTimedQuest() => daysLeft.Value > 0;
        public bool IsHidden() => data.Title == "";
        public bool ShouldDisplayAsComplete() => completed.Value && !IsHidden();
        public bool HasMoneyReward() => completed.Value && moneyReward.Value > 0;

        /// <summary>The journal pays the reward; this only records that it did.</summary>
        public void OnMoneyRewardClaimed() => (moneyReward.Value, destroy.Value) = (0, true);

        public bool OnLeaveQuestPage() => (destroy.Value || (completed.Value && moneyReward.Value <= 0)) && Game1.player.questLog.Remove(this);

        /// <summary>A quest with a reward stays in the journal until that is claimed.</summary>
        public virtual void questComplete()
        {
            completed.Value = true;
            if (moneyReward.Value <= 0)
                Game1.player.questLog.Remove(this);
        }

        public virtual bool OnItemOfferedToNpc(NPC npc, Item item, bool probe = false)
        {
            if (completed.Value || item.QualifiedItemId != data.Item || !data.People.Contains(npc.Name))
                return false;
            if (probe)
                return true;
            Game1.player.reduceActiveItemByOne();
            Game1.player.changeFriendship(255, npc);
            npc.Say("Just what I asked for. Thank you!");
            questComplete();
            return true;
        }

        public virtual bool OnRecipeCrafted(CraftingRecipe recipe, Item item, bool probe = false)
        {
            bool wanted = !completed.Value && item.QualifiedItemId == data.Crafted;
            if (wanted && !probe)
                questComplete();
            return wanted;
        }

        public virtual bool OnNpcSocialized(NPC npc, bool probe = false)
        {
            bool wanted = probe ? strangers.Contains(npc.Name) : strangers.Remove(npc.Name);
            if (wanted && strangers.Count == 0)
                questComplete();
            return wanted;
        }
    }
}

namespace StardewValley.SpecialOrders
{
    public partial class SpecialOrder
    {
        internal Quest Terms { get; init; } = new();

        public NetString questKey = new();

        public string GetName() => Terms.GetName();
        public string GetDescription() => Terms.GetDescription();
        public List<string> GetObjectiveDescriptions() => Terms.GetObjectiveDescriptions();
        public int GetDaysLeft() => Terms.GetDaysLeft();
        public int GetMoneyReward() => Terms.GetMoneyReward();
        public bool IsHidden() => Terms.IsHidden();
        public bool ShouldDisplayAsComplete() => Terms.ShouldDisplayAsComplete();
    }
}

namespace StardewValley
{
    public partial class FarmerTeam
    {
        public NetList<SpecialOrder, NetRef<SpecialOrder>> specialOrders = new();
    }

    public partial class Farmer
    {
        public readonly NetObjectList<Quest> questLog = new();

        public bool hasQuest(string id) => questLog.Any(quest => quest.id.Value == id);

        public void addQuest(string questId)
        {
            if (!hasQuest(questId) && Quest.getQuestFromId(questId) is Quest quest)
                questLog.Add(quest);
        }

        public virtual bool NotifyQuests(Func<Quest, bool> check, bool onlyOneQuest = false) =>
            onlyOneQuest ? questLog.ToList().Any(check) : questLog.ToList().Count(check) > 0;

        [Setup]
        internal static void SetUpQuests() => Hooks.Overnight += () =>
        {
            foreach (Quest quest in Game1.player.questLog.Where(quest => quest.IsTimedQuest() && !quest.completed.Value).ToList())
            {
                if (--quest.daysLeft.Value == 0)
                    Game1.player.questLog.Remove(quest);
            }
        };
    }
}

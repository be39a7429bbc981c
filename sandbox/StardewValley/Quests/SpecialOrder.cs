using StardewValley.Quests;
using StardewValley.SpecialOrders;
using StardewValley.SpecialOrders.Objectives;

namespace StardewValley.SpecialOrders.Objectives
{
    public partial class OrderObjective
    {
        public NetIntDelta currentCount = new();
        public NetInt maxCount = new();
        public NetString description = new();

        public virtual string GetDescription() => description.Value ?? "";
    }

    public partial class DeliverObjective : OrderObjective
    {
        internal ItemDeliveryQuest? Terms { get; init; }

        /// <summary>Gives how many it takes: all that are owed, or none.</summary>
        public virtual int OnItemDelivered(Farmer farmer, NPC npc, Item item, bool probe) =>
            Terms?.OnItemOfferedToNpc(npc, item, probe) == true ? maxCount.Value : 0;
    }
}

namespace StardewValley.SpecialOrders
{
    /// <summary>An order with one objective, which a quest counts for it. Its words never hold the count.</summary>
    public partial class SpecialOrder : IQuest
    {
        public NetString questKey = new();
        public NetList<OrderObjective, NetRef<OrderObjective>> objectives = new();

        internal SpecialOrder(string key, QuestData data)
        {
            (questKey.Value, Terms) = (key, data.Create(key));
            OrderObjective objective = Terms is ItemDeliveryQuest delivery ? new DeliverObjective { Terms = delivery } : new OrderObjective();
            (objective.description.Value, objective.maxCount.Value) = (data.Objective, data.Count);
            objectives.Add(objective);
        }

        internal Quest Terms { get; }

        public static bool IsSpecialOrdersBoardUnlocked() => Game1.stats.DaysPlayed >= 58;

        public string GetName() => Terms.GetName();
        public string GetDescription() => Terms.GetDescription();
        public List<string> GetObjectiveDescriptions() => objectives.Select(objective => objective.GetDescription()).ToList();
        public int GetDaysLeft() => Terms.GetDaysLeft();
        public int GetMoneyReward() => Terms.GetMoneyReward();
        public bool CanBeCancelled() => false;
        public bool IsHidden() => Terms.IsHidden();
        public bool IsTimedQuest() => true;
        public bool ShouldDisplayAsComplete() => Terms.ShouldDisplayAsComplete();
        public bool HasMoneyReward() => Terms.HasMoneyReward();
        public void OnMoneyRewardClaimed() => Terms.OnMoneyRewardClaimed();
        public bool OnLeaveQuestPage() => Terms.destroy.Value && Game1.player.team.specialOrders.Remove(this);

        /// <summary>It is finished as soon as its count is reached, with nobody to report to.</summary>
        internal bool Notify(Func<Quest, bool> check)
        {
            if (!check(Terms))
                return false;
            OrderObjective objective = objectives[0];
            objective.currentCount.Value = Terms switch
            {
                ResourceCollectionQuest gathering => gathering.numberCollected.Value,
                FishingQuest fishing => fishing.numberFished.Value,
                SlayMonsterQuest slaying => slaying.numberKilled.Value,
                _ => Terms.completed.Value ? objective.maxCount.Value : 0,
            };
            if (objective.currentCount.Value >= objective.maxCount.Value)
                Terms.questComplete();
            return true;
        }
    }
}

namespace StardewValley
{
    public partial class FarmerTeam
    {
        public readonly NetMutex ordersBoardMutex = new();
        public NetList<SpecialOrder, NetRef<SpecialOrder>> specialOrders = new(), availableSpecialOrders = new();

        /// <summary>The boards from which an order has been taken this week. The town's is "".</summary>
        public NetStringHashSet acceptedSpecialOrderTypes = new();

        public SpecialOrder? GetAvailableSpecialOrder(int index = 0, string type = "") => type == "" ? availableSpecialOrders.ElementAtOrDefault(index) : null;
    }
}

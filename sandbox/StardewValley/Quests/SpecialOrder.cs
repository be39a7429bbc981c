using StardewValley.Quests;
using StardewValley.SpecialOrders;

namespace StardewValley.SpecialOrders
{
    /// <summary>Only what the journal shows of one.</summary>
    public partial class SpecialOrder : IQuest
    {
        internal Quest Terms { get; init; } = new();

        public NetString questKey = new();

        public string GetName() => Terms.GetName();
        public string GetDescription() => Terms.GetDescription();
        public List<string> GetObjectiveDescriptions() => Terms.GetObjectiveDescriptions();
        public int GetDaysLeft() => Terms.GetDaysLeft();
        public int GetMoneyReward() => Terms.GetMoneyReward();
        public bool CanBeCancelled() => false;
        public bool IsHidden() => Terms.IsHidden();
        public bool IsTimedQuest() => true;
        public bool ShouldDisplayAsComplete() => Terms.ShouldDisplayAsComplete();
        public bool HasMoneyReward() => Terms.HasMoneyReward();
        public void OnMoneyRewardClaimed() => Terms.OnMoneyRewardClaimed();
        public bool OnLeaveQuestPage() => Terms.destroy.Value && Game1.player.team.specialOrders.Remove(this);
    }
}

namespace StardewValley
{
    public partial class FarmerTeam
    {
        public NetList<SpecialOrder, NetRef<SpecialOrder>> specialOrders = new();
    }
}

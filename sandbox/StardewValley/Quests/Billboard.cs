using StardewValley.Quests;

namespace StardewValley.Menus
{
    /// <summary>The help-wanted board, or the calendar, which shows nothing here.</summary>
    public partial class Billboard : IClickableMenu
    {
        public ClickableComponent acceptQuestButton = new(new Rectangle(512, 600, 256, 72), "");

        public Billboard(bool dailyQuest = false) : base(0, 8, 1280, 704, showUpperRightCloseButton: true) =>
            acceptQuestButton.visible = dailyQuest && Game1.CanAcceptDailyQuest();

        public override void receiveLeftClick(int x, int y, bool playSound = true)
        {
            base.receiveLeftClick(x, y, playSound);
            if (!acceptQuestButton.containsPoint(x, y))
                return;
            Quest quest = Game1.questOfTheDay!;
            quest.accepted.Value = quest.canBeCancelled.Value = Game1.player.acceptedDailyQuest.Value = true;
            (quest.dayQuestAccepted.Value, quest.daysLeft.Value) = (Game1.Date.TotalDays, 2);
            Game1.player.questLog.Add(quest);
            acceptQuestButton.visible = false;
        }

        [Setup]
        internal static void SetUpBoard()
        {
            Hooks.Actions["Billboard"] = (_, words, _, _) =>
            {
                Game1.activeClickableMenu = new Billboard(words.ElementAtOrDefault(1) == "3");
                return true;
            };
            Hooks.Overnight += () =>
            {
                Game1.player.acceptedDailyQuest.Value = false;
                Game1.RefreshQuestOfTheDay();
            };
        }
    }
}

namespace StardewValley.Network
{
    public partial class NetWorldState
    {
        public Quest? QuestOfTheDay { get; internal set; }
    }
}

namespace StardewValley
{
    public partial class Game1
    {
        public static Quest? questOfTheDay => netWorldState.Value.QuestOfTheDay;

        public static bool CanAcceptDailyQuest() => questOfTheDay is { questDescription: not "" } && !player.acceptedDailyQuest.Value;

        /// <summary>A save does not hold it: it is drawn again on loading.</summary>
        public static void RefreshQuestOfTheDay() => HelpWanted.Post(HelpWanted.Draw());
    }
}

using StardewValley.Quests;

namespace StardewValley.Menus;

/// <summary>The journal: special orders and then quests, newest first, six to a page. A click on nothing goes back, or closes it.</summary>
public partial class QuestLog : IClickableMenu
{
    public const int questsPerPage = 6;

    protected List<List<IQuest>> pages = new();
    protected int currentPage, questPage = -1;
    protected IQuest? _shownQuest;

    public List<ClickableComponent> questLogButtons = new();
    public ClickableTextureComponent backButton = new(new Rectangle(160, 112, 48, 44)), forwardButton = new(new Rectangle(1072, 632, 48, 44));
    public ClickableTextureComponent rewardBox = new(new Rectangle(560, 552, 96, 96)), cancelQuestButton = new(new Rectangle(228, 684, 48, 48));

    public QuestLog() : base(224, 104, 832, 576, showUpperRightCloseButton: true)
    {
        for (int row = 0; row < questsPerPage; row++)
            questLogButtons.Add(new ClickableComponent(new Rectangle(240, 120 + row * 90, 800, 94), $"{row}") { myID = row });
        paginateQuests();
    }

    public void exitQuestPage()
    {
        _shownQuest!.OnLeaveQuestPage();
        paginateQuests();
    }

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        base.receiveLeftClick(x, y, playSound);
        if (Game1.activeClickableMenu is null)
            return;
        if (questPage < 0)
            ClickOnList(x, y);
        else if (_shownQuest!.ShouldDisplayAsComplete() && _shownQuest.HasMoneyReward() && rewardBox.containsPoint(x, y))
        {
            Game1.player.Money += _shownQuest.GetMoneyReward();
            _shownQuest.OnMoneyRewardClaimed();
        }
        else if (_shownQuest is Quest { completed.Value: false, canBeCancelled.Value: true } quest && cancelQuestButton.containsPoint(x, y))
            Cancel(quest);
        else
            exitQuestPage();
    }

    protected virtual IList<IQuest> GetAllQuests()
    {
        foreach (Quest spent in Game1.player.questLog.Where(quest => quest.destroy.Value).ToList())
            Game1.player.questLog.Remove(spent);
        return Game1.player.questLog.Concat<IQuest>(Game1.player.team.specialOrders).Reverse().Where(quest => !quest.IsHidden()).ToList();
    }

    protected virtual void paginateQuests()
    {
        pages = GetAllQuests().Chunk(questsPerPage).Select(page => page.ToList()).DefaultIfEmpty(new()).ToList();
        (currentPage, questPage) = (Math.Min(currentPage, pages.Count - 1), -1);
    }

    private void ClickOnList(int x, int y)
    {
        if (questLogButtons.FindIndex(button => button.containsPoint(x, y)) is >= 0 and var row && row < pages[currentPage].Count)
            (questPage, _shownQuest) = (row, pages[currentPage][row]);
        else if (currentPage < pages.Count - 1 && forwardButton.containsPoint(x, y))
            currentPage++;
        else if (currentPage > 0 && backButton.containsPoint(x, y))
            currentPage--;
        else
            exitThisMenu();
    }

    /// <summary>Today's notice can be accepted again.</summary>
    private void Cancel(Quest quest)
    {
        quest.accepted.Value = false;
        if (quest.dailyQuest.Value && quest.dayQuestAccepted.Value == Game1.Date.TotalDays)
            Game1.player.acceptedDailyQuest.Value = false;
        Game1.player.questLog.Remove(quest);
        pages[currentPage].RemoveAt(questPage);
        questPage = -1;
    }
}

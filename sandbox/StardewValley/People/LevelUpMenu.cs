namespace StardewValley.Menus;

/// <summary>Like the game's, it ignores receiveLeftClick, and learns its professions only on its first update.</summary>
public partial class LevelUpMenu : IClickableMenu
{
    private static readonly string[] Professions = (
        "Rancher Tiller Coopmaster Shepherd Artisan Agriculturist Fisher Trapper Angler Pirate Mariner Luremaster "
        + "Forester Gatherer Lumberjack Tapper Botanist Tracker Miner Geologist Blacksmith Prospector Excavator Gemologist "
        + "Fighter Scout Brute Defender Acrobat Desperado").Split(' ');

    private readonly List<int> professionsToChoose = new();
    private readonly int currentSkill;
    private readonly int currentLevel;
    private int timerBeforeStart = 250;

    public bool isActive = true;
    public bool informationUp = true;
    public bool isProfessionChooser;
    public bool hasUpdatedProfessions;

    public LevelUpMenu(int skill, int level) => (currentSkill, currentLevel, isProfessionChooser) = (skill, level, level % 5 == 0);

    public static string getProfessionTitleFromNumber(int whichProfession) => Professions[whichProfession];

    public static List<string> getProfessionDescription(int whichProfession) =>
        new() { Professions[whichProfession], $"The perks of a {Professions[whichProfession]}." };

    public bool CanReceiveInput() => informationUp && timerBeforeStart <= 0;

    public void getImmediateProfessionPerk(int whichProfession)
    {
        Game1.player.maxHealth += Professions[whichProfession] switch { "Fighter" => 15, "Defender" => 25, _ => 0 };
        Game1.player.health = Game1.player.maxHealth;
    }

    /// <summary>On a chooser this closes the menu with no profession gained.</summary>
    public void okButtonClicked()
    {
        RemoveLevelFromLevelList();
        isActive = informationUp = false;
    }

    public virtual void RemoveLevelFromLevelList() => Game1.player.newLevels.Remove(new Point(currentSkill, currentLevel));

    public override void update(GameTime time)
    {
        if (!isActive)
        {
            exitThisMenu();
            return;
        }
        timerBeforeStart -= time.ElapsedGameTime.Milliseconds;
        if (!isProfessionChooser || hasUpdatedProfessions)
            return;
        int first = currentSkill * 6 + (currentLevel == 5 ? 0 : Game1.player.professions.Contains(currentSkill * 6) ? 2 : 4);
        professionsToChoose.AddRange(new[] { first, first + 1 });
        hasUpdatedProfessions = true;
    }

    [Setup]
    internal static void SetUp() => Hooks.Overnight += () =>
    {
        foreach (Point level in Enumerable.Reverse(Game1.player.newLevels))
            Game1.endOfNightMenus.Push(new LevelUpMenu(level.X, level.Y));
    };
}

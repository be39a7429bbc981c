namespace StardewValley;

public partial class FarmerTeam
{
    public readonly NetDouble sharedDailyLuck = new();
    public readonly NetBool useSeparateWallets = new();

    internal int Money { get; set; } = 500;
    internal uint Earned { get; set; }
}

/// <summary>The farmer's money, energy, skills and nights.</summary>
public partial class Farmer : Character
{
    internal const long HostId = 1001;

    private static readonly int[] LevelThresholds = { 100, 380, 770, 1300, 2150, 3300, 4800, 6900, 10000, 15000 };
    private float energy = 270;

    public int health = 100, maxHealth = 100;
    public bool passedOut;
    public readonly NetInt maxStamina = new(270), timeWentToBed = new();
    public readonly NetBool exhausted = new(), isInBed = new();
    public readonly NetString farmName = new("Sandbox"), homeLocation = new("FarmHouse");
    public readonly NetInt farmingLevel = new(), fishingLevel = new(), foragingLevel = new(), miningLevel = new(), combatLevel = new(), luckLevel = new();
    public readonly NetArray<int, NetInt> experiencePoints = new(6);
    public readonly NetList<Point, NetPoint> newLevels = new();
    public readonly NetIntHashSet professions = new();
    public readonly NetStringHashSet mailReceived = new();
    public readonly NetStringDictionary<int, NetInt> basicShipped = new();

    public Farmer() => (Name, speed) = ("Farmer", 5);

    internal static FarmerTeam SharedTeam { get; set; } = new();

    public FarmerTeam team => SharedTeam;
    public long UniqueMultiplayerID { get; set; } = HostId;
    public bool IsLocalPlayer => this == Game1.player;
    public bool IsMainPlayer => this == Game1.MasterPlayer;
    public int HouseUpgradeLevel { get; set; }
    public double DailyLuck => team.sharedDailyLuck.Value;
    public uint totalMoneyEarned { get => team.Earned; set => team.Earned = value; }
    public int MaxStamina => maxStamina.Value;
    public float stamina { get => energy; set => energy = value; }
    public float Stamina { get => energy; set => energy = Math.Clamp(value, -16, MaxStamina); }
    public int FarmingLevel => farmingLevel.Value;
    public int FishingLevel => fishingLevel.Value;
    public int ForagingLevel => foragingLevel.Value;
    public int MiningLevel => miningLevel.Value;
    public int CombatLevel => combatLevel.Value;
    public int LuckLevel => luckLevel.Value;

    public int Money
    {
        get => team.Money;
        set
        {
            if (!IsLocalPlayer)
                throw new InvalidOperationException("Cannot change another farmer's money.");
            team.Earned += (uint)Math.Max(0, value - team.Money);
            team.Money = value;
        }
    }

    public static int getBaseExperienceForLevel(int level) => level is >= 1 and <= 10 ? LevelThresholds[level - 1] : -1;
    public int GetSkillLevel(int index) => Skill(index).Value;
    public int GetUnmodifiedSkillLevel(int index) => Skill(index).Value;

    public virtual void gainExperience(int which, int howMuch)
    {
        if (which == 5 || howMuch <= 0)
            return;
        int before = LevelThresholds.Count(threshold => experiencePoints[which] >= threshold);
        experiencePoints[which] += howMuch;
        for (int level = before + 1; level <= LevelThresholds.Count(threshold => experiencePoints[which] >= threshold); level++)
        {
            Skill(which).Value = level;
            newLevels.Add(new Point(which, level));
        }
    }

    public void checkForExhaustion(float oldStamina) => exhausted.Value |= Stamina <= 0 && oldStamina > Stamina;

    public void dayupdate(int timeWentToSleep)
    {
        float before = Stamina;
        Stamina = exhausted.Value ? MaxStamina / 2 + 1 : MaxStamina;
        int bedtime = timeWentToBed.Value > 0 ? timeWentToBed.Value : timeWentToSleep;
        if (bedtime > 2400)
            Stamina -= (Math.Min(2600, bedtime) - 2400) / 200f * (MaxStamina / 2);
        Stamina = Math.Max(Stamina, before);
        (health, timeWentToBed.Value) = (maxHealth, 0);
        exhausted.Value = passedOut = hasMoved = false;
        mount?.dismount();
    }

    internal int TimesPassedOut { get; private set; }

    public void startToPassOut()
    {
        (CurrentTool as FishingRod)?.doneFishing(this);
        completelyStopAnimatingOrDoingAction();
        mount?.dismount();
        passedOut = true;
        TimesPassedOut++;
        Animate(3000, 3000, () => Game1.Fade(CarryHome));
    }

    internal NetInt Skill(int index) => new[] { farmingLevel, fishingLevel, foragingLevel, miningLevel, combatLevel, luckLevel }[index];

    private void CarryHome()
    {
        if (currentLocation is not FarmHouse)
            Money -= Math.Min(1000, Money / 10);
        FarmHouse home = Utility.getHomeOfFarmer(this);
        Game1.Arrive(home, home.GetPlayerBedSpot(), 1);
        Game1.GoToSleep();
    }
}

using StardewValley.Monsters;

namespace StardewValley.Locations;

/// <summary>One level of the mines. It is made on demand, is in no list of locations, and is forgotten on leaving.</summary>
public partial class MineShaft : GameLocation
{
    internal const int Elevator = 112, LadderUp = 115, LadderDown = 173, Shaft = 174, Bottom = 120;
    private const string Prefix = "UndergroundMine";

    public static List<MineShaft> activeMines = new();
    public bool ladderHasSpawned;

    internal MineShaft(int level, xTile.Map map) : base(map, Prefix + level) => mineLevel = level;

    public static int lowestLevelReached { get => Game1.netWorldState.Value.LowestMineLevel; set => Game1.netWorldState.Value.LowestMineLevel = value; }
    public int mineLevel { get; set; }
    public int stonesLeftOnThisLevel { get; set; }
    public Vector2 tileBeneathLadder { get; set; }
    public int EnemyCount => characters.Count(character => character.IsMonster);

    internal bool IsInfested { get; set; }

    public static string GetLevelName(int level, int? forceLayout = null) => Prefix + level;
    public bool mustKillAllMonstersToAdvance() => IsInfested;
    public override bool canFishHere() => false;

    /// <summary>Edits the map, which raises no event.</summary>
    public void createLadderDown(int x, int y, bool forceShaft = false)
    {
        if (!shouldCreateLadderOnThisLevel())
            return;
        bool isShaft = forceShaft || (mineLevel > Bottom && !IsInfested && Game1.random.NextDouble() < 0.2);
        setMapTile(x, y, isShaft ? Shaft : LadderDown, "Buildings", "mine");
        ladderHasSpawned = true;
    }

    public override bool checkAction(xTile.Dimensions.Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
    {
        int index = getTileIndexAt(tileLocation.X, tileLocation.Y, "Buildings", "mine");
        if (index == Elevator)
            Game1.activeClickableMenu = new MineElevatorMenu();
        else if (index == LadderDown)
            Game1.enterMine(mineLevel + 1);
        else if (index == LadderUp)
            createQuestionDialogue(" ", new Response[] { new("Leave", "Leave the mine"), new("Do", "Do nothing") }, "ExitMine");
        else if (index == Shaft)
            createQuestionDialogue("A shaft leads down.", new Response[] { new("Jump", "Jump in"), new("Do", "Do nothing") }, "Shaft");
        else
            return base.checkAction(tileLocation, viewport, who);
        return true;
    }

    internal static MineShaft? Find(string name)
    {
        if (!name.StartsWith(Prefix, StringComparison.Ordinal) || !int.TryParse(name[Prefix.Length..], out int level))
            return null;
        if (activeMines.All(mine => mine.mineLevel != level))
            activeMines.Add(MineBuilder.Build(level));
        return activeMines.First(mine => mine.mineLevel == level);
    }

    internal override void AfterStoneBroken(Point tile)
    {
        if (Game1.random.NextDouble() < 0.022)
            Drop(Geode, Tiles.Key(tile));
        double chance = 0.02 + 1.0 / Math.Max(1, --stonesLeftOnThisLevel) + Game1.player.DailyLuck / 5 + (EnemyCount == 0 ? 0.04 : 0);
        if (!ladderHasSpawned && !IsInfested && Game1.random.NextDouble() < chance)
            createLadderDown(tile.X, tile.Y);
    }

    internal void AfterKill(Monster monster)
    {
        Point tile = IsInfested ? Tiles.Step(Tiles.At(tileBeneathLadder), 2, 2) : monster.TilePoint;
        if (IsInfested ? EnemyCount == 0 : Game1.random.NextDouble() < 0.15 && !IsTileBlockedBy(Tiles.Key(tile)))
            createLadderDown(tile.X, tile.Y);
    }

    [Setup]
    internal static void Register()
    {
        Hooks.NewGame += activeMines.Clear;
        Hooks.Overnight += activeMines.Clear;
        Hooks.Entered += Enter;
        Hooks.Actions["Mine"] = (_, action, _, _) =>
        {
            Game1.enterMine(action.Length > 1 ? int.Parse(action[1]) : 1);
            return true;
        };
        Hooks.Actions["MineElevator"] = (_, _, _, _) =>
        {
            if (lowestLevelReached < 5)
                Game1.drawObjectDialogue("The elevator is not running yet.");
            else
                Game1.activeClickableMenu = new MineElevatorMenu();
            return true;
        };
        Hooks.Answers["ExitMine"] = (_, answer) =>
        {
            if (answer == "Leave" && Game1.CurrentMineLevel > Bottom)
                Game1.warpFarmer("SkullCave", 3, 4, 2);
            else if (answer == "Leave")
                Game1.warpFarmer("Mine", 23, 8, false);
        };
        Hooks.Answers["Shaft"] = (_, answer) =>
        {
            if (answer != "Jump")
                return;
            int fall = Game1.random.Next(3, 9);
            Game1.player.health = Math.Max(1, Game1.player.health - fall * 3);
            Game1.enterMine(Game1.CurrentMineLevel + fall);
        };
    }

    private static void Enter(GameLocation location)
    {
        activeMines.RemoveAll(mine => mine != location);
        if (location.Name == "Mine" && Game1.player.mailReceived.Add("firstSword") && !Game1.player.Items.Any(item => item is MeleeWeapon { IsBlade: true }))
            Game1.player.addItemToInventory(new MeleeWeapon("0"));
        if (location is not MineShaft level)
            return;
        Game1.player.StandOn(Tiles.At(location.lastTouchActionLocation = level.tileBeneathLadder));
        Game1.player.Shield(1000);
        Game1.player.deepestMineLevel = Math.Max(Game1.player.deepestMineLevel, level.mineLevel);
        lowestLevelReached = Math.Max(lowestLevelReached, Math.Min(Bottom, level.mineLevel));
    }
}

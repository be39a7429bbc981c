using xTile.Tiles;
using Location = xTile.Dimensions.Location;

namespace StardewValley.Locations;

/// <summary>Its notes are tiles with no Action, put down on entry. They are known by their index, and the area by where the farmer stands.</summary>
public partial class CommunityCenter : GameLocation
{
    private const int NoteTile = 1833, BoardTile = 1799, Bulletin = 5;
    private const string Sheet = "indoors";
    private const int RestoringMilliseconds = 14500, GoodbyeMilliseconds = 12000, PanningMilliseconds = 4000;

    /// <summary>By area number. The last is in another building.</summary>
    private static readonly Area[] Areas =
    {
        new("Pantry", "ccPantry", BundlesNeeded: 1, new(14, 5), new(0, 0, 22, 11)),
        new("Crafts Room", "ccCraftsRoom", BundlesNeeded: 0, new(14, 23), new(0, 12, 21, 17)),
        new("Fish Tank", "ccFishTank", BundlesNeeded: 1, new(40, 10), new(35, 4, 9, 9)),
        new("Boiler Room", "ccBoilerRoom", BundlesNeeded: 2, new(63, 14), new(52, 9, 16, 12)),
        new("Vault", "ccVault", BundlesNeeded: 4, new(55, 6), new(45, 0, 15, 9)),
        new("Bulletin Board", "ccBulletin", BundlesNeeded: 3, new(46, 11), new(22, 13, 28, 9)),
        new("Abandoned Joja Mart", "ccMovieTheater", BundlesNeeded: 0, Point.Zero, default),
    };

    private static readonly Point MissedRewardsTile = new(22, 10);

    private readonly Queue<int> notesToShow = new();
    private bool isBoardNoted;
    private (int Milliseconds, Action Then)? scene;
    private bool isPanning;

    public readonly NetArray<bool, NetBool> areasComplete = new(6);
    public readonly NetRef<Chest> missedRewardsChest = new(new Chest(playerChest: true, Vector2.Zero));
    public readonly NetBool missedRewardsChestVisible = new();
    public List<NetMutex> bundleMutexes = Areas.Select(_ => new NetMutex()).ToList();

    public CommunityCenter(string map_path, string name) : base(map_path, name) { }

    public NetBundles bundles => Game1.netWorldState.Value.Bundles;
    public NetIntDictionary<bool, NetBool> bundleRewards => Game1.netWorldState.Value.BundleRewards;

    public static string getAreaNameFromNumber(int areaNumber) => Areas.ElementAtOrDefault(areaNumber)?.Name ?? "";
    public static string getAreaDisplayNameFromNumber(int areaNumber) => getAreaNameFromNumber(areaNumber);
    public static int getAreaNumberFromName(string name) => Array.FindIndex(Areas, area => area.Name == name || area.Name.Replace(" ", "") == name);

    public Dictionary<int, bool[]> bundlesDict() => bundles.Pairs.ToDictionary(pair => pair.Key, pair => pair.Value.ToArray());
    public bool isBundleComplete(int bundleIndex) => !bundles[bundleIndex].Contains(false);
    public int numberOfCompleteBundles() => bundles.Keys.Count(isBundleComplete);
    public bool areAllAreasComplete() => !areasComplete.Contains(false);
    public bool isJunimoNoteAtArea(int area) => area == Bulletin ? isBoardNoted : getTileIndexAt(Areas[area].Note.X, Areas[area].Note.Y, "Buildings") >= 0;
    public void markAreaAsComplete(int area) => areasComplete[area] |= Game1.currentLocation == this;
    public void areaCompleteReward(int whichArea) => Game1.addMailForTomorrow(Areas[whichArea].Mail, noLetter: true);
    public void addJunimoNote(int area) => SetNote(area, true);
    public void checkBundle(int area) => bundleMutexes[area].RequestLock(() => Game1.activeClickableMenu = new JunimoNoteMenu(area, bundlesDict()));

    public bool shouldNoteAppearInArea(int area) =>
        BundlesOf(area).Any(bundle => bundles[bundle.Index].Take(bundles[bundle.Index].Length / 3).Contains(false))
        && (area < areasComplete.Count ? numberOfCompleteBundles() >= Areas[area].BundlesNeeded : Utility.HasAnyPlayerSeenEvent("191393"));

    /// <summary>A new note appears only after the menu has closed and the view has travelled to it.</summary>
    public void checkForNewJunimoNotes()
    {
        foreach (int area in Enumerable.Range(0, areasComplete.Count))
            if (Game1.currentLocation == this && !isJunimoNoteAtArea(area) && shouldNoteAppearInArea(area) && !notesToShow.Contains(area))
                notesToShow.Enqueue(area);
    }

    /// <summary>It is no event, and cannot be skipped: only the controls are frozen. The last area adds the Junimos' goodbye.</summary>
    public void restoreAreaCutscene(int whichArea)
    {
        markAreaAsComplete(whichArea);
        GatherMissedRewards();
        Play(RestoringMilliseconds + (areAllAreasComplete() ? GoodbyeMilliseconds : 0), () =>
        {
            SetNote(whichArea, false);
            if (areAllAreasComplete())
                Game1.player.mailReceived.Add("ccIsComplete");
        });
    }

    /// <summary>From a tile that is in no area, a note throws.</summary>
    public override bool checkAction(Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
    {
        int index = getTileIndexAt(tileLocation.X, tileLocation.Y, "Buildings", Sheet);
        if (index == NoteTile)
            checkBundle(Array.FindIndex(Areas, area => area.Bounds.Contains(who.TilePoint.X, who.TilePoint.Y)));
        else if (index != BoardTile)
            return base.checkAction(tileLocation, viewport, who);
        else if (numberOfCompleteBundles() >= Areas[Bulletin].BundlesNeeded)
            checkBundle(Bulletin);
        return true;
    }

    public override void updateEvenIfFarmerIsntHere(GameTime time, bool ignoreWasUpdatedFlush = false)
    {
        base.updateEvenIfFarmerIsntHere(time, ignoreWasUpdatedFlush);
        foreach (NetMutex mutex in bundleMutexes)
        {
            mutex.Update(this);
            if (mutex.IsLockHeld() && Game1.activeClickableMenu is null)
                mutex.ReleaseLock();
        }
    }

    public override void UpdateWhenCurrentLocation(GameTime time)
    {
        base.UpdateWhenCurrentLocation(time);
        missedRewardsChest.Value.mutex.Update(this);
        if (!isPanning)
            AdvanceScene();
        if (scene is null && Game1.activeClickableMenu is null && notesToShow.TryDequeue(out int area))
        {
            Play(PanningMilliseconds, () => addJunimoNote(area));
            isPanning = true;
        }
    }

    /// <summary>The view's journey to a new note belongs to Game1.moveViewportTo, so it ends wherever the farmer is.</summary>
    [Setup]
    internal static void KeepPanning() => Hooks.Tick += _ =>
    {
        if (Game1.getLocationFromName("CommunityCenter") is CommunityCenter { isPanning: true } center)
            center.AdvanceScene();
    };

    private void AdvanceScene()
    {
        if (scene is not var (left, then))
            return;
        scene = left > Game1.Elapsed ? (left - Game1.Elapsed, then) : null;
        if (scene is not null)
            return;
        Game1.freezeControls = isPanning = false;
        then();
    }

    internal static IEnumerable<(int Index, string Data)> BundlesOf(int area) =>
        from entry in Game1.netWorldState.Value.BundleData
        let key = entry.Key.Split('/')
        where getAreaNumberFromName(key[0]) == area
        select (int.Parse(key[1]), entry.Value);

    internal static string MailOf(int area) => Areas[area].Mail;

    /// <summary>A reward counts as taken once it is on the cursor, even if the bag has no room.</summary>
    internal ItemGrabMenu Offer(IList<Item?> rewards, IClickableMenu.onExit afterwards) =>
        new(rewards, this) { canExitOnKey = true, exitFunction = afterwards, behaviorOnItemGrab = (item, _) => bundleRewards[item.SpecialVariable] = false };

    internal void PutDownNotes()
    {
        bool isWarehouse = Game1.MasterPlayer.mailReceived.Contains("JojaMember");
        for (int area = 0; area < areasComplete.Count; area++)
            SetNote(area, !isWarehouse && !areasComplete[area] && (isJunimoNoteAtArea(area) || shouldNoteAppearInArea(area)));
        GatherMissedRewards();
    }

    [Setup]
    internal static void SetUpCenter()
    {
        Hooks.LocationTypes["CommunityCenter"] = (map, name) => new CommunityCenter(map, name);
        Hooks.Entered += location => (location as CommunityCenter)?.PutDownNotes();
        Hooks.Actions["MissedRewards"] = (location, _, _, _) =>
        {
            ((CommunityCenter)location).OpenMissedRewards();
            return true;
        };
        Hooks.Actions["WarpCommunityCenter"] = (_, _, _, _) =>
        {
            if (Game1.MasterPlayer.mailReceived.Contains("ccDoorUnlock") || Game1.MasterPlayer.mailReceived.Contains("JojaMember"))
                Game1.warpFarmer("CommunityCenter", 32, 23, flip: false);
            else
                Game1.drawObjectDialogue("The door is locked.");
            return true;
        };
    }

    private void Play(int milliseconds, Action then) => (scene, Game1.freezeControls) = ((milliseconds, then), true);

    private void SetNote(int area, bool isShown)
    {
        if (area == Bulletin)
            isBoardNoted = isShown;
        else
            SetBuildingTile(Areas[area].Note, isShown ? NoteTile : null);
    }

    private Tile? SetBuildingTile(Point at, int? index)
    {
        var layer = Map.GetLayer("Buildings");
        return layer.Tiles[at.X, at.Y] = index is null ? null : setMapTile(at.X, at.Y, index.Value, "Buildings", Sheet);
    }

    private void OpenMissedRewards()
    {
        Chest chest = missedRewardsChest.Value;
        chest.mutex.RequestLock(() => Game1.activeClickableMenu = Offer(chest.Items, () =>
        {
            chest.mutex.ReleaseLock();
            GatherMissedRewards();
        }));
    }

    /// <summary>What was left in a finished area, whose note is gone, waits in a chest by the hut.</summary>
    private void GatherMissedRewards()
    {
        var rewards = new List<Item>();
        foreach (int area in Enumerable.Range(0, areasComplete.Count).Where(area => areasComplete[area]))
            JunimoNoteMenu.GetBundleRewards(area, rewards);
        missedRewardsChest.Value.Items.Clear();
        rewards.ForEach(reward => missedRewardsChest.Value.addItem(reward));
        missedRewardsChestVisible.Value = rewards.Count > 0;
        if (SetBuildingTile(MissedRewardsTile, rewards.Count > 0 ? 7 : null) is { } tile)
            tile.Properties["Action"] = "MissedRewards";
    }

    private sealed record Area(string Name, string Mail, int BundlesNeeded, Point Note, Rectangle Bounds);
}

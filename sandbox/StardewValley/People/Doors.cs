using xTile.Tiles;

namespace StardewValley;

public partial class GameLocation
{
    private const int DoorSwingMilliseconds = 400;

    private static readonly List<(GameLocation Location, Point At, Tile Door, TimeSpan Opened)> OpenDoors = new();
    private static TimeSpan doorClock;

    public bool InValleyContext() => GetLocationContextId() == "Default";

    public bool IsWinterHere() => Game1.currentSeason == "winter";

    public bool IsGreenRainingHere() => false;

    public void lockedDoorWarp(Point tile, string locationName, int openTime, int closeTime, string? npcName, int minFriendship)
    {
        bool key = Game1.player.HasTownKey;
        if (locationName == "FishShop" && Game1.player.mailReceived.Contains("willyHours"))
            openTime = 800;
        string? refusal =
            AreStoresClosedForFestival() && InValleyContext() ? "Locked. Everyone is at the festival."
            : locationName == "SeedShop" && Game1.dayOfMonth % 7 == 3 && !key && !Utility.HasAnyPlayerSeenEvent("191393") ? "Closed on Wednesdays."
            : !key && (Game1.timeOfDay < openTime || Game1.timeOfDay >= closeTime) ? $"Locked. Open from {openTime} to {closeTime}."
            : !IsWinterHere() && Game1.player.getFriendshipLevelForNPC(npcName ?? "") < minFriendship ? $"You do not know {npcName} well enough."
            : null;
        if (refusal is null)
            Game1.warpFarmer(locationName, tile.X, tile.Y, flip: false);
        else
            Game1.drawObjectDialogue(refusal);
    }

    /// <summary>The tile goes at once, but a barrier stands in for it while the door swings.</summary>
    public void openDoor(xTile.Dimensions.Location tileLocation, bool playSound)
    {
        OpenDoors.Add((this, new Point(tileLocation.X, tileLocation.Y), Map.GetLayer("Buildings").Tiles[tileLocation]!, doorClock));
        Map.GetLayer("Buildings").Tiles[tileLocation] = null;
        Map.GetLayer("Back").Tiles[tileLocation]?.Properties.TryAdd("TemporaryBarrier", "T");
    }

    /// <summary>A villager just below a tile's action gets the press, and the held item with it.</summary>
    private bool IsTakenByBystander(Vector2 tile, Farmer who) =>
        isCharacterAtTile(tile + new Vector2(0, 1)) is { IsVillager: true } villager
        && Utility.withinRadiusOfPlayer(villager.StandingPixel.X, villager.StandingPixel.Y, 1, who) && villager.checkAction(who, this);

    private static void AddFixedDoor(string action, Func<Farmer, bool> admits) => Hooks.Actions[action] = (_, _, who, _) =>
    {
        var (target, arrival) = BareMap.FixedDoors[action];
        if (admits(who))
            Game1.warpFarmer(target, arrival.X, arrival.Y, flip: false);
        else
            Game1.drawObjectDialogue("Locked.");
        return true;
    };

    [Setup]
    internal static void SetUpDoors()
    {
        Hooks.NewGame += OpenDoors.Clear;
        Hooks.Actions["LockedDoorWarp"] = (location, words, _, _) =>
        {
            int Number(int index) => index < words.Length ? int.Parse(words[index]) : 0;
            location.lockedDoorWarp(new Point(Number(1), Number(2)), words[3], Number(4), Number(5), words.ElementAtOrDefault(6), Number(7));
            return true;
        };
        Hooks.Actions["Door"] = (location, words, who, tile) =>
        {
            if (words.Length == 1 || words.Skip(1).Any(owner => who.getFriendshipHeartLevelForNPC(owner) >= 2 || who.mailReceived.Contains($"doorUnlock{owner}")))
                location.openDoor(new xTile.Dimensions.Location(tile.X, tile.Y), playSound: true);
            else
                Game1.drawObjectDialogue($"Only {words[1]}'s friends may go in.");
            return true;
        };
        Hooks.Actions["ConditionalDoor"] = (location, words, _, tile) =>
        {
            if (Conditions.Hold(string.Join(' ', words[1..])))
                location.openDoor(new xTile.Dimensions.Location(tile.X, tile.Y), playSound: true);
            else
                Game1.drawObjectDialogue("Locked.");
            return true;
        };
        AddFixedDoor("Warp_Sunroom_Door", who => who.getFriendshipHeartLevelForNPC("Caroline") >= 2);
        AddFixedDoor("WizardHatch", who => who.getFriendshipHeartLevelForNPC("Wizard") >= 4);
        AddFixedDoor("EnterSewer", who => who.mailReceived.Contains("OpenedSewer"));
        Hooks.Tick += time =>
        {
            doorClock += time.ElapsedGameTime;
            foreach (var door in OpenDoors.Where(door => (doorClock - door.Opened).TotalMilliseconds >= DoorSwingMilliseconds))
                door.Location.Map.GetLayer("Back").Tiles[door.At.X, door.At.Y]?.Properties.Remove("TemporaryBarrier");
        };
        Hooks.Entered += entered =>
        {
            Game1.player.locationsVisited.Add(entered.Name);
            foreach (var (location, at, door, _) in OpenDoors)
                location.Map.GetLayer("Buildings").Tiles[at.X, at.Y] = door;
            OpenDoors.Clear();
        };
    }
}

public partial class Farmer
{
    public readonly NetStringHashSet locationsVisited = new();
}

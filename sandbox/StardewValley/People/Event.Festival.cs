namespace StardewValley;

/// <summary>A festival: an event in which the farmer walks freely, in a location called Temp, among copies of the villagers.</summary>
public partial class Event
{
    private const string Host = "Lewis";
    private const string HostQuestion = "Shall we begin?|Yes.:0::yes|Not yet.:0::no";

    private Dictionary<string, string> festivalData = new();
    private NPC? festivalHost;

    public List<NPC> actors = new();
    public string? playerControlSequenceID;
    public int festivalTimer;
    public bool eventSwitched;

    public string FestivalName => festivalData.GetValueOrDefault("name", "");

    public static bool tryToLoadFestivalData(string festival, out string assetName, out Dictionary<string, string> data, out string locationName, out int startTime, out int endTime)
    {
        (assetName, locationName, startTime, endTime) = ($"Data\\Festivals\\{festival}", null!, 0, 0);
        if (!Festivals.Planned.TryGetValue(festival, out data!))
            return false;
        string[] conditions = data["conditions"].Split('/', ' ');
        (locationName, startTime, endTime) = (conditions[0], int.Parse(conditions[1]), int.Parse(conditions[2]));
        return true;
    }

    /// <summary>At the very minute of closing the gate still asks for every player, but the festival is gone.</summary>
    public static bool tryToLoadFestival(string festival, out Event? ev)
    {
        bool isOn = tryToLoadFestivalData(festival, out _, out var data, out string site, out int starts, out int ends)
            && site == Game1.currentLocation.Name && Game1.timeOfDay >= starts && Game1.timeOfDay < ends;
        ev = isOn ? new Event { id = $"festival_{festival}", isFestival = true, festivalData = data, eventCommands = data["set-up"].Split('/') } : null;
        return isOn;
    }

    public bool isSpecificFestival(string festivalId) => isFestival && id == $"festival_{festivalId}";
    public bool TryGetFestivalDataForYear(string key, out string? data) => festivalData.TryGetValue(key, out data);
    public NPC? getActorByName(string name, bool legacyReplaceUnderscores = false) => actors.Find(actor => actor.Name == name);

    /// <summary>Takes every press. A tile with an action hides whoever stands there, no door opens, and nothing is given as a gift.</summary>
    public bool checkAction(xTile.Dimensions.Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
    {
        if (Game1.currentLocation.doesTileHaveProperty(tileLocation.X, tileLocation.Y, "Action", "Buildings") is { } action)
        {
            if (action.Split(' ') is { Length: > 1 } words && words[0] is "Shop" or "OpenShop" && !Utility.TryOpenShopMenu(words[1], Game1.currentLocation))
                Game1.drawObjectDialogue("There is nothing for sale.");
            return false;
        }
        var tile = new Point(tileLocation.X, tileLocation.Y);
        NPC? actor = actors.Find(each => (each.TilePoint == tile || each.TilePoint == Tiles.Step(tile, 2)) && (each.CurrentDialogue.Count > 0 || each == festivalHost));
        if (actor is null)
            return false;
        // Only the hosting player is asked to start the main event.
        if (actor == festivalHost && Game1.IsMasterGame)
        {
            actor.CurrentDialogue.Clear();
            actor.CurrentDialogue.Push(new Dialogue(actor, null, HostQuestion));
        }
        if (actor.CurrentDialogue.Count > 0)
            actor.grantConversationFriendship(who);
        Game1.drawDialogue(actor);
        return true;
    }

    /// <summary>Merely asking about a place off the map opens the question of leaving.</summary>
    public bool checkForCollision(Rectangle position, Farmer who)
    {
        if (!Game1.currentLocation.IsOutOfBounds(position))
            return actors.Any(actor => actor.GetBoundingBox().Intersects(position) && !actor.GetBoundingBox().Intersects(who.GetBoundingBox()));
        TryStartEndFestivalDialogue(who);
        return true;
    }

    public bool TryStartEndFestivalDialogue(Farmer who)
    {
        if (!isFestival)
            return false;
        who.Halt();
        if (Game1.activeClickableMenu is not null)
            return true;
        if (Game1.IsMultiplayer)
        {
            Game1.netReady.SetLocalReady("festivalEnd", true);
            Game1.activeClickableMenu = new ReadyCheckDialog("festivalEnd", allowCancel: true, forceEndFestival);
        }
        else
            Game1.activeClickableMenu = new ConfirmationDialog($"Leave the {FestivalName}? It will be over for this year.", forceEndFestival);
        return true;
    }

    public void answerDialogueQuestion(NPC who, string answerKey)
    {
        if (!isFestival || answerKey != "yes")
            return;
        StartMainEvent();
        Tell(MainEventMessage);
    }

    /// <summary>What a farmhand's game does when the host starts the main event: any open menu is shut.</summary>
    public void forceFestivalContinue()
    {
        if (!festivalData.ContainsKey("mainEvent"))
            return;
        Game1.activeClickableMenu?.emergencyShutDown();
        Game1.exitActiveMenu();
        Game1.dialogueUp = false;
        StartMainEvent();
    }

    public void forceEndFestival(Farmer who)
    {
        if (!isFestival)
            return;
        Game1.exitActiveMenu();
        Game1.dialogueUp = false;
        exitEvent();
        Tell(EndMessage);
    }

    internal const string MainEventMessage = "festivalEvent", EndMessage = "endFest";

    /// <summary>Carries the host's word about a festival to a joined farmhand.</summary>
    internal static Action<string>? HostAnnounced { get; set; }

    internal void Hear(string message)
    {
        if (message == MainEventMessage)
            forceFestivalContinue();
        else
            forceEndFestival(Game1.player);
    }

    private static void Tell(string message)
    {
        if (Game1.IsServer)
            HostAnnounced?.Invoke(message);
    }

    private void StartMainEvent()
    {
        if (!festivalData.TryGetValue("mainEvent", out string? script))
            return;
        (eventCommands, CurrentCommand, waited) = (script.Split('/'), 0, 0);
        (eventSwitched, playerControlSequence, festivalHost) = (true, false, null);
        Game1.player.Halt();
    }

    /// <summary>Whether a command of a festival's script is finished.</summary>
    private bool RunFestivalCommand(string[] command)
    {
        switch (command[0])
        {
            case "changeToTemporaryMap":
                ChangeToTemporaryMap(command[1]);
                return true;
            case "loadActors":
                LoadActors();
                return true;
            case "playerControl":
                return GiveControl(command[1]);
            case "waitForOtherPlayers":
                return HaveOthersCome(command[1]);
            default:
                return true;
        }
    }

    private void ChangeToTemporaryMap(string mapName)
    {
        var grounds = new GameLocation($"Maps/{mapName}", "Temp") { currentEvent = this };
        Game1.currentLocation.currentEvent = null;
        foreach (Farmer farmer in Game1.getAllFarmers())
            farmer.currentLocation = grounds;
    }

    /// <summary>The stall and the villagers stand on open ground near the farmer, with room to pass, so that any map will do.</summary>
    private void LoadActors()
    {
        GameLocation grounds = Game1.currentLocation;
        List<NPC> guests = Utility.getAllVillagers().Where(villager => villager.CanSocialize).OrderBy(villager => villager.Name != Host).ToList();
        bool IsRoomy(Point tile) => tile.X % 3 == 0 && tile.Y % 3 == 0 && Tiles.Within(tile.X - 1, tile.Y - 1, 3, 3)
            .All(near => BareMap.IsOpen(grounds.map, near) && near != Game1.player.TilePoint);
        var places = new Queue<Point>(BareMap.Flood(grounds.map, Game1.player.TilePoint, Array.Empty<Point>()).Select(step => step.Tile).Where(IsRoomy).Take(guests.Count + 1));
        if (festivalData.TryGetValue("stall", out string? shop) && places.TryDequeue(out Point stall))
            grounds.setMapTile(stall.X, stall.Y, 7, "Buildings", "valley", $"Shop {shop}");
        foreach (var (guest, place) in guests.Zip(places))
        {
            var actor = new NPC { Name = guest.Name, displayName = guest.displayName, currentLocation = grounds };
            actor.setTileLocation(Tiles.Key(place));
            actor.CurrentDialogue.Push(new Dialogue(actor, null, festivalData.GetValueOrDefault(guest.Name, $"I never miss the {FestivalName}.")));
            actors.Add(actor);
        }
    }

    /// <summary>A contest ends by its timer. Any other free roaming lasts until the main event, or until the farmer leaves.</summary>
    private bool GiveControl(string sequence)
    {
        if (!playerControlSequence)
        {
            (playerControlSequence, playerControlSequenceID) = (true, sequence);
            Game1.player.CanMove = !Game1.fadeToBlack;
            festivalTimer = sequence switch { "eggHunt" => 52000, "iceFishing" => 120000, _ => 0 };
            festivalHost = sequence is "eggFestival" or "flowerFestival" or "luau" or "jellies" or "fair" or "iceFestival" ? getActorByName(Host) : null;
        }
        if (festivalTimer == 0)
            return false;
        festivalTimer = Math.Max(0, festivalTimer - Game1.Elapsed);
        playerControlSequence = festivalTimer > 0;
        return !playerControlSequence;
    }

    private static bool HaveOthersCome(string check)
    {
        if (!Game1.IsMultiplayer)
            return true;
        Game1.netReady.SetLocalReady(check, true);
        if (!Game1.netReady.IsReady(check))
        {
            Game1.activeClickableMenu ??= new ReadyCheckDialog(check, allowCancel: false);
            return false;
        }
        if (Game1.activeClickableMenu is ReadyCheckDialog)
            Game1.exitActiveMenu();
        return true;
    }

    /// <summary>The event stops being a festival at once, a moment before the farmer is sent home and the clock jumps.</summary>
    private void EndFestival()
    {
        int evening = isSpecificFestival("summer28") || isSpecificFestival("fall27") ? 2400 : 2200;
        int minutes = Math.Max(0, Utility.ConvertTimeToMinutes(evening) - Utility.ConvertTimeToMinutes(Game1.timeOfDay));
        foreach (GameLocation location in Game1.locations)
            location.passTimeForObjects(minutes);
        (isFestival, playerControlSequence) = (false, false);
        Game1.player.CanMove = false;
        Game1.player.freezePause = 1500;
        onEventFinished = () =>
        {
            Game1.timeOfDay = evening;
            Point porch = Game1.getFarm().GetMainFarmHouseEntry();
            foreach (Farmer other in Game1.otherFarmers.Values)
                other.currentLocation = Game1.getFarm();
            Game1.warpFarmer("Farm", porch.X, porch.Y, 2);
        };
    }
}

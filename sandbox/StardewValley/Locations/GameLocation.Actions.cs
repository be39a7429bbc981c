using Location = xTile.Dimensions.Location;

namespace StardewValley;

/// <summary>What a click, a step or an answer does.</summary>
public partial class GameLocation
{
    public string? lastQuestionKey;
    public afterQuestionBehavior? afterQuestion;

    public delegate void afterQuestionBehavior(Farmer who, string whichAnswer);

    /// <summary>Has no range check. The held item goes to whoever or whatever takes it.</summary>
    public virtual bool checkAction(Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
    {
        if (currentEvent is { isFestival: true } festival)
            return festival.checkAction(tileLocation, viewport, who);
        if (UseDrawnCart(new Point(tileLocation.X, tileLocation.Y)))
            return true;
        var tile = new Vector2(tileLocation.X, tileLocation.Y);
        Rectangle box = Tiles.Box(tile);
        if (animals.Values.ToArray().Any(animal => animal.GetBoundingBox().Intersects(box) && animal.CheckAction(who))
            || buildings.Any(building => building.doAction(tile, who))
            || characters.ToArray().Any(other => !other.IsMonster && !other.IsInvisible && other.GetBoundingBox().Intersects(box) && other.checkAction(who, this)))
            return true;
        if (objects.TryGetValue(tile, out var item) && who.isRidingHorse() && item is not Fence)
            return false;
        if (item is not null && UseObject(item, who))
            return true;
        if (who.mount is { } horse)
            return horse.checkAction(who, this);
        return terrainFeatures.GetValueOrDefault(tile)?.performUseAction(tile) == true
            || getLargeTerrainFeatureAt(tileLocation.X, tileLocation.Y)?.performUseAction(tile) == true
            || (doesTileHaveProperty(tileLocation.X, tileLocation.Y, "Action", "Buildings") is { } action
                ? IsTakenByBystander(tile, who) || performAction(action, who, tileLocation)
                : UseFurniture(tile, who));
    }

    public virtual bool performAction(string fullActionString, Farmer who, Location tileLocation) =>
        performAction(fullActionString.Split(' ', StringSplitOptions.RemoveEmptyEntries), who, tileLocation);

    public virtual bool performAction(string[] action, Farmer who, Location tileLocation)
    {
        var tile = new Point(tileLocation.X, tileLocation.Y);
        if (action.Length > 0 && Hooks.Actions.TryGetValue(action[0], out var handle))
            return handle(this, action, who, tile);
        if (action.Length >= 4 && action[0] == "Warp" && int.TryParse(action[1], out int x) && int.TryParse(action[2], out int y))
            Game1.warpFarmer(action[3], x, y, false);
        else if (action.Length >= 2 && action[0] is "Message" or "Dialogue")
            Game1.drawObjectDialogue(string.Join(' ', action[1..]).Trim('"'));
        else
            return false;
        return true;
    }

    public virtual void performTouchAction(string fullActionString, Vector2 playerStandingPosition) =>
        performTouchAction(fullActionString.Split(' ', StringSplitOptions.RemoveEmptyEntries), playerStandingPosition);

    public virtual void performTouchAction(string[] action, Vector2 playerStandingPosition)
    {
        Farmer who = Game1.player;
        if (action.Length == 0 || Game1.eventUp)
            return;
        if (Hooks.TouchActions.TryGetValue(action[0], out var handle))
            handle(this, action, who);
        else if (action[0] == "Sleep" && !Game1.newDay && Game1.shouldTimePass() && who.hasMoved && !who.passedOut)
            createQuestionDialogue("Go to sleep for the night?", createYesNoResponses(), "Sleep");
        else if (action.Length >= 4 && action[0] is "Warp" or "MagicWarp" && int.TryParse(action[2], out int x) && int.TryParse(action[3], out int y)
            && (action.Length == 4 || who.mailReceived.Contains(action[4])))
            Game1.warpFarmer(action[1], x, y, false);
        // The public maps get this one from Stardew Valley Expanded.
        else if (action.Length >= 4 && action[0] == "LoadMap")
            Game1.warpFarmer(action[1], int.Parse(action[2]), int.Parse(action[3]), false);
    }

    public Response[] createYesNoResponses() => new Response[] { new("Yes", "Yes"), new("No", "No") };

    public void createQuestionDialogue(string question, Response[] answerChoices, string dialogKey)
    {
        lastQuestionKey = dialogKey;
        Game1.ShowDialogue(new DialogueBox(question, answerChoices));
    }

    public void createQuestionDialogue(string question, Response[] answerChoices, afterQuestionBehavior afterDialogueBehavior, NPC? speaker = null)
    {
        (lastQuestionKey, afterQuestion) = (null, afterDialogueBehavior);
        Game1.ShowDialogue(new DialogueBox(question, answerChoices));
    }

    public virtual bool answerDialogue(Response answer)
    {
        if (afterQuestion is { } behavior)
        {
            afterQuestion = null;
            behavior(Game1.player, answer.responseKey);
            return true;
        }
        return lastQuestionKey?.Split(' ') is { } words && answerDialogueAction($"{words[0]}_{answer.responseKey}", words);
    }

    public virtual bool answerDialogueAction(string questionAndAnswer, string[]? questionParams)
    {
        if (questionAndAnswer == "Sleep_Yes")
            Game1.GoToSleep();
        else if (questionAndAnswer.Split('_', 2) is { Length: 2 } parts && Hooks.Answers.TryGetValue(parts[0], out var handle))
            handle(this, parts[1]);
        return true;
    }

    public void OnHarvestedForage(Farmer who, Object forage) => who.gainExperience(2, 7);

    public int GetHarvestSpawnedObjectQuality(Farmer who, bool isForage, Vector2 tile, Random? random = null) =>
        isForage && (random ?? Game1.random).NextDouble() < who.ForagingLevel / 15.0 ? 1 : 0;

    private bool UseObject(Object item, Farmer who)
    {
        if (item.TileLocation == who.Tile && !item.isPassable() && item is not Fence && !item.IsSpawnedObject)
        {
            // The game frees a farmer who stands inside an object by breaking it.
            if (item.performToolAction(new Pickaxe()) || item.performToolAction(new Axe()))
                Destroy(item, who);
            return true;
        }
        if (item.IsSpawnedObject)
            return PickUp(item, who);
        if (who.ActiveObject is { } held && item.performObjectDropInAction(held, true, who) && item.performObjectDropInAction(held, false, who))
            return true;
        return item.checkForAction(who);
    }

    private bool PickUp(Object item, Farmer who)
    {
        if (!who.addItemToInventoryBool(item.getOne()))
            return false;
        objects.Remove(item.TileLocation);
        if (item.isForage())
            OnHarvestedForage(who, item);
        who.Animate(0, 400, who.Halt);
        return true;
    }
}

namespace StardewValley.Tools;

/// <summary>From the cast to the catch. With no real key held, a cast leaves on the next update at whatever power it has.</summary>
public partial class FishingRod : Tool
{
    private const int BiteLength = 800;
    private Action? nextStage;
    private int untilNextStage;
    private Item? hooked, caught;

    public readonly NetPosition bobber = new();
    public bool isTimingCast, isCasting, castedButBobberStillInAir, isFishing, isNibbling, hit, isReeling, pullingOutOfWater, fishCaught, treasureCaught, showingTreasure;
    public float castingPower, timeUntilFishingBite = -1;

    public bool inUse() => isFishing || isCasting || isTimingCast || isNibbling || isReeling || fishCaught;
    public override void endUsing(GameLocation location, Farmer who) => DoFunction(location, 0, 0, 1, who);

    public override bool beginUsing(GameLocation location, int x, int y, Farmer who)
    {
        doneFishing(lastUser = who);
        if (who.Stamina > 1)
            (isTimingCast, castingPower, who.UsingTool, who.CanMove) = (true, 0, true, false);
        return true;
    }

    public override void tickUpdate(GameTime time, Farmer who)
    {
        if (!who.UsingTool || (isFishing && !Game1.shouldTimePass() && Game1.activeClickableMenu is { StopsTime: true }))
            return;
        who.CanMove = false;
        if (nextStage is { } stage && (untilNextStage -= Game1.Elapsed) <= 0)
        {
            nextStage = null;
            stage();
        }
        else if (isTimingCast)
        {
            castingPower = Math.Min(1, castingPower + 0.001f * Game1.Elapsed);
            if (!Game1.IsHeld(Game1.options.useToolButton))
                Throw(who);
        }
        else if (fishCaught && Game1.IsHeld(Game1.options.useToolButton))
            doneHoldingFish(who);
    }

    /// <summary>Hooks a fish that is biting. At any other moment it pulls the line in.</summary>
    public override void DoFunction(GameLocation location, int x, int y, int power, Farmer who)
    {
        if (!isFishing || hit || isReeling)
            return;
        if (!isNibbling)
        {
            (isFishing, pullingOutOfWater, who.canReleaseTool) = (false, true, false);
            Then(600, () => doneFishing(who));
            return;
        }
        Item fish = Waters.Bite(location, isTrainingRod: ItemId == "TrainingRod");
        UseUpBait();
        if (fish.Category != -4)
        {
            Land(fish, false);
            return;
        }
        hit = true;
        (hooked, nextStage) = (fish, null);
        DelayedAction.functionAfterDelay(() => StartMinigame(fish), 1000);
    }

    /// <summary>The word "Hit!" starts the minigame when it has faded, even after <c>doneFishing</c>. Only this takes it down.</summary>
    public override void resetState()
    {
        isTimingCast = isCasting = isFishing = isNibbling = isReeling = pullingOutOfWater = fishCaught = showingTreasure = false;
        (hooked, nextStage, timeUntilFishingBite) = (null, null, -1);
    }

    public void doneFishing(Farmer who, bool consumeBaitAndTackle = false)
    {
        isTimingCast = isCasting = castedButBobberStillInAir = isFishing = isNibbling = hit = isReeling = false;
        pullingOutOfWater = fishCaught = treasureCaught = showingTreasure = false;
        (nextStage, timeUntilFishingBite) = (null, -1);
        who.completelyStopAnimatingOrDoingAction();
        who.CanMove = true;
    }

    /// <summary>Treasure, or a catch with no room in the bag, opens a menu.</summary>
    public void doneHoldingFish(Farmer who, bool endOfNight = false)
    {
        if (!fishCaught || caught is null)
            return;
        List<Item?> offered = who.addItemToInventory(caught) is { } rest ? new() { rest } : new();
        if (treasureCaught)
            offered.Add(ItemRegistry.Create("(O)382", Game1.random.Next(2, 7)));
        (fishCaught, showingTreasure) = (false, treasureCaught);
        Then(treasureCaught ? 1300 : 0, () =>
        {
            doneFishing(who);
            if (offered.Count > 0)
                Game1.activeClickableMenu = new ItemGrabMenu(offered, this).setEssential(true);
        });
    }

    internal void Land(Item item, bool withTreasure)
    {
        (caught, treasureCaught, pullingOutOfWater) = (item, withTreasure, true);
        isFishing = isNibbling = isReeling = false;
        Game1.player.NotifyQuests(quest => quest.OnFishCaught(item.QualifiedItemId, item.Stack, size: 0));
        Then(700, () => (pullingOutOfWater, fishCaught) = (false, true));
    }

    private void StartMinigame(Item fish)
    {
        if (hooked != fish)
            return;
        (hit, isReeling) = (false, true);
        Game1.activeClickableMenu = new BobberBar(fish.ItemId, Game1.stats.FishCaught > 1 && Game1.random.NextDouble() < 0.15);
    }

    private void Then(int milliseconds, Action stage) => (untilNextStage, nextStage) = (milliseconds, stage);

    /// <summary>A cast flies a tile farther sideways than up or down, and never less than two.</summary>
    private void Throw(Farmer who)
    {
        (isTimingCast, isCasting) = (false, true);
        Then(350, () =>
        {
            int sideways = who.FacingDirection % 2, longest = 3 + sideways + new[] { 1, 4, 8, 15 }.Count(level => who.FishingLevel >= level);
            bobber.Value = who.getStandingPosition() + Tiles.Key(Tiles.Steps[who.FacingDirection]) * (Math.Max(128, castingPower * longest * 64) - 8 * sideways);
            (isCasting, castedButBobberStillInAir) = (false, true);
            Then(600, () => Splash(who));
        });
    }

    private void Splash(Farmer who)
    {
        float before = who.Stamina;
        who.Stamina -= 8 - who.FishingLevel * 0.1f;
        who.checkForExhaustion(before);
        castedButBobberStillInAir = false;
        isFishing = who.canReleaseTool = who.currentLocation.canFishHere() && who.currentLocation.isTileFishable((int)bobber.X / 64, (int)bobber.Y / 64);
        if (isFishing)
            AwaitBite(who, 0.75f);
        else
            doneFishing(who);
    }

    private void AwaitBite(Farmer who, float share)
    {
        (isNibbling, timeUntilFishingBite) = (false, Game1.random.Next(600, 30000 - 250 * who.FishingLevel) * share * (GetBait() is null ? 1 : 0.5f));
        Then((int)timeUntilFishingBite, () =>
        {
            (isNibbling, timeUntilFishingBite) = (true, -1);
            Then(BiteLength, () => AwaitBite(who, 1));
        });
    }
}

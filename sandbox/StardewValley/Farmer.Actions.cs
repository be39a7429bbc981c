namespace StardewValley;

public partial class AnimatedSprite { }

public partial class FarmerSprite : AnimatedSprite
{
    public bool PauseForSingleAnimation { get; set; }
}

/// <summary>What takes the farmer a while: swinging a tool and eating.</summary>
public partial class Farmer
{
    private Action? pendingEffect;
    private int untilEffect, untilEnd;

    public readonly NetInt toolPower = new(), toolHold = new();
    public bool isEating;
    public Item? itemToEat, mostRecentlyGrabbedItem;

    public FarmerSprite FarmerSprite { get; set; } = new();
    public bool UsingTool { get; set; }
    public bool canReleaseTool { get; set; }

    public static void useTool(Farmer who)
    {
        float before = who.Stamina;
        Vector2 aim = who.GetToolLocation();
        who.CurrentTool?.DoFunction(who.currentLocation, (int)aim.X, (int)aim.Y, 1, who);
        who.lastClick = Vector2.Zero;
        who.checkForExhaustion(before);
    }

    /// <summary>Checks nothing, and leaves an earlier charge in place.</summary>
    public void BeginUsingTool()
    {
        if (CurrentTool is not { } tool)
            return;
        (CanMove, UsingTool, canReleaseTool) = (false, true, true);
        tool.beginUsing(currentLocation, (int)lastClick.X, (int)lastClick.Y, this);
    }

    public void EndUsingTool() => CurrentTool?.endUsing(currentLocation, this);

    public void forceCanMove()
    {
        (pendingEffect, freezePause, CanMove) = (null, 0, true);
        UsingTool = isEating = FarmerSprite.PauseForSingleAnimation = false;
    }

    public void completelyStopAnimatingOrDoingAction()
    {
        Halt();
        pendingEffect = null;
        UsingTool = canReleaseTool = isEating = FarmerSprite.PauseForSingleAnimation = false;
    }

    /// <summary>
    /// Eats what was last picked up or shown in the hands, which stands in the selected slot meanwhile.
    /// If that is no object it throws, and the slot's own stack is lost.
    /// </summary>
    public void eatHeldObject()
    {
        if (isEating)
            return;
        Item? displaced = CurrentItem == mostRecentlyGrabbedItem ? null : CurrentItem;
        Items[CurrentToolIndex] = mostRecentlyGrabbedItem;
        eatObject(ActiveObject ?? throw new NullReferenceException());
        reduceActiveItemByOne();
        if (displaced is not null)
            Items[CurrentToolIndex] = displaced;
    }

    /// <summary>Does not consume the item.</summary>
    public void eatObject(Object o, bool overrideFullness = false)
    {
        completelyStopAnimatingOrDoingAction();
        mostRecentlyGrabbedItem = o;
        (itemToEat, isEating, FacingDirection) = (o, true, 2);
        Animate(2000, 2000, doneEating);
    }

    public void doneEating()
    {
        isEating = false;
        if (itemToEat is not Object { Edibility: not -300 } food)
            return;
        Stamina += food.staminaRecoveredOnConsumption();
        health = Math.Min(maxHealth, health + food.healthRecoveredOnConsumption());
    }

    /// <summary>Holds the farmer for some milliseconds, with an effect part of the way through.</summary>
    internal void Animate(int effectAt, int duration, Action effect)
    {
        (untilEffect, untilEnd, pendingEffect) = (effectAt, duration, effect);
        (CanMove, FarmerSprite.PauseForSingleAnimation) = (false, true);
    }

    private void UpdateAnimation()
    {
        if (!FarmerSprite.PauseForSingleAnimation)
            return;
        untilEnd -= Game1.Elapsed;
        if ((untilEffect -= Game1.Elapsed) <= 0 && pendingEffect is { } effect)
        {
            pendingEffect = null;
            effect();
        }
        if (untilEnd > 0)
            return;
        UsingTool = canReleaseTool = FarmerSprite.PauseForSingleAnimation = false;
        CanMove = !Game1.dialogueUp && !Game1.fadeToBlack;
    }
}

namespace StardewValley.Objects;

/// <summary>Has no machine data. Unlike a machine, it leaves its bait to be used up by the caller.</summary>
public partial class CrabPot : Object
{
    public readonly NetRef<Object?> bait = new();

    public CrabPot() : base("710", 1) { }

    public bool NeedsBait(Farmer player) => bait.Value is null;

    public override bool canBePlacedHere(GameLocation l, Vector2 tile, CollisionMask collisionMask = CollisionMask.All, bool showError = false) =>
        l.isWaterTile((int)tile.X, (int)tile.Y) && !l.objects.ContainsKey(tile);

    public override bool performObjectDropInAction(Item dropInItem, bool probe, Farmer who, bool returnFalseIfItemConsumed = false)
    {
        bool fits = dropInItem.Category == -21 && NeedsBait(who);
        if (fits && !probe)
            bait.Value = (Object)dropInItem.getOne();
        return fits;
    }

    public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
    {
        if (justCheckingForActivity || heldObject.Value is not { } caught || !who.addItemToInventoryBool(caught))
            return justCheckingForActivity;
        (heldObject.Value, bait.Value, readyForHarvest.Value) = (null, null, false);
        who.Animate(0, 400, who.Halt);
        return true;
    }

    public override void DayUpdate()
    {
        if (bait.Value is not null && heldObject.Value is null)
            (heldObject.Value, readyForHarvest.Value) = (new Object("372", 1), true);
    }

    [Setup]
    internal static void Register() => Hooks.CreateItem.Add(id => id == "(O)710" ? new CrabPot() : null);
}

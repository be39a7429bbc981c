namespace StardewValley.Characters;

public partial class JunimoHarvester : NPC { }

/// <summary>A ridden horse leaves its location's list of characters, and returns to it on dismounting.</summary>
public partial class Horse : NPC
{
    public readonly NetBool mounting = new(), dismounting = new();

    public Horse(Guid horseId, int xTile, int yTile) => (Name, Position) = ("Horse", new Vector2(xTile * 64, yTile * 64));

    public Farmer? rider { get; set; }
    public override bool IsVillager => false;

    public override void update(GameTime time, GameLocation location) { }
    public override void dayUpdate(int dayOfMonth) { }

    public override bool checkAction(Farmer who, GameLocation l)
    {
        if (!who.CanMove || mounting.Value || dismounting.Value)
            return false;
        (rider is null ? mounting : dismounting).Value = true;
        who.Halt();
        who.Animate(500, 500, rider is null ? () => Mount(who) : () => dismount());
        return true;
    }

    public void dismount(bool from_demolish = false)
    {
        if (rider is null)
            return;
        rider.currentLocation.characters.Add(this);
        (rider.mount, dismounting.Value) = (null, false);
        rider = null;
    }

    internal void Mount(Farmer who)
    {
        who.StandOn(TilePoint);
        currentLocation.characters.Remove(this);
        (rider, who.mount, mounting.Value) = (who, this, false);
    }
}

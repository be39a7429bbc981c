namespace StardewValley;

public partial class Chunk
{
    public NetPosition position = new();
}

/// <summary>Something lying on the ground. Often only its id is set, and splinters have no item at all.</summary>
public partial class Debris
{
    private float pace;

    public readonly NetString itemId = new();
    public readonly NetEnum<DebrisType> debrisType = new();
    public readonly NetLong DroppedByPlayerID = new();
    public float timeSinceDoneBouncing;

    public Debris(Item item, Vector2 debrisOrigin) : this(item.QualifiedItemId, debrisOrigin) => this.item = item;

    internal Debris(string? id, Vector2 origin)
    {
        (itemId.Value, debrisType.Value) = (id, id is null ? DebrisType.CHUNKS : DebrisType.OBJECT);
        Chunks.Content.Add(new Chunk { position = { Value = origin + new Vector2(Game1.random.Next(-56, -7), Game1.random.Next(-56, -7)) } });
    }

    public enum DebrisType { CHUNKS = 0, LETTERS = 1, ARCHAEOLOGY = 3, OBJECT = 4, SPRITECHUNKS = 5, RESOURCE = 6, NUMBERS = 7 }

    public Item? item { get; set; }
    public int itemQuality { get; set; }
    public NetObjectShrinkList<Chunk> Chunks { get; } = new();

    /// <summary>After 600 ms, drifts to a farmer in range who has room. True once it is gone.</summary>
    public bool updateChunks(GameTime time, GameLocation location)
    {
        if ((timeSinceDoneBouncing += Game1.Elapsed) < (DroppedByPlayerID.Value == Game1.player.UniqueMultiplayerID ? 1800 : 600))
            return false;
        if (itemId.Value is not { } id)
            return true;
        Farmer who = Game1.player;
        NetPosition position = Chunks[0].position;
        Vector2 gap = who.getStandingPosition() - position.Value - new Vector2(32, 32);
        float distance = Math.Max(Math.Abs(gap.X), Math.Abs(gap.Y));
        // What a farmer dropped stays put until that farmer has walked out of range.
        if (distance > who.GetAppliedMagneticRadius())
            DroppedByPlayerID.Value = 0;
        if (distance > who.GetAppliedMagneticRadius() || DroppedByPlayerID.Value == who.UniqueMultiplayerID || (item ?? ItemRegistry.Create(id)) is var found && !who.couldInventoryAcceptThisItem(found))
            return false;
        if (distance <= 64)
            return who.addItemToInventory(found) is null;
        pace = Math.Min(8, pace + 0.8f);
        position.Value += gap * (pace / distance);
        return false;
    }
}

namespace StardewValley;

public partial class Character
{
    private string? shownName;

    public readonly NetString name = new("");
    public readonly NetPosition position = new();
    public Vector2 lastClick;
    public bool farmerPassesThrough;

    public string Name { get => name.Value!; set => name.Value = value; }
    public virtual string displayName { get => shownName ?? Name; set => shownName = value; }
    public Vector2 Position { get => position.Value; set => position.Value = value; }
    public virtual int FacingDirection { get; set; } = 2;
    public int speed { get; set; } = 2;
    public int Speed { get => speed; set => speed = value; }
    public virtual float addedSpeed { get; set; }
    public GameLocation currentLocation { get; set; } = null!;
    public ModDataDictionary modData { get; } = new();
    public virtual bool IsMonster => false;
    public virtual bool IsVillager => false;
    public Point StandingPixel => GetBoundingBox().Center;
    public Point TilePoint => new(StandingPixel.X / 64, StandingPixel.Y / 64);
    public Vector2 Tile => Tiles.Key(TilePoint);

    public virtual Rectangle GetBoundingBox() => new((int)Position.X + 8, (int)Position.Y + 16, 48, 32);
    public Vector2 getStandingPosition() => new(StandingPixel.X, StandingPixel.Y);
    public void setTileLocation(Vector2 tileLocation) => Position = new Vector2(tileLocation.X * 64, tileLocation.Y * 64);
    public virtual void faceDirection(int direction) => FacingDirection = direction is >= 0 and <= 3 ? direction : FacingDirection;
    public virtual bool isMoving() => IsStepping;
    public virtual void Halt() => IsStepping = false;
    public virtual void update(GameTime time, GameLocation location) { }

    internal virtual bool IsStepping { get; set; }

    public Vector2 GetGrabTile()
    {
        Vector2 pixel = BeyondBox(FacingDirection, 5);
        return new Vector2((int)pixel.X / 64, (int)pixel.Y / 64);
    }

    public virtual Vector2 GetToolLocation(bool ignoreClick = false) => GetToolLocation(lastClick, ignoreClick || !Game1.wasMouseVisibleThisFrame);

    /// <summary>The click if it is on a neighbouring tile, or else a point ahead that may be two tiles away.</summary>
    public virtual Vector2 GetToolLocation(Vector2 target_position, bool ignoreClick = false)
    {
        var (x, y) = ((int)target_position.X, (int)target_position.Y);
        if (new Point(x / 64, y / 64) == TilePoint)
            return BeyondBox(FacingDirection, 64);
        bool isNear = !ignoreClick && target_position != Vector2.Zero && Utility.withinRadiusOfPlayer(x, y, 1, Game1.player);
        return isNear && Math.Max(Math.Abs(x - StandingPixel.X), Math.Abs(y - StandingPixel.Y)) >= 32 ? target_position : BeyondBox(FacingDirection, 48);
    }

    /// <summary>Centres the character's box on a tile.</summary>
    internal void StandOn(Point tile) => Position += Tiles.Centre(Tiles.Key(tile)) - getStandingPosition();

    private Vector2 BeyondBox(int direction, int distance)
    {
        Rectangle box = GetBoundingBox();
        Point step = Tiles.Steps[direction];
        return new Vector2(box.Center.X + step.X * (box.Width / 2 + distance), box.Center.Y + step.Y * (box.Height / 2 + distance));
    }
}

public partial class NPC : Character
{
    public NPC() { }

    public bool IsInvisible { get; set; }
    public override bool IsVillager => !IsMonster;

    public virtual void dayUpdate(int dayOfMonth) => OnDayUpdate();
    public virtual void performTenMinuteUpdate(int timeOfDay, GameLocation location) => OnTenMinutes(timeOfDay);
    public override void update(GameTime time, GameLocation location) => OnUpdate(time, location);

    public virtual bool checkAction(Farmer who, GameLocation l)
    {
        bool handled = false;
        OnCheckAction(who, ref handled);
        return handled;
    }

    partial void OnCheckAction(Farmer who, ref bool handled);
    partial void OnDayUpdate();
    partial void OnTenMinutes(int time);
    partial void OnUpdate(GameTime time, GameLocation location);
}

public partial class FarmAnimal : Character
{
    public void dayUpdate(GameLocation environment) => OnDayUpdate(environment);

    internal void Tick(GameTime time, GameLocation location) => OnUpdate(time, location);

    internal bool CheckAction(Farmer who)
    {
        bool handled = false;
        OnCheckAction(who, ref handled);
        return handled;
    }

    partial void OnCheckAction(Farmer who, ref bool handled);
    partial void OnDayUpdate(GameLocation location);
    partial void OnUpdate(GameTime time, GameLocation location);
}

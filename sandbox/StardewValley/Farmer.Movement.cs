using StardewValley.Characters;

namespace StardewValley;

/// <summary>Walking, a few pixels a tick.</summary>
public partial class Farmer
{
    private int pushingTime;

    public List<int> movementDirections = new();
    public bool canMove = true, running = true, canOnlyWalk, hasMoved;
    public bool isStopSitting, usingSlingshot;
    public NetBool isSitting = new();
    public int freezePause;
    public float temporarySpeedBuff;

    public bool CanMove { get => canMove; set => canMove = value; }
    public Horse? mount { get; set; }

    internal override bool IsStepping => movementDirections.Count > 0;

    /// <summary>The villager that stopped the last step.</summary>
    internal NPC? Pushing { get; set; }

    /// <summary>Whether the farmer has pushed long enough to slip through villagers.</summary>
    internal bool SlipsThrough => pushingTime >= 1500;

    /// <summary>A rider who faces sideways is not stopped by any fence behind, however far.</summary>
    internal bool RidesOver(Object item) =>
        isRidingHorse() && item is Fence && (FacingDirection == 1 ? item.TileLocation.X < Tile.X : FacingDirection == 3 && item.TileLocation.X > Tile.X);

    /// <summary>A rider is as wide as the horse.</summary>
    public override Rectangle GetBoundingBox() => mount is null ? new((int)Position.X + 8, (int)Position.Y, 48, 32) : new((int)Position.X - 16, (int)Position.Y, 96, 32);

    public override void Halt() => movementDirections.Clear();
    public virtual bool IsSitting() => isSitting.Value;
    public virtual void StopSitting(bool animate = true) => isStopSitting = IsSitting();
    public bool isRidingHorse() => mount is not null && !Game1.eventUp;
    public void warpFarmer(Warp w) => Game1.warpFarmer(w.TargetName, w.TargetX, w.TargetY, w.flipFarmer.Value);

    public virtual bool IsBusyDoingSomething() =>
        Game1.eventUp || Game1.fadeToBlack || Game1.currentMinigame is not null || Game1.activeClickableMenu is not null || Game1.isWarping
        || UsingTool || Game1.killScreen || freezePause > 0 || !CanMove || FarmerSprite.PauseForSingleAnimation || usingSlingshot;

    public void setRunning(bool isRunning, bool force = false)
    {
        running = isRunning && (force || (Stamina > 0 && !canOnlyWalk));
        speed = running ? 5 : 2;
    }

    /// <summary>Bits 1, 2, 4 and 8 name a direction, 32 with one of them releases it, and 64 halts.</summary>
    public void setMoving(byte command)
    {
        int direction = Array.IndexOf(new[] { 1, 2, 4, 8 }, command & 15);
        if ((command & 64) != 0)
            Halt();
        else if (direction < 0)
            setRunning(command == 16);
        else if ((command & 32) != 0)
            movementDirections.Remove(direction);
        else if (movementDirections.Count < 2 && !movementDirections.Contains(direction) && !movementDirections.Contains((direction + 2) % 4))
            movementDirections.Insert(0, direction);
    }

    public float getMovementSpeed()
    {
        float pace = speed + addedSpeed + (isRidingHorse() ? 4.6f : temporarySpeedBuff);
        return Math.Max(1, pace * 0.066f * Game1.Elapsed) * (movementDirections.Count > 1 ? 0.707f : 1);
    }

    public void Update(GameTime time, GameLocation location)
    {
        isInBed.Value = location.doesTileHaveProperty(TilePoint.X, TilePoint.Y, "Bed", "Back") is not null;
        freezePause = Math.Max(0, freezePause - Game1.Elapsed);
        UpdateAnimation();
        UpdateItemStow();
        mostRecentlyGrabbedItem = ActiveObject ?? mostRecentlyGrabbedItem;
        CurrentTool?.tickUpdate(time, this);
        UpdateInvincibility();
        Pushing = null;
        if (CanMove && freezePause == 0 && Game1.activeClickableMenu is null && !IsSitting())
            Walk();
        if (isStopSitting)
            isStopSitting = isSitting.Value = false;
        pushingTime = Pushing is null ? 0 : pushingTime + Game1.Elapsed;
        if (mount is not null)
            (mount.Position, mount.currentLocation) = (new Vector2(Position.X, Position.Y - 16), currentLocation);
    }

    partial void UpdateInvincibility();

    private void Walk()
    {
        float distance = getMovementSpeed();
        temporarySpeedBuff = 0;
        for (int direction = 0; direction < 4; direction++)
        {
            if (!movementDirections.Contains(direction))
                continue;
            (FacingDirection, hasMoved) = (direction, true);
            if (currentLocation.isCollidingWithWarp(Ahead(direction, distance), this) is { } warp)
            {
                if (Game1.CurrentEvent?.TryStartEndFestivalDialogue(this) != true)
                    warpFarmer(warp);
                return;
            }
            if (!IsBlocked(Ahead(direction, distance)))
                Shift(direction, distance);
            else if (!IsBlocked(Ahead(direction, distance / 2)))
                Shift(direction, distance / 2);
            else if (movementDirections.Count == 1)
                RoundCorner(direction, distance);
        }
    }

    /// <summary>When only one end of the box's leading edge is caught, slides towards the other.</summary>
    private void RoundCorner(int direction, float distance)
    {
        Rectangle box = Ahead(direction, distance);
        bool isVertical = direction % 2 == 0;
        bool first = IsBlocked(isVertical ? new(box.X, box.Y, 12, 32) : new(box.X, box.Y, box.Width, 8));
        bool last = IsBlocked(isVertical ? new(box.Right - 12, box.Y, 12, 32) : new(box.X, box.Y + 24, box.Width, 8));
        int side = isVertical ? (first ? 1 : 3) : (first ? 2 : 0);
        if (first != last && !IsBlocked(Ahead(side, distance)))
            Shift(side, speed * Game1.Elapsed / 64f);
    }

    private bool IsBlocked(Rectangle box) => currentLocation.isCollidingPosition(box, Game1.viewport, true, 0, false, this);
    private void Shift(int direction, float distance) => Position += Tiles.Key(Tiles.Steps[direction]) * distance;

    private Rectangle Ahead(int direction, float distance)
    {
        Rectangle box = GetBoundingBox();
        Point corner = Tiles.Step(new Point(box.X, box.Y), direction, (int)Math.Ceiling(distance));
        return new Rectangle(corner.X, corner.Y, box.Width, box.Height);
    }
}

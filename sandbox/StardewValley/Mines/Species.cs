namespace StardewValley.Monsters;

/// <summary>Flies to and fro in a line, and never turns on the farmer. In Skull Cavern no blade or bomb hurts it.</summary>
public partial class Bug : Monster
{
    public readonly NetBool isArmoredBug = new();

    public Bug(Vector2 position, int areaType) : base("Bug", position)
    {
        FacingDirection = Game1.random.Next(4);
        if (areaType > MineShaft.Bottom)
            (isArmoredBug.Value, Health, MaxHealth, DamageToFarmer) = (true, 150, 150, DamageToFarmer * 2);
    }

    internal override bool IsArmoured => isArmoredBug.Value;

    internal override void Roam(Farmer who)
    {
        Vector2 before = Position;
        Slide(Tiles.Key(Tiles.Steps[FacingDirection]) * speed);
        if (Position == before)
            FacingDirection = (FacingDirection + 2) % 4;
    }
}

/// <summary>Waits underground, where nothing hurts it. It comes up for a moment beneath a farmer who stands on dirt nearby.</summary>
public partial class Duggy : Monster
{
    private const int Rising = 400, Sinking = 1700;
    private int timeAbove;

    public Duggy(Vector2 position) : base("Duggy", position) => (IsInvisible, DamageToFarmer) = (true, 0);

    internal override void Roam(Farmer who)
    {
        if (IsInvisible)
        {
            Rectangle range = GetBoundingBox();
            range.Inflate(128, 128);
            if (!range.Contains(who.StandingPixel.X, who.StandingPixel.Y) || currentLocation.doesTileHaveProperty(who.TilePoint.X, who.TilePoint.Y, "Diggable", "Back") is null)
                return;
            (Position, timeAbove) = (who.Tile * 64, 0);
        }
        IsInvisible = (timeAbove += Game1.Elapsed) >= Sinking;
        DamageToFarmer = timeAbove is >= Rising and < Sinking ? 8 : 0;
    }

    internal override void Slide(Vector2 step) { }
}

/// <summary>Badly hurt and left alive, it pupates. Nothing hurts it then, and it hatches as a fly, which counts as no kill.</summary>
public partial class Grub : Monster
{
    private const int Pupating = 2500, Hatching = 7000;
    private int timeHurt;

    public readonly NetBool pupating = new();

    public Grub(Vector2 position) : base("Grub", position) { }

    internal override bool IsArmoured => pupating.Value;

    internal override void Roam(Farmer who)
    {
        if (Health > MaxHealth / 2 - 2)
        {
            base.Roam(who);
            return;
        }
        pupating.Value = (timeHurt += Game1.Elapsed) >= Pupating;
        if (timeHurt >= Hatching && currentLocation.characters.Remove(this))
            currentLocation.characters.Add(new Monster("Fly", Position));
    }
}

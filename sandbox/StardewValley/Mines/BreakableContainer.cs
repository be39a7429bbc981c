namespace StardewValley.Objects;

/// <summary>A barrel or crate. Three blows of any heavy tool or weapon break it, and it removes itself.</summary>
public partial class BreakableContainer : Object
{
    private static readonly string[] Finds = { "(O)382", "(O)378", "(O)390", "(O)388", "(O)92", "(O)78", "(O)80" };
    private int blowsLeft;

    public BreakableContainer(Vector2 tile, string itemId, int health = 3, int debrisType = 12, string hitSound = "woodWhack", string breakSound = "barrelBreak")
        : base(tile, itemId) => blowsLeft = health;

    public static BreakableContainer GetBarrelForMines(Vector2 tile, MineShaft mine) =>
        new(tile, mine.getMineArea() switch { 40 => "120", 80 => "122", 121 => "124", _ => "118" });

    public override bool performToolAction(Tool t)
    {
        if (!t.isHeavyHitter() || --blowsLeft > 0)
            return false;
        if (Game1.random.NextDouble() >= 0.2)
            Location.Drop(Finds[Game1.random.Next(Finds.Length)], TileLocation, Game1.random.Next(1, 3));
        Location.objects.Remove(TileLocation);
        return false;
    }

    [Setup]
    internal static void Register() => Hooks.CreateItem.Add(id => id is "(BC)118" or "(BC)120" or "(BC)122" or "(BC)124" ? new BreakableContainer(Vector2.Zero, id) : null);
}

namespace StardewValley.Locations;

/// <summary>Its landslide blocks only the overload that walking uses, so a grid built from the other one misses it.</summary>
public partial class Mountain : GameLocation
{
    public Mountain(string map, string name) : base(map, name) { }

    /// <summary>In tiles. The valley has none until a test puts one there.</summary>
    internal Rectangle Landslide { get; set; }

    public override bool isCollidingPosition(Rectangle position, xTile.Dimensions.Rectangle viewport, bool isFarmer, int damagesFarmer, bool glider, Character character) =>
        (Landslide.Width > 0 && Tiles.Box(new Vector2(Landslide.X, Landslide.Y), Landslide.Width, Landslide.Height).Intersects(position))
        || base.isCollidingPosition(position, viewport, isFarmer, damagesFarmer, glider, character);

    [Setup]
    internal static void Register() => Hooks.LocationTypes["Mountain"] = (map, name) => new Mountain(map, name);
}

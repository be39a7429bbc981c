namespace StardewValley.Objects;

/// <summary>A single bed asks about sleep on the tile far from the side that the farmer came from.</summary>
public partial class BedFurniture
{
    public int bedTileOffset = 1;

    [Setup]
    internal static void SetUpBeds()
    {
        Hooks.Tick += _ =>
        {
            foreach (BedFurniture bed in Game1.currentLocation.furniture.OfType<BedFurniture>())
            {
                if (!bed.GetBoundingBox().Intersects(Game1.player.GetBoundingBox()))
                    bed.bedTileOffset = Game1.player.Position.X > bed.GetBoundingBox().Center.X ? 0 : 1;
            }
        };
        Hooks.Overnight += () => (Game1.currentLocation as FarmHouse)?.GetPlayerBed()?.TuckIn(Game1.player);
    }

    /// <summary>The farmer wakes low in the tile, on the left side if that is clear (BedFurniture.ShiftPositionForBed).</summary>
    private void TuckIn(Farmer who)
    {
        Point spot = GetBedSpot();
        bool isLeftClear = FarmLayout.IsOpen(Game1.currentLocation, new Point(spot.X - 2, spot.Y));
        (who.Position, bedTileOffset) = (new Vector2((spot.X - (isLeftClear ? 1 : 0)) * 64, spot.Y * 64 + 32), 1);
    }
}

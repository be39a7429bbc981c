namespace StardewValley.Objects;

/// <summary>Counts its time in days. While it ages something, its minutes hold a placeholder.</summary>
public partial class Cask : Object
{
    public readonly NetFloat agingRate = new(), daysToMature = new();

    public Cask(Vector2 v) : base(v, "163") { }
}

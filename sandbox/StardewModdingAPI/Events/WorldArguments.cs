using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Buildings;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using Object = StardewValley.Object;

namespace StardewModdingAPI.Events;

public partial class WarpedEventArgs : EventArgs
{
    public GameLocation OldLocation { get; internal init; } = null!;
    public GameLocation NewLocation { get; internal init; } = null!;
    public Farmer Player => Game1.player;
    public bool IsLocalPlayer => true;
}

public partial class InventoryChangedEventArgs : EventArgs
{
    public IEnumerable<Item> Added { get; internal init; } = null!;
    public IEnumerable<Item> Removed { get; internal init; } = null!;
    public IEnumerable<ItemStackSizeChange> QuantityChanged { get; internal init; } = null!;
    public Farmer Player => Game1.player;
    public bool IsLocalPlayer => true;
}

public partial class ItemStackSizeChange
{
    public ItemStackSizeChange(Item item, int oldSize, int newSize) => (Item, OldSize, NewSize) = (item, oldSize, newSize);

    public Item Item { get; }
    public int OldSize { get; }
    public int NewSize { get; }
}

public partial class ObjectListChangedEventArgs : EventArgs
{
    public GameLocation Location { get; internal init; } = null!;
    public IEnumerable<KeyValuePair<Vector2, Object>> Added { get; internal init; } = null!;
    public IEnumerable<KeyValuePair<Vector2, Object>> Removed { get; internal init; } = null!;
    public bool IsCurrentLocation => Location == Game1.player.currentLocation;
}

public partial class TerrainFeatureListChangedEventArgs : EventArgs
{
    public GameLocation Location { get; internal init; } = null!;
    public IEnumerable<KeyValuePair<Vector2, TerrainFeature>> Added { get; internal init; } = null!;
    public IEnumerable<KeyValuePair<Vector2, TerrainFeature>> Removed { get; internal init; } = null!;
    public bool IsCurrentLocation => Location == Game1.player.currentLocation;
}

public partial class LargeTerrainFeatureListChangedEventArgs : EventArgs
{
    public GameLocation Location { get; internal init; } = null!;
    public IEnumerable<LargeTerrainFeature> Added { get; internal init; } = null!;
    public IEnumerable<LargeTerrainFeature> Removed { get; internal init; } = null!;
    public bool IsCurrentLocation => Location == Game1.player.currentLocation;
}

public partial class FurnitureListChangedEventArgs : EventArgs
{
    public GameLocation Location { get; internal init; } = null!;
    public IEnumerable<Furniture> Added { get; internal init; } = null!;
    public IEnumerable<Furniture> Removed { get; internal init; } = null!;
    public bool IsCurrentLocation => Location == Game1.player.currentLocation;
}

public partial class BuildingListChangedEventArgs : EventArgs
{
    public GameLocation Location { get; internal init; } = null!;
    public IEnumerable<Building> Added { get; internal init; } = null!;
    public IEnumerable<Building> Removed { get; internal init; } = null!;
    public bool IsCurrentLocation => Location == Game1.player.currentLocation;
}

public partial class NpcListChangedEventArgs : EventArgs
{
    public GameLocation Location { get; internal init; } = null!;
    public IEnumerable<NPC> Added { get; internal init; } = null!;
    public IEnumerable<NPC> Removed { get; internal init; } = null!;
    public bool IsCurrentLocation => Location == Game1.player.currentLocation;
}

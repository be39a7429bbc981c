using xTile.Dimensions;
using xTile.Layers;
using xTile.ObjectModel;

namespace xTile.Tiles;

public enum BlendMode { Alpha, Additive }

public abstract partial class Tile : Component
{
    public Tile(Layer layer) => Layer = layer;

    public Layer Layer { get; }
    public abstract TileSheet TileSheet { get; }
    public abstract int TileIndex { get; set; }
    public IPropertyCollection TileIndexProperties => TileSheet.TileIndexProperties[TileIndex];
}

public partial class StaticTile : Tile
{
    public StaticTile(Layer layer, TileSheet tileSheet, BlendMode blendMode, int tileIndex) : base(layer)
    {
        TileSheet = tileSheet;
        TileIndex = tileIndex;
    }

    public override TileSheet TileSheet { get; }
    public override int TileIndex { get; set; }
}

public partial class TileArray
{
    private readonly Layer layer;

    public TileArray(Layer layer, Tile?[,] tiles) => (this.layer, Array) = (layer, tiles);

    public Tile?[,] Array { get; }

    public Tile? this[int x, int y]
    {
        get => layer.IsValidTileLocation(x, y) ? Array[x, y] : null;
        set => Array[x, y] = value;
    }

    public Tile? this[Location location]
    {
        get => this[location.X, location.Y];
        set => this[location.X, location.Y] = value;
    }
}

public partial class TileSheet : DescribedComponent
{
    public TileSheet(string id, Map map, string imageSource, Size sheetSize, Size tileSize) : base(id)
    {
        Map = map;
        ImageSource = imageSource;
    }

    public Map Map { get; }
    public string ImageSource { get; set; }
    public TileIndexPropertyAccessor TileIndexProperties { get; } = new();
}

public partial class TileIndexPropertyAccessor
{
    private readonly Dictionary<int, PropertyCollection> byIndex = new();

    internal TileIndexPropertyAccessor() { }

    public IPropertyCollection this[int tileIndex] =>
        byIndex.TryGetValue(tileIndex, out PropertyCollection? found) ? found : byIndex[tileIndex] = new PropertyCollection();
}

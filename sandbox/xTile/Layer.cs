using xTile.Dimensions;
using xTile.ObjectModel;
using xTile.Tiles;

namespace xTile.Layers;

public partial class Layer : DescribedComponent
{
    private const int TilePixels = 64;

    public Layer(string id, Map map, Size layerSize, Size tileSize) : base(id)
    {
        Map = map;
        Tiles = new TileArray(this, new Tile?[layerSize.Width, layerSize.Height]);
    }

    public Map Map { get; }
    public TileArray Tiles { get; }
    public int LayerWidth => Tiles.Array.GetLength(0);
    public int LayerHeight => Tiles.Array.GetLength(1);
    public Size LayerSize => new(LayerWidth, LayerHeight);
    public int DisplayWidth => LayerWidth * TilePixels;
    public int DisplayHeight => LayerHeight * TilePixels;

    public bool IsValidTileLocation(int tileX, int tileY) => (uint)tileX < LayerWidth && (uint)tileY < LayerHeight;
    public bool IsValidTileLocation(Location tileLocation) => IsValidTileLocation(tileLocation.X, tileLocation.Y);

    public Tile? PickTile(Location mapDisplayLocation, Size viewportSize) =>
        Tiles[mapDisplayLocation.X / TilePixels, mapDisplayLocation.Y / TilePixels];
}

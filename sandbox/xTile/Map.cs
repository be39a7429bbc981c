using System.Collections.ObjectModel;
using xTile.Layers;
using xTile.ObjectModel;
using xTile.Tiles;

namespace xTile;

public partial class Map : DescribedComponent
{
    private readonly List<Layer> layers = new();
    private readonly List<TileSheet> tileSheets = new();

    public Map() { }
    public Map(string id) : base(id) { }

    public ReadOnlyCollection<Layer> Layers => layers.AsReadOnly();
    public ReadOnlyCollection<TileSheet> TileSheets => tileSheets.AsReadOnly();
    public int DisplayWidth => layers.Max(layer => layer.DisplayWidth);
    public int DisplayHeight => layers.Max(layer => layer.DisplayHeight);

    public void AddLayer(Layer layer) => layers.Add(layer);
    public void AddTileSheet(TileSheet tileSheet) => tileSheets.Add(tileSheet);

    /// <summary>The layer, or null.</summary>
    public Layer GetLayer(string layerId)
    {
        foreach (Layer layer in layers)
        {
            if (layer.Id == layerId)
                return layer;
        }
        return null!;
    }

    /// <summary>The tile sheet, or null.</summary>
    public TileSheet GetTileSheet(string tileSheetId) => tileSheets.Find(sheet => sheet.Id == tileSheetId)!;
}

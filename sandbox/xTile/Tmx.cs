using System.Globalization;
using System.IO;
using System.IO.Compression;
using System.Runtime.InteropServices;
using System.Xml.Linq;
using xTile;
using xTile.Dimensions;
using xTile.Layers;
using xTile.ObjectModel;
using xTile.Tiles;

namespace Sandbox;

/// <summary>Reads a Tiled map.</summary>
internal static class Tmx
{
    private const uint WithoutFlipBits = 0x0FFFFFFF;
    private const int LongestSide = MapFile.LongestSide;

    public static Map Read(XElement root, string path)
    {
        if (root.Name != "map" || (string?)root.Attribute("infinite") == "1")
            throw new InvalidDataException("it is not a Tiled map of fixed size.");
        var map = new Map(Path.GetFileNameWithoutExtension(path));
        var tileSize = new Size(Side(root, "tilewidth"), Side(root, "tileheight"));
        CopyProperties(root, map.Properties);
        var sheets = root.Elements("tileset")
            .Select(element => (FirstId: (uint?)element.Attribute("firstgid") ?? 1, Sheet: ReadSheet(element, map, path, tileSize)))
            .OrderBy(entry => entry.FirstId).ToList();

        foreach (XElement element in root.Descendants("layer"))
        {
            var layer = new Layer(Name(element), map, new Size(Side(element, "width"), Side(element, "height")), tileSize);
            CopyProperties(element, layer.Properties);
            uint[] ids = ReadIds(element.Element("data") ?? new XElement("data"), layer.LayerWidth * layer.LayerHeight);
            for (int cell = 0; cell < ids.Length; cell++)
            {
                uint id = ids[cell] & WithoutFlipBits;
                if (id == 0)
                    continue;
                var (firstId, sheet) = sheets.FindLast(entry => entry.FirstId <= id);
                if (sheet is null)
                    throw new InvalidDataException($"tile {id} belongs to no tileset.");
                layer.Tiles[cell % layer.LayerWidth, cell / layer.LayerWidth] = new StaticTile(layer, sheet, BlendMode.Alpha, (int)(id - firstId));
            }
            map.AddLayer(layer);
        }
        foreach (XElement group in root.Descendants("objectgroup"))
        {
            if (map.GetLayer(Name(group)) is Layer layer)
                ReadTileData(group, layer, tileSize);
        }
        return map;
    }

    private static TileSheet ReadSheet(XElement element, Map map, string mapPath, Size tileSize)
    {
        if ((string?)element.Attribute("source") is string external)
            element = XElement.Load(Path.Combine(Path.GetDirectoryName(mapPath)!, external));
        var sheet = new TileSheet(Name(element), map, (string?)element.Element("image")?.Attribute("source") ?? "", default, tileSize);
        CopyProperties(element, sheet.Properties);
        foreach (XElement tile in element.Elements("tile"))
            CopyProperties(tile, sheet.TileIndexProperties[(int?)tile.Attribute("id") ?? 0]);
        map.AddTileSheet(sheet);
        return sheet;
    }

    private static uint[] ReadIds(XElement data, int count)
    {
        uint[] ids = (string?)data.Attribute("encoding") switch
        {
            "csv" => data.Value.Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)
                .Select(id => uint.Parse(id, CultureInfo.InvariantCulture)).ToArray(),
            "base64" => Unpack(Convert.FromBase64String(data.Value), (string?)data.Attribute("compression"), count),
            _ => data.Elements("tile").Select(tile => (uint?)tile.Attribute("gid") ?? 0).ToArray(),
        };
        return ids.Length == count ? ids : throw new InvalidDataException($"a layer of {count} tiles holds {ids.Length}.");
    }

    private static uint[] Unpack(byte[] packed, string? compression, int count)
    {
        using var reader = new BinaryReader(compression switch
        {
            null or "" => new MemoryStream(packed),
            "zlib" => new ZLibStream(new MemoryStream(packed), CompressionMode.Decompress),
            "gzip" => new GZipStream(new MemoryStream(packed), CompressionMode.Decompress),
            _ => throw new InvalidDataException($"{compression} compression is not supported. Save it as CSV, zlib or gzip."),
        });
        return MemoryMarshal.Cast<byte, uint>(reader.ReadBytes(count * sizeof(uint))).ToArray();
    }

    private static void ReadTileData(XElement group, Layer layer, Size tileSize)
    {
        foreach (XElement area in group.Elements("object").Where(element => Name(element) == "TileData"))
        {
            int Tiles(string attribute, int pixels) => (int)Math.Clamp(((double?)area.Attribute(attribute) ?? 0) / pixels, -LongestSide, LongestSide);
            int left = Tiles("x", tileSize.Width), top = Tiles("y", tileSize.Height);
            for (int x = left; x < left + Math.Max(1, Tiles("width", tileSize.Width)); x++)
            {
                for (int y = top; y < top + Math.Max(1, Tiles("height", tileSize.Height)); y++)
                {
                    if (layer.Tiles[x, y] is Tile tile)
                        CopyProperties(area, tile.Properties);
                }
            }
        }
    }

    private static void CopyProperties(XElement owner, IPropertyCollection target)
    {
        foreach (XElement property in owner.Elements("properties").Elements("property"))
            target[Name(property)] = (string?)property.Attribute("value") ?? property.Value;
    }

    private static string Name(XElement element) => (string?)element.Attribute("name") ?? "";

    private static int Side(XElement element, string attribute) => (int?)element.Attribute(attribute) is int side and > 0 and <= LongestSide
        ? side
        : throw new InvalidDataException($"the {attribute} of a {element.Name} must be 1 to {LongestSide}.");
}

using System.Globalization;
using System.IO;
using System.Text;
using xTile;
using xTile.Dimensions;
using xTile.Layers;
using xTile.ObjectModel;
using xTile.Tiles;

namespace Sandbox;

/// <summary>Reads a map in xTile's binary format. An animated tile becomes its first frame.</summary>
internal sealed class Tbin
{
    private const string IndexPrefix = "@TileIndex@";

    private readonly BinaryReader reader;
    private readonly Map map;

    private Tbin(BinaryReader reader, Map map) => (this.reader, this.map) = (reader, map);

    public static Map Read(byte[] bytes, string path)
    {
        using var reader = new BinaryReader(new MemoryStream(bytes));
        if (Encoding.ASCII.GetString(reader.ReadBytes(6)) != "tBIN10")
            throw new InvalidDataException("it is not a .tbin map.");
        try
        {
            return new Tbin(reader, new Map(Path.GetFileNameWithoutExtension(path))).ReadMap();
        }
        catch (EndOfStreamException)
        {
            throw new InvalidDataException("it is cut short.");
        }
    }

    private Map ReadMap()
    {
        ReadText(); // The id.
        ReadText(); // The description.
        ReadProperties(map);
        for (int left = ReadCount(); left > 0; left--)
            ReadSheet();
        for (int left = ReadCount(); left > 0; left--)
            ReadLayer();
        return map;
    }

    private void ReadSheet()
    {
        string id = ReadText();
        ReadText(); // The description.
        var sheet = new TileSheet(id, map, ReadText(), ReadSize(), ReadSize());
        ReadSize(); // The margin.
        ReadSize(); // The spacing.
        ReadProperties(sheet);
        foreach (var (key, value) in sheet.Properties.Where(property => property.Key.StartsWith(IndexPrefix, StringComparison.Ordinal)))
        {
            if (key[IndexPrefix.Length..].Split('@', 2) is { Length: 2 } parts && int.TryParse(parts[0], out int index))
                sheet.TileIndexProperties[index][parts[1]] = value;
        }
        map.AddTileSheet(sheet);
    }

    private void ReadLayer()
    {
        string id = ReadText();
        reader.ReadBoolean(); // Whether it is visible.
        ReadText(); // The description.
        Size size = ReadSize();
        if (size.Width is < 1 or > MapFile.LongestSide || size.Height is < 1 or > MapFile.LongestSide)
            throw new InvalidDataException($"the sides of a layer must be 1 to {MapFile.LongestSide}.");
        var layer = new Layer(id, map, size, ReadSize());
        ReadProperties(layer);
        TileSheet? sheet = null;
        for (int y = 0; y < size.Height; y++)
        {
            for (int x = 0; x < size.Width;)
            {
                char mark = ReadMark(ref sheet);
                if (mark == 'N')
                    x += Math.Clamp(reader.ReadInt32(), 0, size.Width);
                else
                    layer.Tiles[x++, y] = mark == 'A' ? ReadAnimation(layer) : ReadTile(mark, layer, sheet);
            }
        }
        map.AddLayer(layer);
    }

    /// <summary>The letter that says what comes next, after any changes of tile sheet.</summary>
    private char ReadMark(ref TileSheet? sheet)
    {
        char mark;
        while ((mark = (char)reader.ReadByte()) == 'T')
            sheet = map.GetTileSheet(ReadText());
        return mark;
    }

    private Tile ReadTile(char mark, Layer layer, TileSheet? sheet)
    {
        if (mark != 'S' || sheet is null)
            throw new InvalidDataException($"a tile of the layer {layer.Id} is damaged.");
        int index = reader.ReadInt32();
        var tile = new StaticTile(layer, sheet, (BlendMode)reader.ReadByte(), index);
        ReadProperties(tile);
        return tile;
    }

    private Tile ReadAnimation(Layer layer)
    {
        reader.ReadInt32(); // The time between frames.
        TileSheet? sheet = null;
        var frames = new List<Tile>();
        for (int left = ReadCount(); left > 0; left--)
        {
            char mark = ReadMark(ref sheet);
            frames.Add(ReadTile(mark, layer, sheet));
        }
        Tile first = frames.FirstOrDefault() ?? throw new InvalidDataException($"an animation of the layer {layer.Id} has no frames.");
        var tile = new StaticTile(layer, first.TileSheet, BlendMode.Alpha, first.TileIndex);
        ReadProperties(tile);
        return tile;
    }

    private void ReadProperties(Component owner)
    {
        for (int left = ReadCount(); left > 0; left--)
        {
            string key = ReadText();
            owner.Properties[key] = reader.ReadByte() switch
            {
                0 => reader.ReadBoolean().ToString(),
                1 => reader.ReadInt32().ToString(CultureInfo.InvariantCulture),
                2 => reader.ReadSingle().ToString(CultureInfo.InvariantCulture),
                3 => ReadText(),
                _ => throw new InvalidDataException($"the property {key} has an unknown type."),
            };
        }
    }

    private string ReadText() => Encoding.UTF8.GetString(reader.ReadBytes(ReadCount()));

    private Size ReadSize() => new(reader.ReadInt32(), reader.ReadInt32());

    /// <summary>Whatever is counted takes a byte or more, so no count can pass what is left of the file.</summary>
    private int ReadCount() =>
        reader.ReadInt32() is >= 0 and var count && count <= reader.BaseStream.Length - reader.BaseStream.Position ? count : throw new EndOfStreamException();
}

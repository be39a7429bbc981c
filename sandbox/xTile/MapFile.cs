using System.IO;
using System.Xml;
using System.Xml.Linq;
using xTile;

namespace Sandbox;

/// <summary>Reads a .tmx or .tbin map. A file that cannot be read gives an InvalidDataException that names it and the cause.</summary>
internal static class MapFile
{
    public const int LongestSide = 1024;

    private static readonly FileCache<XElement> Documents = new(XElement.Load);
    private static readonly FileCache<byte[]> Binaries = new(File.ReadAllBytes);

    /// <summary>Each call gives a map of its own.</summary>
    public static Map Load(string path)
    {
        try
        {
            bool isBinary = Path.GetExtension(path).Equals(".tbin", StringComparison.OrdinalIgnoreCase);
            Map map = isBinary ? Tbin.Read(Binaries.Get(path), path) : Tmx.Read(Documents.Get(path), path);
            foreach (string required in new[] { "Back", "Buildings" }.Where(id => map.GetLayer(id) is null))
                throw new InvalidDataException($"it has no layer named {required}.");
            return map;
        }
        catch (Exception error) when (error is XmlException or FormatException or OverflowException or IOException
            or InvalidDataException or UnauthorizedAccessException)
        {
            throw new InvalidDataException($"Cannot read the map {path}: {error.Message}", error);
        }
    }
}

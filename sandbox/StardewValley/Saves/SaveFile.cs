using System.IO;
using System.IO.Compression;
using System.Xml;
using System.Xml.Linq;

namespace Sandbox;

/// <summary>Reads a save of the real game, and never writes to it. What cannot be played gives an InvalidDataException with the cause.</summary>
internal static class SaveFile
{
    private const int MostMegabytes = 256, DeepestNesting = 100;

    private static readonly XmlReaderSettings Settings = new()
    {
        CloseInput = true,
        IgnoreWhitespace = true,
        MaxCharactersInDocument = MostMegabytes * 1024L * 1024,
    };

    private static readonly FileCache<XElement> Documents = new(Parse);

    /// <summary>The SaveGame element of a save's folder, its file, or that file gzipped. It is shared, and must not be changed.</summary>
    public static XElement Read(string path)
    {
        try
        {
            return Documents.Get(Find(path));
        }
        catch (XmlException error)
        {
            string cause = error.Message.Contains(nameof(Settings.MaxCharactersInDocument))
                ? $"it is larger than {MostMegabytes} MB."
                : $"it is cut short, damaged or not a save. {error.Message}";
            throw Refusal(path, cause);
        }
        catch (Exception error) when (error is IOException or InvalidDataException or UnauthorizedAccessException)
        {
            throw Refusal(path, error.Message);
        }
    }

    public static InvalidDataException Refusal(string path, string cause) => new($"Cannot load the save {path}: {cause}");

    private static string Find(string path)
    {
        if (!Directory.Exists(path))
            return File.Exists(path) ? path : throw new InvalidDataException("there is no such file or folder.");
        // A copied folder has often been renamed, and the file in it not.
        var folder = new DirectoryInfo(path);
        var files = folder.GetFiles().Where(file => file.Extension is "" or ".gz" && !file.Name.StartsWith("SaveGameInfo") && !file.Name.EndsWith("_old")).ToList();
        FileInfo? save = files.Find(file => file.Name == folder.Name) ?? (files.Count == 1 ? files[0] : null);
        return save?.FullName ?? throw new InvalidDataException("it is not the folder of one save. Give a folder such as Saves/Name_123456789, or the file of that name in it.");
    }

    private static XmlReader Open(string path)
    {
        Stream file = File.OpenRead(path);
        bool isGzipped = path.EndsWith(".gz", StringComparison.OrdinalIgnoreCase);
        return XmlReader.Create(isGzipped ? new GZipStream(file, CompressionMode.Decompress) : file, Settings);
    }

    private static XElement Parse(string path)
    {
        CheckShape(path);
        using XmlReader reader = Open(path);
        XElement save = XElement.Load(reader);
        if (save.Field("player") is null || !save.List("locations").Any(location => location.Text("name") == "Farm"))
            throw new InvalidDataException("it has no farmer or no farm.");
        string? version = save.Text("gameVersion");
        if (version?.StartsWith("1.6", StringComparison.Ordinal) != true)
            throw new InvalidDataException($"it is from game version {version ?? "1.3 or older"}, and the sandbox reads only 1.6. Load it in 1.6 and sleep once.");
        return save;
    }

    /// <summary>One pass that keeps nothing, so that a wrong or huge file is refused before it fills the memory.</summary>
    private static void CheckShape(string path)
    {
        using XmlReader reader = Open(path);
        reader.MoveToContent();
        if (reader.Name == "Farmer")
            throw new InvalidDataException("it is a SaveGameInfo, which holds only the farmer. Give the other file in its folder.");
        if (reader.Name != "SaveGame")
            throw new InvalidDataException($"it is not a save: it starts with <{reader.Name}>, and a save with <SaveGame>.");
        while (reader.Read())
        {
            if (reader.Depth > DeepestNesting)
                throw new InvalidDataException($"it is nested more than {DeepestNesting} deep.");
        }
    }
}

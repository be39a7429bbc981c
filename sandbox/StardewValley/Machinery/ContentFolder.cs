using System.IO;

namespace Sandbox;

/// <summary>The files of the game's unpacked Content folder, or of any part of it. Names match in any letter case.</summary>
internal sealed class ContentFolder
{
    private static readonly EnumerationOptions AnyCase = new() { MatchCasing = MatchCasing.CaseInsensitive };
    private static readonly FileCache<string[]> Neighbours = new(path => BareMap.Ways(MapFile.Load(path)).Select(way => way.Target).Distinct().ToArray());

    /// <summary>With no path, it holds nothing.</summary>
    public ContentFolder(string? path)
    {
        if (path is not null && !Directory.Exists(path))
            throw new InvalidDataException($"The content folder {path} does not exist.");
        Data = Find(path, "Data", "*.json");
        Strings = Find(path, "Strings", "*.json");
        Maps = Find(path, "Maps", "*.tmx", "*.tbin");
        if (path is not null && Data.Count + Strings.Count + Maps.Count == 0)
            throw new InvalidDataException($"{path} has no Data/*.json, Strings/*.json, Maps/*.tmx or Maps/*.tbin. Give the folder that StardewXnbHack unpacks.");
    }

    /// <summary>Each of these gives a file by its name without the extension.</summary>
    public IReadOnlyDictionary<string, string> Data { get; }
    public IReadOnlyDictionary<string, string> Strings { get; }
    public IReadOnlyDictionary<string, string> Maps { get; }

    /// <summary>Puts its maps in place of the valley's, and adds those that warps lead to. The rest are festivals, other farms and the like.</summary>
    public SimulationOptions AddMapsTo(SimulationOptions options)
    {
        if (Maps.Count == 0)
            return options;
        string valley = Path.GetFullPath(Path.Combine(options.DataFolder, "..", "maps"));
        bool IsOurs(string file) => Path.GetDirectoryName(Path.GetFullPath(file)) == valley;
        var maps = options.Maps.ToDictionary(map => map.Key, map => IsOurs(map.Value) ? Maps.GetValueOrDefault(map.Key, map.Value) : map.Value);
        var unread = new Queue<string>(maps.Values);
        while (unread.TryDequeue(out string? file))
        {
            foreach (string name in Neighbours.Get(file).Where(name => Maps.ContainsKey(name) && !maps.Keys.Contains(name, StringComparer.OrdinalIgnoreCase)))
                unread.Enqueue(maps[name] = Maps[name]);
        }
        return options with { Maps = maps };
    }

    private static Dictionary<string, string> Find(string? root, string folder, params string[] patterns)
    {
        var files = new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);
        foreach (string found in root is null ? Array.Empty<string>() : Directory.GetDirectories(root, folder, AnyCase))
            foreach (string file in patterns.SelectMany(pattern => Directory.GetFiles(found, pattern, AnyCase)))
                files.TryAdd(Path.GetFileNameWithoutExtension(file), file);
        return files;
    }
}

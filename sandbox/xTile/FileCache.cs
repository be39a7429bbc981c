using System.IO;

namespace Sandbox;

/// <summary>Keeps what was read from each file until the file changes, so that a new game starts quickly.</summary>
internal sealed class FileCache<T>
{
    private readonly Dictionary<string, (DateTime Written, long Length, T Value)> known = new();
    private readonly Func<string, T> read;

    public FileCache(Func<string, T> read) => this.read = read;

    public T Get(string path)
    {
        var file = new FileInfo(path);
        if (!known.TryGetValue(path, out var entry) || entry.Written != file.LastWriteTimeUtc || entry.Length != file.Length)
            known[path] = entry = (file.LastWriteTimeUtc, file.Length, read(path));
        return entry.Value;
    }
}

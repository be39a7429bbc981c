using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text.Json;

namespace WheatStook.Bridge;

/// <summary>The Python that runtime.json names. Paths are absolute.</summary>
internal sealed record Bundle(string Home, string Library, string Executable, string[] Paths)
{
    /// <summary>Read and check the bundle. A fatal error inside Python's start would end the game's process.</summary>
    public static Bundle Open(string folder)
    {
        using JsonDocument document = JsonDocument.Parse(File.ReadAllText(Path.Combine(folder, "runtime.json")));
        JsonElement runtime = document.RootElement;
        string Locate(JsonElement path) => Path.GetFullPath(path.GetString() ?? "", Path.GetFullPath(folder));

        string built = runtime.GetProperty("platform").GetString() ?? "";
        string running = OperatingSystem.IsWindows() ? "windows" : OperatingSystem.IsMacOS() ? "macos" : "linux";
        if (built != running)
            throw new NotSupportedException($"this download is for {built}. Install the one for {running}.");

        Bundle bundle = new(
            Locate(runtime.GetProperty("home")),
            Locate(runtime.GetProperty("library")),
            Locate(runtime.GetProperty("executable")),
            runtime.GetProperty("paths").EnumerateArray().Select(Locate).ToArray());
        if (bundle.Home.Contains(Path.PathSeparator))
            throw new NotSupportedException($"Python cannot run from a path holding '{Path.PathSeparator}'. Rename {folder}.");
        if (bundle.Paths.FirstOrDefault(path => !Directory.Exists(path)) is { } absent)
            throw new DirectoryNotFoundException($"{absent} is missing");
        bundle.VerifyChecksums();
        return bundle;
    }

    private void VerifyChecksums()
    {
        string listing = File.ReadAllText(Path.Combine(this.Home, "checksums.json"));
        using SHA256 hash = SHA256.Create();
        foreach ((string name, string expected) in JsonSerializer.Deserialize<Dictionary<string, string>>(listing)!)
        {
            string path = Path.GetFullPath(name, this.Home);
            if (!File.Exists(path))
                throw new FileNotFoundException($"{path} is missing");
            using FileStream file = File.OpenRead(path);
            if (!Convert.ToHexString(hash.ComputeHash(file)).Equals(expected, StringComparison.OrdinalIgnoreCase))
                throw new InvalidDataException($"{path} is damaged");
        }
    }
}

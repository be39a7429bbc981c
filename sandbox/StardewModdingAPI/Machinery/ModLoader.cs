using System.IO;
using System.Reflection;
using System.Security.Cryptography;
using System.Text.Json;
using StardewModdingAPI;

namespace Sandbox;

internal sealed record ModInfo(IManifest Manifest, string DirectoryPath) : IModInfo
{
    public bool IsContentPack => Manifest.ContentPackFor is not null;
}

/// <summary>Finds, loads and disposes mods, mirroring ModScanner, AssemblyLoader and SCore.</summary>
internal static class ModLoader
{
    private static readonly string[] IrrelevantExtensions = { "", ".md", ".txt", ".png", ".jpg", ".zip", ".ini", ".url" };
    private static readonly List<Mod> Running = new();

    /// <summary>Runs the mod in <paramref name="home"/>. Those under <paramref name="others"/> are only reported as installed.</summary>
    public static void Load(string home, string? others)
    {
        // SMAPI hashes its content files at start, which on Linux loads the system's OpenSSL before Python's.
        MD5.HashData(new byte[1]);
        AppDomain.CurrentDomain.AssemblyResolve += (_, request) => Loaded(new AssemblyName(request.Name));
        Constants.ModsPath = others ?? Path.Combine(home, "Mods");
        ModInfo[] runnable = Scan(new DirectoryInfo(home), isRoot: false).ToArray();
        foreach (ModInfo mod in others is null ? runnable : runnable.Concat(Scan(new DirectoryInfo(others), isRoot: true)))
        {
            if (!ModRegistry.Mods.TryAdd(mod.Manifest.UniqueID, mod))
                Skip(mod.DirectoryPath, "another copy of it is installed.", LogLevel.Warn);
        }
        foreach (ModInfo mod in runnable)
            Start(mod);
        ModRegistry.AllStarted = true;
    }

    public static void DisposeAll()
    {
        foreach (Mod mod in Running)
            ModCalls.Run<Mod>("its disposal", (_, each) => each.Dispose(), mod);
    }

    public static IReadOnlyList<Mod> Mods => Running;

    private static IEnumerable<ModInfo> Scan(DirectoryInfo folder, bool isRoot)
    {
        FileInfo[] files = isRoot ? Array.Empty<FileInfo>() : folder.GetFiles();
        if (files.FirstOrDefault(file => file.Name.Equals("manifest.json", StringComparison.OrdinalIgnoreCase)) is { } manifest)
        {
            try
            {
                return new[] { new ModInfo(new Manifest(manifest.FullName), folder.FullName) };
            }
            catch (Exception error) when (error is JsonException or FormatException or InvalidOperationException or OverflowException)
            {
                Skip(folder.FullName, $"its manifest is invalid: {error.Message}", LogLevel.Warn);
                return Array.Empty<ModInfo>();
            }
        }
        return files.Any(file => !file.Name.StartsWith('.') && !IrrelevantExtensions.Contains(file.Extension.ToLowerInvariant()))
            ? Array.Empty<ModInfo>()
            : folder.GetDirectories().Where(inner => !inner.Name.StartsWith('.')).OrderBy(inner => inner.Name, StringComparer.Ordinal)
                .SelectMany(inner => Scan(inner, isRoot: false));
    }

    private static void Start(ModInfo info)
    {
        Mod mod;
        try
        {
            Type[] entries = LoadWithReferences(Path.Combine(info.DirectoryPath, info.Manifest.EntryDll ?? "")).GetTypes()
                .Where(type => type.IsSubclassOf(typeof(Mod)) && !type.IsAbstract).ToArray();
            mod = (Mod)Activator.CreateInstance(entries.Single())!;
        }
        catch (Exception error)
        {
            Skip(info.DirectoryPath, $"its DLL could not be loaded: {error.Message}", LogLevel.Error);
            return;
        }
        mod.ModManifest = info.Manifest;
        mod.Monitor = new LogMonitor(info.Manifest.Name);
        mod.Helper = new ModHelper(info);
        Running.Add(mod);
        ModCalls.Run<Mod>("its entry", (_, each) => each.Entry(each.Helper), mod);
    }

    // From bytes, as a rewritten assembly is, so it has no Location.
    private static Assembly LoadWithReferences(string path)
    {
        Assembly assembly = Assembly.Load(File.ReadAllBytes(path));
        foreach (AssemblyName reference in assembly.GetReferencedAssemblies().Where(name => Loaded(name) is null))
        {
            string beside = Path.Combine(Path.GetDirectoryName(path)!, reference.Name + ".dll");
            _ = File.Exists(beside) ? LoadWithReferences(beside) : Assembly.Load(reference);
        }
        return assembly;
    }

    private static Assembly? Loaded(AssemblyName name) =>
        AppDomain.CurrentDomain.GetAssemblies().FirstOrDefault(assembly => assembly.GetName().Name == name.Name);

    private static void Skip(string folder, string reason, LogLevel level) => LogMonitor.Smapi.Log($"Skipped {folder}: {reason}", level);
}

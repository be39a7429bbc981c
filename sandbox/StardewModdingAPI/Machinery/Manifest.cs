using System.IO;
using System.Text.Json;
using System.Text.RegularExpressions;
using StardewModdingAPI;

namespace Sandbox;

internal sealed record ModVersion(int MajorVersion, int MinorVersion, int PatchVersion, string? PrereleaseTag) : ISemanticVersion
{
    public static ModVersion Parse(string text)
    {
        Match match = Regex.Match(text.Trim(), @"^(\d+)\.(\d+)(?:\.(\d+))?(?:-([\w.-]+))?(?:\+[\w.-]+)?$");
        int Part(int group) => match.Groups[group].Success ? int.Parse(match.Groups[group].Value) : 0;
        return match.Success
            ? new ModVersion(Part(1), Part(2), Part(3), match.Groups[4].Success ? match.Groups[4].Value : null)
            : throw new FormatException($"'{text}' is not a semantic version.");
    }

    public bool IsOlderThan(string other) => IsOlderThan(Parse(other));
    public bool IsOlderThan(ISemanticVersion other) => Rank(this).CompareTo(Rank(other)) < 0;
    public override string ToString() => $"{MajorVersion}.{MinorVersion}.{PatchVersion}{(PrereleaseTag is null ? "" : "-" + PrereleaseTag)}";

    private static (int, int, int, bool, string?) Rank(ISemanticVersion version) =>
        (version.MajorVersion, version.MinorVersion, version.PatchVersion, version.PrereleaseTag is null, version.PrereleaseTag);
}

internal sealed record Requirement(string UniqueID, ISemanticVersion? MinimumVersion, bool IsRequired)
    : IManifestDependency, IManifestContentPackFor;

/// <summary>A manifest.json, read as loosely as SMAPI reads it: any letter case, comments and trailing commas.</summary>
internal sealed class Manifest : IManifest
{
    private static readonly JsonDocumentOptions Loose = new() { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip };

    public Manifest(string path)
    {
        using JsonDocument document = JsonDocument.Parse(File.ReadAllText(path), Loose);
        JsonElement root = document.RootElement;
        Name = Text(root, "Name") ?? throw new FormatException("it has no Name.");
        UniqueID = Text(root, "UniqueID") ?? throw new FormatException("it has no UniqueID.");
        Version = ReadVersion(root, "Version") ?? throw new FormatException("it has no Version.");
        Description = Text(root, "Description")!;
        Author = Text(root, "Author")!;
        EntryDll = Text(root, "EntryDll");
        ContentPackFor = Field(root, "ContentPackFor") is { } target ? ReadRequirement(target) : null;
        Dependencies = List(root, "Dependencies").Select(ReadRequirement).ToArray<IManifestDependency>();
        UpdateKeys = List(root, "UpdateKeys").Select(key => key.ToString()).ToArray();
    }

    public string Name { get; }
    public string Description { get; }
    public string Author { get; }
    public ISemanticVersion Version { get; }
    public string UniqueID { get; }
    public string? EntryDll { get; }
    public IManifestContentPackFor? ContentPackFor { get; }
    public IManifestDependency[] Dependencies { get; }
    public string[] UpdateKeys { get; }

    private static Requirement ReadRequirement(JsonElement entry) => new(
        Text(entry, "UniqueID") ?? "", ReadVersion(entry, "MinimumVersion"), bool.Parse(Text(entry, "IsRequired") ?? "true"));

    private static ModVersion? ReadVersion(JsonElement owner, string name) => Field(owner, name) switch
    {
        { ValueKind: JsonValueKind.Object } parts => ModVersion.Parse(
            $"{Text(parts, "MajorVersion") ?? "0"}.{Text(parts, "MinorVersion") ?? "0"}.{Text(parts, "PatchVersion") ?? "0"}"),
        { } text when text.ToString() != "" => ModVersion.Parse(text.ToString()),
        _ => null,
    };

    private static JsonElement? Field(JsonElement owner, string name) => owner.EnumerateObject()
        .Where(field => field.Name.Equals(name, StringComparison.OrdinalIgnoreCase) && field.Value.ValueKind != JsonValueKind.Null)
        .Select(field => (JsonElement?)field.Value).LastOrDefault();

    private static string? Text(JsonElement owner, string name) => Field(owner, name)?.ToString().Trim();

    private static IEnumerable<JsonElement> List(JsonElement owner, string name) =>
        Field(owner, name)?.EnumerateArray() ?? Enumerable.Empty<JsonElement>();
}

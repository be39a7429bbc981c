namespace StardewModdingAPI;

public partial interface ISemanticVersion
{
    int MajorVersion { get; }
    int MinorVersion { get; }
    int PatchVersion { get; }
    string? PrereleaseTag { get; }

    bool IsOlderThan(string other);
    bool IsOlderThan(ISemanticVersion other);
    string ToString();
}

public partial interface IManifest
{
    string Name { get; }
    string Description { get; }
    string Author { get; }
    ISemanticVersion Version { get; }
    string UniqueID { get; }
    string? EntryDll { get; }
    IManifestContentPackFor? ContentPackFor { get; }
    IManifestDependency[] Dependencies { get; }
    string[] UpdateKeys { get; }
}

public partial interface IManifestContentPackFor
{
    string UniqueID { get; }
    ISemanticVersion? MinimumVersion { get; }
}

public partial interface IManifestDependency
{
    string UniqueID { get; }
    ISemanticVersion? MinimumVersion { get; }
    bool IsRequired { get; }
}

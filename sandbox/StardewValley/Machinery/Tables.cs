using System.Collections;
using System.IO;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.RegularExpressions;
using StardewValley;

namespace Sandbox;

/// <summary>
/// The game's data: every file in data/, merged by top-level key, under whatever a content folder holds. A new game reads the tables afresh.
/// </summary>
internal static class Tables
{
    private const int ObjectsInTheGame = 800;

    private static readonly JsonSerializerOptions Format = new()
    {
        IncludeFields = true,
        PropertyNameCaseInsensitive = true,
        AllowTrailingCommas = true,
        ReadCommentHandling = JsonCommentHandling.Skip,
        Converters = { new JsonStringEnumConverter() },
    };

    private static readonly Regex Token = new(@"^\[LocalizedText ([^\]]+)\]$");
    private static readonly Dictionary<string, Dictionary<string, JsonElement>> Ours = new(), Added = new();
    private static readonly Dictionary<string, IDictionary> Live = new();

    /// <summary>Rises with each change, so that what was derived from the tables can be dropped.</summary>
    public static int Edition { get; private set; }

    public static ContentFolder Content { get; private set; } = new(null);

    public static void Load(string folder, string? content)
    {
        Content = new ContentFolder(content);
        Edition++;
        Ours.Clear();
        Added.Clear();
        Live.Clear();
        StoreFolder(folder);
        if (content is null)
            return;
        try
        {
            // The rows in real/ fill in the tables that a content folder lacks, and name items that only the game has.
            if (Content.Data.TryGetValue("Objects", out string? objects) && TableFile.Entries(objects).Count() >= ObjectsInTheGame)
                StoreFolder(Path.Combine(folder, "real"));
            ReadEveryTable();
            NameCraftedThings();
        }
        catch (InvalidDataException)
        {
            // The title screen reads tables too.
            Load(folder, content: null);
            throw;
        }
    }

    public static Dictionary<string, T> Get<T>(string table)
    {
        if (Live.TryGetValue(table, out var known))
            return (Dictionary<string, T>)known;
        var entries = new Dictionary<string, T>();
        // A table with a row type of our own only shares its name with the game's.
        if (typeof(T).Namespace != typeof(Tables).Namespace)
        {
            foreach (var (file, prefix) in ContentFiles(table))
                foreach (var entry in TableFile.Entries(file))
                    entries[prefix + entry.Name] = (T)Read(table, entry.Name, entry.Value, typeof(T), file);
        }
        foreach (var (id, entry) in Ours.GetValueOrDefault(table) ?? new())
            if (!entries.ContainsKey(id))
                entries[id] = (T)Read(table, id, entry, typeof(T), table);
        foreach (var (id, entry) in Added.GetValueOrDefault(table) ?? new())
            entries[id] = (T)Read(table, id, entry, typeof(T), table);
        Live[table] = entries;
        return entries;
    }

    /// <summary>Adds or replaces one entry, as a content pack would.</summary>
    public static void Add(string table, string id, JsonElement entry)
    {
        Edition++;
        Store(Added, table, id, entry.Clone());
        if (Live.TryGetValue(table, out var live))
            live[id] = Read(table, id, entry, live.GetType().GenericTypeArguments[1], table);
    }

    public static string NameKey(string table, string id) => $"Strings\\{table}:{id}_Name";

    private static void StoreFolder(string folder)
    {
        foreach (string file in Directory.GetFiles(folder, "*.json").OrderBy(file => file))
            foreach (var table in TableFile.Entries(file))
                foreach (var entry in table.Value.EnumerateObject())
                    Store(Ours, table.Name, entry.Name, entry.Value);
    }

    private static void Store(Dictionary<string, Dictionary<string, JsonElement>> tables, string table, string id, JsonElement entry)
    {
        tables.TryAdd(table, new());
        tables[table][id] = entry;
    }

    /// <summary>The content folder's files for a table, each with what its keys start with. Objects.zh-CN.json is part of "Strings.zh".</summary>
    private static IEnumerable<(string File, string Prefix)> ContentFiles(string table)
    {
        if (table.Split('.')[0] != "Strings")
            return Content.Data.TryGetValue(table, out string? file) ? new[] { (file, "") } : Array.Empty<(string, string)>();
        static string Language(string name) => Path.GetExtension(name).Split('-')[0];
        return Content.Strings.Where(file => Language(file.Key) == Language(table)).Select(file => (file.Value, $"Strings\\{file.Key.Split('.')[0]}:"));
    }

    private static object Read(string table, string id, JsonElement entry, Type type, string origin)
    {
        object value;
        try
        {
            value = entry.Deserialize(type, Format) ?? throw new JsonException("it is null.");
        }
        catch (JsonException error)
        {
            throw new InvalidDataException($"Cannot read the entry {id} of the table {origin}: {error.Message}", error);
        }
        if (type.GetField("DisplayName") is { } display && type.GetField("Name")?.GetValue(value) is string name)
            display.SetValue(value, NameToken(NameKey(table, id), display.GetValue(value) as string, name));
        if (type.GetField("Description")?.GetValue(value) is string description && Token.Match(description) is { Success: true } token)
            Get<string>("Strings").TryAdd(token.Groups[1].Value, "");
        return value;
    }

    /// <summary>In the game's data a display name is a token that must be parsed, so it is one here too.</summary>
    private static string NameToken(string ourKey, string? given, string internalName)
    {
        if (Token.Match(given ?? "") is not { Success: true } token)
        {
            Get<string>("Strings")[ourKey] = string.IsNullOrEmpty(given) ? internalName : given;
            return $"[LocalizedText {ourKey}]";
        }
        // The content may come without its strings.
        string key = token.Groups[1].Value;
        Get<string>("Strings").TryAdd(key, internalName);
        foreach (var (language, strings) in Ours.Where(table => table.Key.StartsWith("Strings.", StringComparison.Ordinal)))
            if (strings.TryGetValue(ourKey, out var translated))
                Get<string>(language).TryAdd(key, translated.GetString()!);
        return token.Value;
    }

    /// <summary>So that a bad file is refused at the start, and not in the middle of a day.</summary>
    private static void ReadEveryTable()
    {
        foreach (MethodInfo table in typeof(DataLoader).GetMethods(BindingFlags.Public | BindingFlags.Static).Where(method => Content.Data.ContainsKey(method.Name)))
            table.Invoke(null, BindingFlags.DoNotWrapExceptions, null, new object[] { Game1.content }, null);
        foreach (string file in Content.Strings.Values)
            TableFile.Entries(file);
    }

    /// <summary>The recipes may come without the BigCraftables table. What a recipe makes then takes the recipe's name.</summary>
    private static void NameCraftedThings()
    {
        var known = DataLoader.BigCraftables(Game1.content);
        foreach (var (name, recipe) in Get<string>("CraftingRecipes"))
        {
            if (recipe.Split('/') is not { Length: >= 5 } fields)
                throw new InvalidDataException($"Cannot read the entry {name} of the table CraftingRecipes: it has fewer than five fields.");
            if (fields[3] == "true" && fields[2].Split(' ')[0] is var id && !known.ContainsKey(id))
                Add("BigCraftables", id, JsonSerializer.SerializeToElement(new { Name = name }));
        }
    }
}

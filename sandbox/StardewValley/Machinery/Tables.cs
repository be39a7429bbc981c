using System.Collections;
using System.IO;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Sandbox;

/// <summary>The game's data: every file in data/, merged by top-level key. A new game reads the tables afresh.</summary>
internal static class Tables
{
    private static readonly JsonSerializerOptions Format = new() { IncludeFields = true, Converters = { new JsonStringEnumConverter() } };
    private static readonly Dictionary<string, Dictionary<string, JsonElement>> Source = new();
    private static readonly Dictionary<string, IDictionary> Live = new();

    /// <summary>Rises with each change, so that what was derived from the tables can be dropped.</summary>
    public static int Edition { get; private set; }

    public static void Load(string folder)
    {
        Source.Clear();
        Live.Clear();
        foreach (string file in Directory.GetFiles(folder, "*.json").OrderBy(file => file))
            foreach (var table in JsonSerializer.Deserialize<JsonElement>(File.ReadAllText(file)).EnumerateObject())
                foreach (var entry in table.Value.EnumerateObject())
                    Add(table.Name, entry.Name, entry.Value);
    }

    public static Dictionary<string, T> Get<T>(string table)
    {
        if (Live.TryGetValue(table, out var known))
            return (Dictionary<string, T>)known;
        var entries = new Dictionary<string, T>();
        Live[table] = entries;
        foreach (var (id, entry) in Source.GetValueOrDefault(table) ?? new())
            entries[id] = (T)Read(table, id, entry, typeof(T));
        return entries;
    }

    /// <summary>Adds or replaces one entry, as a content pack would.</summary>
    public static void Add(string table, string id, JsonElement entry)
    {
        Edition++;
        Source.TryAdd(table, new());
        Source[table][id] = entry.Clone();
        if (Live.TryGetValue(table, out var live))
            live[id] = Read(table, id, entry, live.GetType().GenericTypeArguments[1]);
    }

    /// <summary>In the game's data a display name is a token that must be parsed, so it is one here too.</summary>
    private static object Read(string table, string id, JsonElement entry, Type type)
    {
        object value = entry.Deserialize(type, Format)!;
        if (type.GetField("DisplayName") is { } display && type.GetField("Name")?.GetValue(value) is string name)
        {
            string key = NameKey(table, id);
            Get<string>("Strings")[key] = display.GetValue(value) is string { Length: > 0 } given ? given : name;
            display.SetValue(value, $"[LocalizedText {key}]");
        }
        return value;
    }

    public static string NameKey(string table, string id) => $"Strings\\{table}:{id}_Name";
}

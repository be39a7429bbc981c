using System.IO;
using System.Text.Json;

namespace Sandbox;

/// <summary>Reads a JSON file of named entries. One that cannot be read gives an InvalidDataException that names it and the cause.</summary>
internal static class TableFile
{
    private static readonly JsonSerializerOptions Lenient = new() { AllowTrailingCommas = true, ReadCommentHandling = JsonCommentHandling.Skip };
    private static readonly FileCache<JsonElement> Files = new(Parse);

    public static IEnumerable<JsonProperty> Entries(string path)
    {
        try
        {
            return Files.Get(path).EnumerateObject();
        }
        catch (Exception error) when (error is JsonException or IOException or UnauthorizedAccessException)
        {
            throw new InvalidDataException($"Cannot read the table {path}: {error.Message}", error);
        }
    }

    private static JsonElement Parse(string path)
    {
        var root = JsonSerializer.Deserialize<JsonElement>(File.ReadAllText(path), Lenient);
        // xnbcli wraps the table, and StardewXnbHack does not.
        if (root.ValueKind == JsonValueKind.Object && root.TryGetProperty("content", out var inner) && inner.ValueKind != JsonValueKind.String)
            root = inner;
        return root.ValueKind == JsonValueKind.Object ? root : throw new JsonException("it is not an object of named entries.");
    }
}

using System.Collections;
using System.Text.Json;
using System.Text.Json.Serialization;
using Microsoft.Xna.Framework;

namespace Sandbox;

/// <summary>Converts between JSON and the game's values. Vectors, points and rectangles are lists of numbers.</summary>
internal static class Values
{
    private static readonly JsonSerializerOptions Options = new()
    {
        PropertyNameCaseInsensitive = true,
        Converters =
        {
            new JsonStringEnumConverter(),
            new FromNumbers<Vector2>(numbers => new(numbers[0], numbers[1])),
            new FromNumbers<Point>(numbers => new((int)numbers[0], (int)numbers[1])),
            new FromNumbers<Rectangle>(numbers => new((int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3])),
        },
    };

    public static T Parse<T>(string json) => JsonSerializer.Deserialize<T>(json, Options)!;

    public static object? Import(JsonElement value, Type type) => value.Deserialize(type, Options);

    public static bool IsNetField(object? value) =>
        value?.GetType() is { Namespace: "Netcode" } type && type.GetProperty("Value") is not null;

    /// <summary>Net fields give their values, and the game's other objects their class names.</summary>
    public static object? Export(object? value) => value switch
    {
        null or string or decimal or JsonElement or ValueType and IConvertible and not Enum => value,
        Enum or Guid or xTile.ObjectModel.PropertyValue => value.ToString(),
        Vector2 vector => new[] { vector.X, vector.Y },
        Point point => new[] { point.X, point.Y },
        Rectangle box => new[] { box.X, box.Y, box.Width, box.Height },
        System.Runtime.CompilerServices.ITuple tuple => Enumerable.Range(0, tuple.Length).Select(index => Export(tuple[index])).ToArray(),
        IDictionary entries => entries.Keys.Cast<object>().ToDictionary(Key, key => Export(entries[key])),
        _ when IsNetField(value) => Export(value.GetType().GetProperty("Value")!.GetValue(value)),
        IEnumerable entries when value.GetType().GetProperty("Pairs") is not null => Export(entries.Cast<object>().Single()),
        IEnumerable items => items.Cast<object?>().Select(Export).ToArray(),
        _ when value.GetType().IsVisible && value.GetType().Name != "KeyValuePair`2" => value.GetType().Name,
        _ => value.GetType().GetProperties().ToDictionary(property => property.Name, property => Export(property.GetValue(value))),
    };

    private static string Key(object key) => key switch
    {
        Vector2 vector => $"{vector.X},{vector.Y}",
        Point point => $"{point.X},{point.Y}",
        _ => key.ToString()!,
    };

    private sealed class FromNumbers<T> : JsonConverter<T>
    {
        private readonly Func<float[], T> build;

        public FromNumbers(Func<float[], T> build) => this.build = build;

        public override T Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            build(JsonSerializer.Deserialize<float[]>(ref reader, options)!);

        public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, Export(value), options);
    }
}

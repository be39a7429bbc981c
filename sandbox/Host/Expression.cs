using System.Reflection;
using System.Text.Json;
using System.Text.RegularExpressions;
using StardewModdingAPI;
using StardewValley;

namespace Sandbox;

/// <summary>
/// Follows a path such as <c>Game1.getFarm().objects[3, 4]?.Name</c> by reflection, private members included.
/// Arguments are JSON values or other paths.
/// </summary>
internal sealed class Expression
{
    private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
    private static readonly Regex Token = new(@"""(?:[^""\\]|\\.)*""|-?\d+(?:\.\d+)?|\w+|\?\.|\S");
    private static readonly ILookup<string, Type> Roots = new[] { typeof(Game1), typeof(Mod), typeof(Expression), typeof(GameThread) }
        .SelectMany(type => type.Assembly.GetTypes()).Where(type => !type.IsNested).ToLookup(type => type.Name);

    private readonly string path;
    private readonly Queue<string> tokens;

    /// <summary>A place that can be read and perhaps written. Reading is put off, so that a write can create an entry.</summary>
    private sealed record Slot(Func<object?> Get, Type Type, Action<object?>? Set = null);

    private sealed record StaticsOf(Type Type);

    private Expression(string path) => (this.path, tokens) = (path, new Queue<string>(Token.Matches(path).Select(match => match.Value)));

    public static object? Read(string path) => new Expression(path).Whole().Get();

    public static void Write(string path, JsonElement value)
    {
        Slot slot = new Expression(path).Whole();
        if (slot.Type.Namespace == "Netcode" && Values.IsNetField(slot.Get()))
            slot = Member(slot.Get()!, "Value");
        (slot.Set ?? throw new ArgumentException($"{path} cannot be written."))(Values.Import(value, slot.Type));
    }

    private Slot Whole()
    {
        Slot slot = Path();
        return tokens.Count == 0 ? slot : throw new ArgumentException($"Unexpected {tokens.Peek()} in {path}.");
    }

    private Slot Path()
    {
        string root = Next();
        Slot slot = Constant(new StaticsOf(Roots[root].FirstOrDefault() ?? throw new ArgumentException($"There is no class {root}.")));
        bool skipping = false;
        while (tokens.TryPeek(out string? mark) && mark is "." or "?." or "[")
        {
            tokens.Dequeue();
            object? target = slot.Get();
            string name = mark == "[" ? "Item" : Next();
            object?[]? arguments = mark == "[" ? Arguments("]") : Take("(") ? Arguments(")") : null;
            if (Values.IsNetField(target) && !Members(target!, name).Any())
                target = Member(target!, "Value").Get();
            skipping |= target is null && mark == "?.";
            slot = skipping ? Constant(null)
                : target is null ? throw new ArgumentException($"What comes before {name} in {path} is null.")
                : mark == "[" ? Index(target, arguments!)
                : arguments is null ? Member(target, name) : Call(target, name, arguments);
        }
        return slot;
    }

    private object?[] Arguments(string closing)
    {
        var arguments = new List<object?>();
        while (!Take(closing))
        {
            bool isPath = tokens.TryPeek(out string? next) && char.IsUpper(next[0]);
            arguments.Add(isPath ? Path().Get() : Take("[") ? JsonSerializer.SerializeToElement(Arguments("]")) : Values.Parse<JsonElement>(Next()));
            Take(",");
        }
        return arguments.ToArray();
    }

    private string Next() => tokens.TryDequeue(out string? token) ? token : throw new ArgumentException($"{path} ends too early.");

    private bool Take(string token) => tokens.TryPeek(out string? next) && next == token && tokens.TryDequeue(out _);

    private static Slot Constant(object? value) => new(() => value, typeof(object));

    private static Type TypeOf(object target) => (target as StaticsOf)?.Type ?? target.GetType();

    private static IEnumerable<MemberInfo> Members(object target, string name)
    {
        for (Type? type = TypeOf(target); type is not null; type = type.BaseType)
        {
            foreach (MemberInfo member in type.GetMember(name, Declared).Where(member => !member.IsDefined(typeof(ObsoleteAttribute))))
                yield return member;
        }
    }

    private static Slot Member(object target, string name) => Members(target, name).FirstOrDefault() switch
    {
        FieldInfo field => new(() => field.GetValue(target), field.FieldType, value => field.SetValue(target, value)),
        PropertyInfo property => Property(target, property, null),
        _ => throw new ArgumentException($"{TypeOf(target).Name} has no field or property {name}."),
    };

    private static Slot Property(object target, PropertyInfo property, object?[]? index) => new(
        () => property.GetValue(target, BindingFlags.DoNotWrapExceptions, null, index, null),
        property.PropertyType,
        property.CanWrite ? value => property.SetValue(target, value, index) : null);

    private static Slot Index(object target, object?[] arguments)
    {
        if (target is Array array && arguments[0] is JsonElement position)
            return new(() => array.GetValue(position.GetInt32()), array.GetType().GetElementType()!, value => array.SetValue(value, position.GetInt32()));
        foreach (PropertyInfo indexer in Members(target, "Item").OfType<PropertyInfo>())
        {
            // [3, 4] also stands for one tile.
            ParameterInfo[] parameters = indexer.GetIndexParameters();
            if (Fit(parameters, parameters.Length < arguments.Length ? new object[] { JsonSerializer.SerializeToElement(arguments) } : arguments) is { } index)
                return Property(target, indexer, index);
        }
        throw new ArgumentException($"{TypeOf(target).Name} has no such index.");
    }

    private static Slot Call(object target, string name, object?[] arguments)
    {
        foreach (MethodInfo method in Members(target, name).OfType<MethodInfo>().Where(method => !method.IsGenericMethod))
        {
            if (Fit(method.GetParameters(), arguments) is { } fitted)
                return Constant(method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, fitted, null));
        }
        throw new ArgumentException($"{TypeOf(target).Name} has no method {name} for these arguments.");
    }

    private static object?[]? Fit(ParameterInfo[] parameters, object?[] arguments)
    {
        if (arguments.Length > parameters.Length || parameters.Skip(arguments.Length).Any(parameter => !parameter.IsOptional))
            return null;
        try
        {
            return parameters.Select((parameter, index) => index >= arguments.Length ? Type.Missing : arguments[index] switch
            {
                JsonElement json when json.ValueKind != JsonValueKind.Null => Values.Import(json, parameter.ParameterType),
                JsonElement or null => null,
                var value => parameter.ParameterType.IsInstanceOfType(value) ? value : throw new JsonException(),
            }).ToArray();
        }
        catch (Exception error) when (error is JsonException or NotSupportedException or InvalidOperationException)
        {
            return null;
        }
    }
}

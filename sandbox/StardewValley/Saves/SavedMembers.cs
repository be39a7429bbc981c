using System.Globalization;
using System.Reflection;
using System.Xml.Linq;
using StardewValley;

namespace Sandbox;

/// <summary>
/// Copies a save's fields onto the public members of the same name. The sandbox uses the game's names, so a member that is modelled is loaded too.
/// It copies plain values, items, and lists and tallies of plain values. Anything richer is its caller's job.
/// </summary>
internal static class SavedMembers
{
    private delegate void Setter(object thing, XElement field);

    /// <summary>The few fields that the game saves under another name.</summary>
    private static readonly Dictionary<string, string> Renamed = new()
    {
        ["fullGrown"] = "fullyGrown", ["seedIndex"] = "netSeedIndex", ["guid"] = "petId", ["petGuid"] = "petId",
    };

    private static readonly Dictionary<(Type, XName), Setter?> Setters = new();

    private static readonly ILookup<string, Type> Classes = typeof(Game1).Assembly.GetExportedTypes().Where(type => !type.IsAbstract).ToLookup(type => type.Name);

    public static T Fill<T>(T thing, XElement element, params string[] except) where T : notnull
    {
        Type type = thing.GetType();
        foreach (XElement field in element.Elements())
        {
            if (!Setters.TryGetValue((type, field.Name), out Setter? set))
                Setters[(type, field.Name)] = set = FindSetter(type, field.Name.LocalName);
            if (set is not null && !field.IsNil() && !except.Contains(field.Name.LocalName))
                set(thing, field);
        }
        return Saved.Note(thing, element);
    }

    /// <summary>An instance of the class that a save names, if the sandbox has it and it can be made from these arguments.</summary>
    public static T? Create<T>(string kind, params object[] arguments) where T : class
    {
        Type[] types = arguments.Select(argument => argument.GetType()).ToArray();
        ConstructorInfo? constructor = Classes[kind].FirstOrDefault(typeof(T).IsAssignableFrom)?.GetConstructor(types);
        return constructor is null || !IsModelled(constructor) ? null : (T)constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);
    }

    private static bool IsModelled(MemberInfo member) => !member.IsDefined(typeof(ObsoleteAttribute));

    private static Setter? FindSetter(Type owner, string savedName)
    {
        string name = Renamed.GetValueOrDefault(savedName, savedName);
        const BindingFlags flags = BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase;
        return owner.GetMember(name, MemberTypes.Field | MemberTypes.Property, flags).Where(IsModelled).OrderBy(member => member.Name != name)
            .Select(SetterFor).FirstOrDefault(setter => setter is not null);
    }

    private static Setter? SetterFor(MemberInfo member) => member switch
    {
        FieldInfo field => Assign(field.FieldType, field.IsInitOnly ? null : field.SetValue) ?? Refill(field.FieldType, field.GetValue),
        PropertyInfo property => Assign(property.PropertyType, property.CanWrite ? property.SetValue : null) ?? Refill(property.PropertyType, property.GetValue),
        _ => null,
    };

    private static Setter? Assign(Type type, Action<object, object?>? set)
    {
        if (set is null || ReaderFor(type) is not { } read)
            return null;
        return (thing, field) =>
        {
            if (read(field) is { } value)
                set(thing, value);
        };
    }

    /// <summary>For a member that holds its content: a net field, a bag, a list or a tally.</summary>
    private static Setter? Refill(Type type, Func<object, object?> get)
    {
        Setter? fill = ContentSetter(type);
        return fill is null ? null : (thing, field) => fill(get(thing)!, field);
    }

    private static Setter? ContentSetter(Type type)
    {
        if (type == typeof(Inventory))
            return (bag, field) => Replace((ICollection<Item?>)bag, field.Elements().Select(SavedItems.Read));
        if (type == typeof(NetStringDictionary<int, NetInt>))
            return (tally, field) => FillTally((NetStringDictionary<int, NetInt>)tally, field);
        return ListSetter<string>(type) ?? ListSetter<int>(type) ?? ListSetter<long>(type) ?? ListSetter<Point>(type)
            ?? (type.GetProperties().FirstOrDefault(property => property.Name == "Value") is { } value ? SetterFor(value) : null);
    }

    private static Setter? ListSetter<T>(Type type) => typeof(ICollection<T>).IsAssignableFrom(type) && !type.IsArray
        ? (list, field) => Replace((ICollection<T>)list, field.Elements().Select(ReaderFor(typeof(T))!).OfType<T>())
        : null;

    private static void Replace<T>(ICollection<T> list, IEnumerable<T> entries)
    {
        list.Clear();
        foreach (T entry in entries)
            list.Add(entry);
    }

    private static void FillTally(NetStringDictionary<int, NetInt> tally, XElement field)
    {
        tally.Clear();
        foreach (var (key, value) in field.Pairs())
            tally[key.Value] = (int)value;
    }

    private static Func<XElement, object?>? ReaderFor(Type declared)
    {
        Type type = Nullable.GetUnderlyingType(declared) ?? declared;
        if (typeof(Item).IsAssignableFrom(type))
            return field => SavedItems.Read(field) is { } item && type.IsInstanceOfType(item) ? item : null;
        if (type == typeof(Vector2))
            return field => field.Vector();
        if (type == typeof(Point))
            return field => Tiles.At(field.Vector());
        return ParserFor(type) is { } parse ? field => field.Value is { Length: > 0 } text ? parse(text) : null : null;
    }

    private static Func<string, object?>? ParserFor(Type type)
    {
        if (type.IsEnum)
            return text => Enum.TryParse(type, text, ignoreCase: true, out object? value) ? value : null;
        if (type == typeof(Guid))
            return text => Guid.Parse(text);
        if (type == typeof(long))
            return text => Saved.FarmerId(long.Parse(text, CultureInfo.InvariantCulture));
        return type.IsPrimitive || type == typeof(string) ? text => Convert.ChangeType(text, type, CultureInfo.InvariantCulture) : null;
    }
}

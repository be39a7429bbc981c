using System.Globalization;
using System.Xml.Linq;

namespace Sandbox;

/// <summary>What each thing was loaded from, so that a feature can read its own fields in <see cref="Hooks.SaveLoaded"/>.</summary>
internal static class Saved
{
    private static readonly Dictionary<object, XElement> Sources = new(ReferenceEqualityComparer.Instance);

    /// <summary>The element of a location, item, terrain feature, building, character or farmer. Null if it came from no save.</summary>
    public static XElement? Source(object thing) => Sources.GetValueOrDefault(thing);

    /// <summary>Everything of one class that was loaded, wherever it lies.</summary>
    public static List<(T Thing, XElement Element)> All<T>() =>
        Sources.Where(source => source.Key is T).Select(source => ((T)source.Key, source.Value)).ToList();

    public static T Note<T>(T thing, XElement element) where T : notnull
    {
        Sources[thing] = element;
        return thing;
    }

    /// <summary>The id that the save's host had.</summary>
    public static long HostId { get; set; }

    /// <summary>The id that a saved farmer has here, where the host's is always the same.</summary>
    public static long FarmerId(long saved) => saved != 0 && saved == HostId ? StardewValley.Farmer.HostId : saved;

    public static void CopyModData(XElement element, ModDataDictionary modData)
    {
        foreach (var (key, value) in element.Pairs("modData"))
            modData[key.Value] = value.Value;
    }

    public static void Forget() => Sources.Clear();
}

/// <summary>Reads the fields of a save's element. An absent or nil field gives the fallback.</summary>
internal static class SavedFields
{
    private static readonly XNamespace Schema = "http://www.w3.org/2001/XMLSchema-instance";

    /// <summary>The class that the save gives, such as "Chest"; the element's own name if it gives none.</summary>
    public static string Kind(this XElement element) => (string?)element.Attribute(Schema + "type") ?? element.Name.LocalName;

    public static bool IsNil(this XElement element) => (bool?)element.Attribute(Schema + "nil") == true;
    public static XElement? Field(this XElement element, string name) => element.Element(name) is { } field && !field.IsNil() ? field : null;
    public static string? Text(this XElement element, string name) => element.Field(name)?.Value is { Length: > 0 } text ? text : null;
    public static int Int(this XElement element, string name, int fallback = 0) => element.Text(name) is { } text ? int.Parse(text, CultureInfo.InvariantCulture) : fallback;
    public static long Long(this XElement element, string name, long fallback = 0) => element.Text(name) is { } text ? long.Parse(text, CultureInfo.InvariantCulture) : fallback;
    public static float Float(this XElement element, string name, float fallback = 0) => element.Text(name) is null ? fallback : (float)element.Element(name)!;
    public static bool Bool(this XElement element, string name, bool fallback = false) => element.Text(name) is { } text ? bool.Parse(text) : fallback;
    public static Vector2 Vector(this XElement element) => new(element.Float("X"), element.Float("Y"));
    public static Vector2 Vector(this XElement element, string name) => element.Field(name)?.Vector() ?? Vector2.Zero;

    /// <summary>The entries of a list, nil ones included.</summary>
    public static IEnumerable<XElement> List(this XElement element, string name) => element.Element(name)?.Elements() ?? Enumerable.Empty<XElement>();

    /// <summary>The entries of a list that are not nil.</summary>
    public static IEnumerable<XElement> Entries(this XElement element, string name) => element.List(name).Where(entry => !entry.IsNil());

    /// <summary>The entries of a dictionary, each as the element inside its key and the one inside its value.</summary>
    public static IEnumerable<(XElement Key, XElement Value)> Pairs(this XElement element, string name) =>
        element.Element(name)?.Pairs() ?? Enumerable.Empty<(XElement, XElement)>();

    public static IEnumerable<(XElement Key, XElement Value)> Pairs(this XElement dictionary) =>
        from entry in dictionary.Elements()
        let key = entry.List("key").FirstOrDefault()
        let value = entry.List("value").FirstOrDefault()
        where key is not null && value is not null
        select (key, value);
}

using System.Collections;
using System.Diagnostics.CodeAnalysis;

namespace StardewValley
{
    public partial class SerializableDictionary<TKey, TValue> : Dictionary<TKey, TValue> where TKey : notnull { }
}

namespace StardewValley.Mods
{
    public partial class ModDataDictionary : NetStringDictionary<string, NetString> { }
}

namespace StardewValley.Network
{
    public sealed partial class NetVector2Dictionary<T, TField> : NetFieldDictionary<Vector2, T, TField, SerializableDictionary<Vector2, T>, NetVector2Dictionary<T, TField>> { }
    public partial class NetStringDictionary<T, TField> : NetFieldDictionary<string, T, TField, SerializableDictionary<string, T>, NetStringDictionary<T, TField>> { }
    public partial class NetLongDictionary<T, TField> : NetFieldDictionary<long, T, TField, SerializableDictionary<long, T>, NetLongDictionary<T, TField>> { }
    public partial class NetIntDictionary<T, TField> : NetFieldDictionary<int, T, TField, SerializableDictionary<int, T>, NetIntDictionary<T, TField>> { }
    public partial class NetPointDictionary<T, TField> : NetFieldDictionary<Point, T, TField, SerializableDictionary<Point, T>, NetPointDictionary<T, TField>> { }

    public partial class OverlaidDictionary : IEnumerable<SerializableDictionary<Vector2, Object>>
    {
        internal readonly NetVector2Dictionary<Object, NetRef<Object>> Net = new();

        internal OverlaidDictionary() { }

        public int Length => Net.Length;
        public IEnumerable<KeyValuePair<Vector2, Object>> Pairs => Net.Pairs;
        public Dictionary<Vector2, Object>.KeyCollection Keys => Net.Content.Keys;
        public Dictionary<Vector2, Object>.ValueCollection Values => Net.Content.Values;
        public Object this[Vector2 key] { get => Net[key]; set => Net[key] = value; }

        public int Count() => Length;
        public void Add(Vector2 key, Object value) => Net.Add(key, value);
        public bool TryAdd(Vector2 key, Object value) => Net.TryAdd(key, value);
        public bool Remove(Vector2 key) => Net.Remove(key);
        public void Clear() => Net.Clear();
        public bool ContainsKey(Vector2 key) => Net.ContainsKey(key);
        public bool TryGetValue(Vector2 key, [MaybeNullWhen(false)] out Object value) => Net.TryGetValue(key, out value);
        public Object? GetValueOrDefault(Vector2 key, Object? defaultValue = null) => Net.GetValueOrDefault(key, defaultValue);
        public IEnumerator<SerializableDictionary<Vector2, Object>> GetEnumerator() => Net.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}

using System.Collections;
using System.Diagnostics.CodeAnalysis;

namespace Netcode;

public abstract partial class NetDictionary<TKey, TValue, TField, TSerialDict, TSelf> : AbstractNetSerializable, IEnumerable<TSerialDict>
    where TKey : notnull where TSerialDict : IDictionary<TKey, TValue>, new()
{
    private readonly Dictionary<TKey, TValue> content = new();

    public NetDictionary() { }

    internal Action<TKey, TValue>? Added { get; set; }
    internal Action<TKey, TValue>? Removed { get; set; }
    internal Dictionary<TKey, TValue> Content { get { GameThread.Check(); return content; } }

    public int Length => Content.Count;
    public PairsCollection Pairs => new(this);
    public KeysCollection Keys => new(Content.Keys);
    public ValuesCollection Values => new(this);
    public TValue this[TKey key] { get => Content[key]; set { Remove(key); Add(key, value); } }

    public int Count() => Length;
    public bool Any() => Length > 0;
    public bool ContainsKey(TKey key) => Content.ContainsKey(key);
    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => Content.TryGetValue(key, out value);
    public TValue? GetValueOrDefault(TKey key, TValue? defaultValue = default) => TryGetValue(key, out var value) ? value : defaultValue;

    public void Add(TKey key, TValue value)
    {
        Content.Add(key, value);
        Added?.Invoke(key, value);
    }

    public bool TryAdd(TKey key, TValue value)
    {
        if (ContainsKey(key))
            return false;
        Add(key, value);
        return true;
    }

    public bool Remove(TKey key)
    {
        if (!Content.Remove(key, out var value))
            return false;
        Removed?.Invoke(key, value);
        return true;
    }

    public void Clear()
    {
        foreach (TKey key in Content.Keys.ToArray())
            Remove(key);
    }

    /// <summary>Yields one element, a copy of the whole dictionary, as the game does for its serialiser.</summary>
    public IEnumerator<TSerialDict> GetEnumerator()
    {
        var copy = new TSerialDict();
        foreach (var pair in Content)
            copy.Add(pair);
        yield return copy;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public partial struct PairsCollection : IEnumerable<KeyValuePair<TKey, TValue>>
    {
        private readonly Dictionary<TKey, TValue> content;

        public PairsCollection(NetDictionary<TKey, TValue, TField, TSerialDict, TSelf> net) => content = net.Content;

        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => content.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => content.GetEnumerator();
    }

    public partial struct KeysCollection : IEnumerable<TKey>
    {
        private readonly IEnumerable<TKey> keys;

        internal KeysCollection(IEnumerable<TKey> keys) => this.keys = keys;

        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => keys.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => keys.GetEnumerator();
    }

    public partial struct ValuesCollection : IEnumerable<TValue>
    {
        private readonly IEnumerable<TValue> values;

        public ValuesCollection(NetDictionary<TKey, TValue, TField, TSerialDict, TSelf> net) => values = net.Content.Values;

        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => values.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => values.GetEnumerator();
    }
}

public abstract partial class NetFieldDictionary<TKey, TValue, TField, TSerialDict, TSelf> : NetDictionary<TKey, TValue, TField, TSerialDict, TSelf>
    where TKey : notnull where TSerialDict : IDictionary<TKey, TValue>, new()
{
    public NetFieldDictionary() { }
}

public partial class NetRootDictionary<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>> where TKey : notnull
{
    private readonly Dictionary<TKey, TValue> content = new();

    public int Count => content.Count;
    public ICollection<TValue> Values => content.Values;
    public TValue this[TKey key] { get => content[key]; set => content[key] = value; }

    public void Clear() => content.Clear();
    public bool Remove(TKey key) => content.Remove(key);
    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => content.TryGetValue(key, out value);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => content.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => content.GetEnumerator();
}

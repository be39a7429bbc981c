using System.Collections;

namespace Netcode;

public partial class NetList<T, TField> : AbstractNetSerializable, IList<T>
{
    private readonly List<T> items = new();

    public int Count => items.Count;
    public bool IsReadOnly => false;
    public T this[int index] { get => items[index]; set => items[index] = value; }

    public virtual void Add(T item) => items.Add(item);
    public void AddRange(IEnumerable<T> collection) => items.AddRange(collection);
    public virtual void Clear() => items.Clear();
    public virtual bool Contains(T item) => items.Contains(item);
    public void CopyTo(T[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
    public virtual int IndexOf(T item) => items.IndexOf(item);
    public virtual void Insert(int index, T item) => items.Insert(index, item);
    public bool Remove(T item) => items.Remove(item);
    public virtual void RemoveAt(int index) => items.RemoveAt(index);
    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public partial struct Enumerator : IEnumerator<T>
    {
        private readonly NetList<T, TField> list;
        private int index;

        public Enumerator(NetList<T, TField> list) => (this.list, index) = (list, -1);

        public T Current => list[index];
        object? IEnumerator.Current => Current;
        public bool MoveNext() => ++index < list.Count;
        public void Dispose() { }
        void IEnumerator.Reset() => index = -1;
    }
}

public partial class NetObjectList<T> : NetList<T, NetRef<T>> { }
public sealed partial class NetIntList : NetList<int, NetInt> { }
public sealed partial class NetLongList : NetList<long, NetLong> { }
public sealed partial class NetStringList : NetList<string, NetString> { }

public partial class NetArray<T, TField> : AbstractNetSerializable, IEnumerable<T>
{
    private T[] items;

    public NetArray(int size) => items = new T[size];

    public int Count => items.Length;
    public int Length => items.Length;
    public T this[int index] { get => items[index]; set => items[index] = value; }

    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)items).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal void Resize(int size) => Array.Resize(ref items, size);
}

public partial class NetObjectArray<T> : NetArray<T, NetRef<T>>
{
    public NetObjectArray(int size) : base(size) { }
}

public partial class NetObjectShrinkList<T> : AbstractNetSerializable, IEnumerable<T>
{
    internal readonly List<T> Content = new();

    public int Count => Content.Count;
    public T this[int index] { get => Content[index]; set => Content[index] = value; }

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Content.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => Content.GetEnumerator();
}

public sealed partial class NetCollection<T> : AbstractNetSerializable, IList<T>
{
    private readonly List<T> items = new();

    internal Action<T>? Added { get; set; }
    internal Action<T>? Removed { get; set; }

    public int Count => items.Count;
    public bool IsReadOnly => false;
    public T this[int index] { get => items[index]; set { RemoveAt(index); Insert(index, value); } }

    public void Add(T item) => Insert(Count, item);
    public void Clear() => RemoveWhere(_ => true);
    public bool Contains(T item) => items.Contains(item);
    public void CopyTo(T[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
    public int IndexOf(T item) => items.IndexOf(item);
    public int RemoveWhere(Func<T, bool> match) => items.Count == 0 ? 0 : items.ToArray().Count(item => match(item) && Remove(item));
    public List<T>.Enumerator GetEnumerator() { GameThread.Check(); return items.GetEnumerator(); }
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public void Insert(int index, T item)
    {
        GameThread.Check();
        items.Insert(index, item);
        Added?.Invoke(item);
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0)
            RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        GameThread.Check();
        T item = items[index];
        items.RemoveAt(index);
        Removed?.Invoke(item);
    }
}

public abstract partial class NetHashSet<TValue> : AbstractNetSerializable, ICollection<TValue>
{
    private readonly HashSet<TValue> items = new();

    public NetHashSet() { }

    public int Count => items.Count;
    public bool IsReadOnly => false;

    public bool Add(TValue item) => items.Add(item);
    public void Clear() => items.Clear();
    public bool Contains(TValue item) => items.Contains(item);
    public void CopyTo(TValue[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
    public bool Remove(TValue item) => items.Remove(item);
    public IEnumerator<TValue> GetEnumerator() => items.GetEnumerator();
    void ICollection<TValue>.Add(TValue item) => Add(item);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public partial class NetStringHashSet : NetHashSet<string> { }
public partial class NetIntHashSet : NetHashSet<int> { }

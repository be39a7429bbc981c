using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq.Expressions;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Xna.Framework;

namespace WheatStook.Bridge;

/// <summary>
/// Reads the same members from many elements in one call. Each element gives one line: a JSON array of its columns,
/// or <c>{"x", "y"}</c> if it throws.
/// </summary>
public sealed class Rows
{
    internal readonly Func<object, bool> IsKind;
    internal readonly Func<object, Rectangle> Place;
    private readonly Func<object, bool> _wanted;
    private readonly Action<object, StringBuilder> _write;

    /// <param name="element">The parameter that the other terms are built on. Elements of other types are skipped.</param>
    /// <param name="wanted">Whether to read an element.</param>
    /// <param name="place">Its rectangle, in tiles.</param>
    /// <param name="columns">What to read, as a group.</param>
    public Rows(Term element, Term wanted, Term place, Term columns)
    {
        ParameterExpression boxed = Expression.Parameter(typeof(object)), text = Expression.Parameter(typeof(StringBuilder));
        ParameterExpression typed = (ParameterExpression)element.Body;
        Expression Bound(Expression body) =>
            Expression.Block(new[] { typed }, Expression.Assign(typed, Expression.Convert(boxed, typed.Type)), body);
        Func<object, T> Compile<T>(Expression body) => Expression.Lambda<Func<object, T>>(body, boxed).Compile();

        IsKind = Compile<bool>(Expression.TypeIs(boxed, typed.Type));
        Place = Compile<Rectangle>(Bound(place.Body));
        _wanted = Compile<bool>(Bound(wanted.Body));
        _write = Expression.Lambda<Action<object, StringBuilder>>(Bound(Json.Writing(columns.Body, text)), boxed, text).Compile();
    }

    /// <summary>Copy out a collection, so that the elements that touch an area can be read over several ticks.</summary>
    public Scan Begin(object elements, int left, int top, int width, int height) =>
        new(this, (IEnumerable)elements, new Rectangle(left, top, width, height));

    /// <summary>A whole list at once, with <c>null</c> in the place of each element that is not wanted.</summary>
    public string ReadAll(object elements)
    {
        StringBuilder text = Json.Empty();
        foreach (object? each in (IEnumerable)elements)
        {
            if (each is not null && IsKind(each) && IsWanted(each))
                Write(each, text);
            else
                text.Append("null\n");
        }
        return text.ToString();
    }

    public string ReadOne(object element) => ReadAll(new[] { element });

    internal bool IsWanted(object element)
    {
        try { return _wanted(element); }
        catch (Exception) { return true; } // Reading it will report it.
    }

    internal void Write(object element, StringBuilder text)
    {
        int start = text.Length;
        try
        {
            _write(element, text);
        }
        catch (Exception)
        {
            Rectangle place = Place(element);
            text.Length = start;
            text.Append(FormattableString.Invariant($"{{\"x\":{place.X},\"y\":{place.Y}}}"));
        }
        text.Append('\n');
    }
}

/// <summary>A read in progress. Each call looks at a bounded number of elements.</summary>
public sealed class Scan
{
    // Also keeps the copy out of the large object heap, where it would bring on full collections.
    private const int ElementsPerCall = 1024;

    private readonly Rows _rows;
    private readonly Rectangle _area;
    private readonly Queue<Queue<object>> _batches = new();

    internal Scan(Rows rows, IEnumerable elements, Rectangle area)
    {
        (_rows, _area) = (rows, area);
        Queue<object>? batch = null;
        foreach (object? each in elements)
        {
            if (each is null || !rows.IsKind(each))
                continue;
            if (batch is null || batch.Count == ElementsPerCall)
                _batches.Enqueue(batch = new Queue<object>());
            batch.Enqueue(each);
        }
    }

    public bool IsDone => _batches.Count == 0;

    /// <summary>The next lines, perhaps none.</summary>
    public string Read(int most)
    {
        StringBuilder text = Json.Empty();
        for (int count = 0; count < most && Next(out object element, out _); count++)
            _rows.Write(element, text);
        return text.ToString();
    }

    /// <summary>Set to 1 the bytes that the next elements cover, in a buffer the size of the area.</summary>
    public void Stamp(long address)
    {
        while (Next(out _, out Rectangle place))
        {
            for (int y = Math.Max(place.Top, 0); y < Math.Min(place.Bottom, _area.Height); y++)
            {
                for (int x = Math.Max(place.Left, 0); x < Math.Min(place.Right, _area.Width); x++)
                    Marshal.WriteByte((IntPtr)address, y * _area.Width + x, 1);
            }
        }
    }

    private bool Next(out object element, out Rectangle place)
    {
        while (_batches.Peek().TryDequeue(out element!))
        {
            if (_rows.IsWanted(element) && _area.Intersects(place = _rows.Place(element)))
                return true;
        }
        _batches.Dequeue();
        place = default;
        return false;
    }
}

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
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
            Expression.Block(new[] { typed }, Expression.Assign(typed, Expression.Convert(boxed, typed.Type)), Term.Close(body));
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
    public string ReadAll(object elements) => WriteAll((IEnumerable)elements, Json.Empty()).ToString();

    /// <summary>The lines of the few elements that touch a tile, at once.</summary>
    public string ReadAt(object elements, int x, int y)
    {
        StringBuilder text = Json.Empty();
        foreach (object? each in (IEnumerable)elements)
        {
            if (Takes(each) && Place(each).Contains(x, y))
                Write(each, text);
        }
        return text.ToString();
    }

    public string ReadOne(object element) => ReadAll(new[] { element });

    internal StringBuilder WriteAll(IEnumerable elements, StringBuilder text)
    {
        foreach (object? each in elements)
        {
            if (Takes(each))
                Write(each, text);
            else
                text.Append("null\n");
        }
        return text;
    }

    internal bool Takes([NotNullWhen(true)] object? element) => element is not null && IsKind(element) && IsWanted(element);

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

/// <summary>A read in progress. Each call takes about a fifth of a millisecond, however dear the elements are.</summary>
public sealed class Scan
{
    // One array for all would land in the large object heap, and bring on full collections.
    private const int BatchSize = 512;
    private static readonly long TimePerCall = Stopwatch.Frequency / 5000;

    private readonly Rows _rows;
    private readonly Rectangle _area;
    private readonly List<object[]> _batches = new();
    private readonly int _count;
    private int _next;

    internal Scan(Rows rows, IEnumerable elements, Rectangle area)
    {
        (_rows, _area) = (rows, area);
        object[] batch = null!;
        foreach (object? each in elements)
        {
            if (each is null || !rows.IsKind(each))
                continue;
            if (_count % BatchSize == 0)
                _batches.Add(batch = new object[BatchSize]);
            batch[_count++ % BatchSize] = each;
        }
    }

    public bool IsDone => _next == _count;

    /// <summary>The next lines, perhaps none.</summary>
    public string Read(int most)
    {
        long deadline = Stopwatch.GetTimestamp() + TimePerCall;
        StringBuilder text = Json.Empty();
        for (int count = 0; count < most && Next(deadline, out _) is { } element; count++)
            _rows.Write(element, text);
        return text.ToString();
    }

    /// <summary>The next elements as <see cref="Placements"/>, with at most so many different lines.</summary>
    public string ReadPlaced(int mostLines)
    {
        long deadline = Stopwatch.GetTimestamp() + TimePerCall;
        Placements.Begin();
        while (Placements.LineCount < mostLines && Next(deadline, out _) is { } element)
            Placements.Add(_rows, element);
        return Placements.End(Json.Empty()).ToString();
    }

    /// <summary>Set to 1 the bytes that the next elements cover, in a buffer the size of the area.</summary>
    public void Stamp(long address)
    {
        long deadline = Stopwatch.GetTimestamp() + TimePerCall;
        while (Next(deadline, out Rectangle place) is not null)
        {
            for (int y = Math.Max(place.Top, _area.Top); y < Math.Min(place.Bottom, _area.Bottom); y++)
            {
                for (int x = Math.Max(place.Left, _area.Left); x < Math.Min(place.Right, _area.Right); x++)
                    Marshal.WriteByte((IntPtr)address, (y - _area.Top) * _area.Width + x - _area.Left, 1);
            }
        }
    }

    private object? Next(long deadline, out Rectangle place)
    {
        place = default;
        while (!IsDone && (_next % 16 != 15 || Stopwatch.GetTimestamp() < deadline))
        {
            object element = _batches[_next / BatchSize][_next++ % BatchSize];
            if (_rows.IsWanted(element) && _area.Intersects(place = _rows.Place(element)))
                return element;
        }
        return null;
    }
}

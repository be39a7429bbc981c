using System;
using System.Collections;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Linq.Expressions;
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
    public Scan Begin(object elements, int left, int top, int width, int height)
    {
        Rectangle area = new(left, top, width, height);
        return new Scan(Scan.Copy((IEnumerable)elements).Select(each => Takes(each) && area.Intersects(Place(each)) ? new Match(0, this, each) : default), area);
    }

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

    private bool IsWanted(object element)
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

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Text;
using Microsoft.Xna.Framework;
using StardewValley;

namespace WheatStook.Bridge;

/// <summary>Several reads of one location in one call. A form feed ends each one's lines.</summary>
public sealed class Batch
{
    private readonly Rows[] _rows;
    private readonly Func<GameLocation, int, int, object?[]> _sources;

    /// <param name="parameters">The location, x and y.</param>
    /// <param name="rows">What to read from each source.</param>
    /// <param name="sources">A group, in which each gives a collection, one element or null.</param>
    public Batch(Term[] parameters, Rows[] rows, Term sources)
    {
        _rows = rows;
        _sources = Expression.Lambda<Func<GameLocation, int, int, object?[]>>(
            Term.Close(sources.Body), parameters.Select(each => (ParameterExpression)each.Body)).Compile();
    }

    /// <summary>Each source as <see cref="Rows.ReadAll"/> gives it.</summary>
    public string Read(GameLocation location)
    {
        StringBuilder text = Json.Empty();
        object?[] sources = _sources(location, 0, 0);
        for (int index = 0; index < _rows.Length; index++)
            _rows[index].WriteAll(ElementsOf(sources[index], _rows[index]), text).Append('\f');
        return text.ToString();
    }

    /// <summary>As <see cref="Placements"/>: each single element, and those of each collection that touch the tile.</summary>
    public string ReadAt(GameLocation location, int x, int y)
    {
        StringBuilder text = Json.Empty();
        object?[] sources = _sources(location, x, y);
        for (int index = 0; index < _rows.Length; index++)
        {
            Rows rows = _rows[index];
            Placements.Begin();
            foreach (object? each in ElementsOf(sources[index], rows))
            {
                if (rows.Takes(each) && (each == sources[index] || rows.Place(each).Contains(x, y)))
                    Placements.Add(rows, each);
            }
            Placements.End(text).Append('\f');
        }
        return text.ToString();
    }

    private static IEnumerable ElementsOf(object? source, Rows rows) =>
        source is IEnumerable elements && !rows.IsKind(source) ? elements : new[] { source };
}

/// <summary>
/// Lines for elements that mostly differ in their place alone, as a field's crops do. Each different line comes once.
/// A last line lists, for each element, the index of its own, its x and its y. For the game thread only.
/// </summary>
internal static class Placements
{
    private static readonly StringBuilder Line = new(), Places = new();
    private static readonly List<string> Lines = new();

    public static int LineCount => Lines.Count;

    public static void Begin()
    {
        Lines.Clear();
        Places.Clear();
    }

    public static void Add(Rows rows, object element)
    {
        rows.Write(element, Line.Clear());
        int index = Lines.Count - 1;
        while (index >= 0 && !Line.Equals(Lines[index].AsSpan()))
            index--;
        if (index < 0)
        {
            index = Lines.Count;
            Lines.Add(Line.ToString());
        }
        Rectangle place = rows.Place(element);
        Places.Append(Places.Length == 0 ? '[' : ',').Append(index).Append(',');
        Json.Write(Json.Write(Places, place.X).Append(','), place.Y);
    }

    public static StringBuilder End(StringBuilder text)
    {
        foreach (string line in Lines)
            text.Append(line);
        return Lines.Count == 0 ? text : text.Append(Places).Append("]\n");
    }
}

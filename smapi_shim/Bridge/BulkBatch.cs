using System;
using System.Collections;
using System.Text;
using StardewValley;

namespace WheatStook.Bridge;

/// <summary>Several reads of one location in one call.</summary>
public sealed class Batch
{
    private readonly Rows[] _rows;
    private readonly Func<GameLocation, object?[]> _sources;

    /// <param name="location">The parameter that the sources are built on.</param>
    /// <param name="rows">What to read from each source.</param>
    /// <param name="sources">A group, in which each gives a collection, one element or null.</param>
    public Batch(Term location, Rows[] rows, Term sources) =>
        (_rows, _sources) = (rows, sources.Compile<Func<GameLocation, object?[]>>(location));

    /// <summary>Each source as <see cref="Rows.ReadAll"/> gives it, and a form feed after each.</summary>
    public string Read(GameLocation location)
    {
        StringBuilder text = Json.Empty();
        object?[] sources = _sources(location);
        for (int index = 0; index < _rows.Length; index++)
        {
            object? source = sources[index];
            _rows[index].WriteAll(source is IEnumerable elements && !_rows[index].IsKind(source) ? elements : new[] { source }, text).Append('\f');
        }
        return text.ToString();
    }
}

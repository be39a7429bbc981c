using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Xna.Framework;

namespace WheatStook.Bridge;

/// <summary>An element to read, with its part of a <see cref="Sweep"/>. Without an element, a chance to look at the time.</summary>
internal readonly record struct Match(int Part, Rows Rows, object? Element);

/// <summary>A read in progress. Each call takes about a fifth of a millisecond, however dear the elements are.</summary>
public sealed class Scan
{
    // One array for all would land in the large object heap, and bring on full collections.
    private const int BatchSize = 512;
    private static readonly long TimePerCall = Stopwatch.Frequency / 5000;
    private static readonly StringBuilder Line = new(), Places = new();

    private readonly IEnumerator<Match> _matches;
    private readonly Rectangle _area;
    private int _steps;

    internal Scan(IEnumerable<Match> matches, Rectangle area) => (_matches, _area) = (matches.GetEnumerator(), area);

    public bool IsDone { get; private set; }

    /// <summary>The next lines, perhaps none.</summary>
    public string Read(int most)
    {
        long deadline = Stopwatch.GetTimestamp() + TimePerCall;
        StringBuilder text = Json.Empty();
        for (int count = 0; count < most && Next(deadline) is { Element: { } element } match; count++)
            match.Rows.Write(element, text);
        return text.ToString();
    }

    /// <summary>
    /// For elements that mostly differ in their place alone, as a field's crops do. Each different line comes once, after
    /// its part and a space. A last line lists, for each element, the index of its own line, its x and its y.
    /// </summary>
    public string ReadPlaced(int mostLines)
    {
        long deadline = Stopwatch.GetTimestamp() + TimePerCall;
        List<string> lines = new();
        Places.Clear();
        while (lines.Count < mostLines && Next(deadline) is { Element: { } element } match)
        {
            match.Rows.Write(element, Line.Clear().Append(match.Part).Append(' '));
            int index = lines.Count - 1;
            while (index >= 0 && !Line.Equals(lines[index].AsSpan()))
                index--;
            if (index < 0)
            {
                index = lines.Count;
                lines.Add(Line.ToString());
            }
            Rectangle place = match.Rows.Place(element);
            Places.Append(Places.Length == 0 ? '[' : ',').Append(index).Append(',');
            Json.Write(Json.Write(Places, place.X).Append(','), place.Y);
        }
        return lines.Count == 0 ? "" : Json.Empty().AppendJoin("", lines).Append(Places).Append("]\n").ToString();
    }

    /// <summary>Set to 1 the bytes that the next elements cover, in a buffer the size of the area.</summary>
    public void Stamp(long address)
    {
        long deadline = Stopwatch.GetTimestamp() + TimePerCall;
        while (Next(deadline) is { Element: { } element } match)
        {
            Rectangle place = match.Rows.Place(element);
            for (int y = Math.Max(place.Top, _area.Top); y < Math.Min(place.Bottom, _area.Bottom); y++)
            {
                for (int x = Math.Max(place.Left, _area.Left); x < Math.Min(place.Right, _area.Right); x++)
                    Marshal.WriteByte((IntPtr)address, (y - _area.Top) * _area.Width + x - _area.Left, 1);
            }
        }
    }

    /// <summary>The game goes on changing a collection between two calls.</summary>
    internal static IEnumerable<object?> Copy(IEnumerable elements)
    {
        List<List<object?>> batches = new() { new() };
        foreach (object? each in elements)
        {
            if (batches[^1].Count == BatchSize)
                batches.Add(new(BatchSize));
            batches[^1].Add(each);
        }
        return batches.SelectMany(batch => batch);
    }

    private Match Next(long deadline)
    {
        while (!IsDone && (++_steps % 16 != 0 || Stopwatch.GetTimestamp() < deadline))
        {
            if (!_matches.MoveNext())
                IsDone = true;
            else if (_matches.Current.Element is not null)
                return _matches.Current;
        }
        return default;
    }
}

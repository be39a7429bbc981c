using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Microsoft.Xna.Framework;
using StardewValley;

namespace WheatStook.Bridge;

/// <summary>One of a location's collections. If it is kept by tile, a small area costs the same however much it holds.</summary>
public sealed class Source
{
    // About how many cost as much as going through one element of the whole collection.
    private const int LookupsPerElement = 2;

    private readonly Func<GameLocation, object> _all;
    private readonly Func<GameLocation, int>? _count;
    private readonly Func<GameLocation, int, int, object?>? _onTile;
    private readonly int _reach;

    public Source(Term location, Term all) => _all = all.Compile<Func<GameLocation, object>>(location);

    /// <param name="parameters">The location, x and y.</param>
    /// <param name="all">The whole collection.</param>
    /// <param name="count">Its size.</param>
    /// <param name="onTile">What is kept under one tile, or null.</param>
    /// <param name="reach">How far east of that tile an element may reach.</param>
    public Source(Term[] parameters, Term all, Term count, Term onTile, int reach) : this(parameters[0], all)
    {
        _count = count.Compile<Func<GameLocation, int>>(parameters[0]);
        _onTile = onTile.Compile<Func<GameLocation, int, int, object?>>(parameters);
        _reach = reach;
    }

    /// <summary>At least the elements in an area, among nulls, and whether each is known to be kept inside it.</summary>
    internal IEnumerable<(object? Element, bool IsInside)> Near(GameLocation location, Rectangle area)
    {
        if (_onTile is null || (long)area.Width * area.Height > Math.Max(1, _count!(location) * LookupsPerElement))
        {
            foreach (object? element in Scan.Copy((IEnumerable)_all(location)))
                yield return (element, false);
            yield break;
        }
        for (int y = area.Top; y < area.Bottom; y++)
        {
            for (int x = area.Left - _reach; x < area.Right; x++)
                yield return (_onTile(location, x, y), x >= area.Left);
        }
    }
}

/// <summary>Reads an area from several of a location's collections, going through each only once.</summary>
public sealed class Sweep
{
    private readonly Rows[] _rows;
    private readonly (Source Source, int[] Parts)[] _sources;

    /// <summary>Each part is the rows at an index, read from the source at that index.</summary>
    public Sweep(Source[] sources, Rows[] rows)
    {
        _rows = rows;
        _sources = Enumerable.Range(0, rows.Length).GroupBy(part => sources[part]).Select(parts => (parts.Key, parts.ToArray())).ToArray();
    }

    /// <summary>Of the parts whose bits are set in <paramref name="parts"/>.</summary>
    public Scan Begin(GameLocation location, int parts, int left, int top, int width, int height)
    {
        Rectangle area = new(left, top, width, height);
        return new Scan(Matches(location, parts, area), area);
    }

    private IEnumerable<Match> Matches(GameLocation location, int parts, Rectangle area)
    {
        foreach ((Source source, int[] own) in _sources)
        {
            int[] wanted = Array.FindAll(own, part => (parts >> part & 1) == 1);
            if (wanted.Length == 0)
                continue;
            foreach ((object? element, bool isInside) in source.Near(location, area))
            {
                int part = -1;
                for (int index = 0; element is not null && part < 0 && index < wanted.Length; index++)
                    part = _rows[wanted[index]].Takes(element) ? wanted[index] : -1;
                yield return part >= 0 && (isInside || area.Intersects(_rows[part].Place(element!))) ? new Match(part, _rows[part], element) : default;
            }
        }
    }
}

using System;
using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json;
using Microsoft.Xna.Framework;

namespace WheatStook.Bridge;

/// <summary>Reads the same members from many elements in one call.</summary>
public sealed class Rows
{
    private readonly Func<object, bool> _wanted;
    private readonly Func<object, Rectangle> _place;
    private readonly Func<object, object?[]> _read;
    private readonly ArrayBufferWriter<byte> _buffer = new();

    /// <param name="element">The parameter that the other terms are built on. Elements of other types are skipped.</param>
    /// <param name="wanted">Whether to read an element.</param>
    /// <param name="place">Its rectangle, in tiles.</param>
    /// <param name="columns">What to read, as a group.</param>
    public Rows(Term element, Term wanted, Term place, Term columns)
    {
        ParameterExpression boxed = Expression.Parameter(typeof(object));
        ParameterExpression typed = (ParameterExpression)element.Body;
        Expression Bound(Expression body) =>
            Expression.Block(new[] { typed }, Expression.Assign(typed, Expression.Convert(boxed, typed.Type)), body);
        Func<object, T> Compile<T>(Expression body) => Expression.Lambda<Func<object, T>>(body, boxed).Compile();

        _wanted = Compile<bool>(Expression.AndAlso(Expression.TypeIs(boxed, typed.Type), Bound(wanted.Body)));
        _place = Compile<Rectangle>(Bound(place.Body));
        _read = Compile<object?[]>(Bound(columns.Body));
    }

    /// <summary>Copy out the wanted elements that touch an area, so that they can be read over several ticks.</summary>
    public List<object> Select(object elements, int left, int top, int width, int height)
    {
        Rectangle area = new(left, top, width, height);
        return Wanted(elements).Where(each => area.Intersects(_place(each))).ToList();
    }

    /// <summary>A JSON array with each element's columns. One that throws gives <c>{"x", "y"}</c> instead.</summary>
    public string Read(List<object> elements, int start, int count) => Encode(elements.Skip(start).Take(count).Select(Row));

    /// <summary>As <see cref="Read"/> for a whole list, with null in the place of each element that is not wanted.</summary>
    public string ReadAll(object elements) =>
        Encode(((IEnumerable)elements).Cast<object?>().Select(each => each is not null && IsWanted(each) ? Row(each) : null));

    public string ReadOne(object element) => ReadAll(new[] { element });

    /// <summary>Set to 1 the bytes of a width × height buffer that wanted elements cover.</summary>
    public void Stamp(object elements, long address, int width, int height)
    {
        foreach (Rectangle place in Wanted(elements).Select(_place))
        {
            for (int y = Math.Max(place.Top, 0); y < Math.Min(place.Bottom, height); y++)
            {
                for (int x = Math.Max(place.Left, 0); x < Math.Min(place.Right, width); x++)
                    Marshal.WriteByte((IntPtr)address, y * width + x, 1);
            }
        }
    }

    private string Encode(IEnumerable rows)
    {
        _buffer.Clear();
        using (Utf8JsonWriter writer = new(_buffer, new JsonWriterOptions { SkipValidation = true }))
            Write(writer, rows);
        return Encoding.UTF8.GetString(_buffer.WrittenSpan);
    }

    private IEnumerable<object> Wanted(object elements) => ((IEnumerable)elements).OfType<object>().Where(IsWanted);

    private bool IsWanted(object element)
    {
        try { return _wanted(element); }
        catch (Exception) { return true; } // Reading it will report it.
    }

    private object Row(object element)
    {
        try { return _read(element); }
        catch (Exception) { return _place(element); }
    }

    private static void Write(Utf8JsonWriter writer, object? value)
    {
        switch (value)
        {
            case null: writer.WriteNullValue(); break;
            case bool flag: writer.WriteBooleanValue(flag); break;
            case int number: writer.WriteNumberValue(number); break;
            case string text: writer.WriteStringValue(text); break;
            case float number: writer.WriteNumberValue(float.IsFinite(number) ? number : 0); break;
            case double number: writer.WriteNumberValue(double.IsFinite(number) ? number : 0); break;
            case long or byte or short or uint: writer.WriteNumberValue(Convert.ToInt64(value)); break;
            case Rectangle place:
                writer.WriteStartObject();
                writer.WriteNumber("x", place.X);
                writer.WriteNumber("y", place.Y);
                writer.WriteEndObject();
                break;
            case IEnumerable values:
                writer.WriteStartArray();
                foreach (object? each in values)
                    Write(writer, each);
                writer.WriteEndArray();
                break;
            default: writer.WriteStringValue(value.ToString()); break;
        }
    }
}

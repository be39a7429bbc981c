using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Text;
using System.Text.Json;
using Microsoft.Xna.Framework;

namespace WheatStook.Bridge;

/// <summary>Writes columns as JSON, straight from their own types: boxing them cost more than reading them.</summary>
internal static class Json
{
    private static readonly StringBuilder Buffer = new();

    /// <summary>The game thread's one buffer, emptied.</summary>
    public static StringBuilder Empty() => Buffer.Clear();

    /// <summary>Code that appends a term's value, or a group's, to <paramref name="text"/>.</summary>
    public static Expression Writing(Expression value, Expression text)
    {
        Expression Mark(char mark) => Expression.Call(text, typeof(StringBuilder).GetMethod("Append", new[] { typeof(char) })!, Expression.Constant(mark));
        if (value is NewArrayExpression group)
        {
            IEnumerable<Expression> columns = group.Expressions.SelectMany(each => new[] { Mark(','), Writing(((UnaryExpression)each).Operand, text) });
            return Expression.Block(columns.Skip(1).Prepend(Mark('[')).Append(Mark(']')));
        }
        Type type = value.Type == typeof(bool) || value.Type == typeof(int) || value.Type == typeof(float) || value.Type == typeof(string) ? value.Type : typeof(object);
        MethodInfo write = typeof(Json).GetMethod(nameof(Write), BindingFlags.NonPublic | BindingFlags.Static, new[] { typeof(StringBuilder), type })!;
        return Expression.Call(write, text, Expression.Convert(value, type));
    }

    private static StringBuilder Write(StringBuilder text, bool flag) => text.Append(flag ? "true" : "false");

    // Some cultures have a minus sign of their own.
    internal static StringBuilder Write(StringBuilder text, int number) =>
        number >= 0 ? text.Append(number) : text.Append(number.ToString(CultureInfo.InvariantCulture));

    private static StringBuilder Write(StringBuilder text, float number) => number == (int)number
        ? Write(text, (int)number)
        : text.Append((float.IsFinite(number) ? number : 0).ToString(CultureInfo.InvariantCulture));

    private static StringBuilder Write(StringBuilder text, string? value)
    {
        if (value is null)
            return text.Append("null");
        foreach (char each in value)
        {
            if (each is < ' ' or '"' or '\\' or >= '\ud800')
                return text.Append(JsonSerializer.Serialize(value));
        }
        return text.Append('"').Append(value).Append('"');
    }

    private static StringBuilder Write(StringBuilder text, object? value) => value switch
    {
        null or string => Write(text, (string?)value),
        bool flag => Write(text, flag),
        int number => Write(text, number),
        float number => Write(text, number),
        double number => text.Append((double.IsFinite(number) ? number : 0).ToString(CultureInfo.InvariantCulture)),
        long or byte or short or uint => text.Append(Convert.ToString(value, CultureInfo.InvariantCulture)),
        Vector2 point => Write(Write(text.Append('['), point.X).Append(','), point.Y).Append(']'),
        IEnumerable values => WriteAll(text, values),
        _ => Write(text, value.ToString()),
    };

    private static StringBuilder WriteAll(StringBuilder text, IEnumerable values)
    {
        int start = text.Append('[').Length;
        foreach (object? each in values)
            Write(text.Length > start ? text.Append(',') : text, each);
        return text.Append(']');
    }
}

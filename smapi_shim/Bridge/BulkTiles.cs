using System;
using System.Diagnostics;
using System.Linq;
using System.Linq.Expressions;
using System.Runtime.InteropServices;
using StardewValley;

namespace WheatStook.Bridge;

/// <summary>Asks the same questions of many tiles in one call.</summary>
public sealed class Tiles
{
    public const byte Unknown = 255;

    private readonly Func<GameLocation, Farmer, int, int, int> _ask;

    /// <param name="parameters">The location, the farmer, x and y.</param>
    /// <param name="questions">At most seven. Each sets its bit when it gives true, or any object.</param>
    public Tiles(Term[] parameters, Term[] questions)
    {
        Expression bits = questions.Select((question, bit) => (Expression)Expression.Condition(
            question.Body.Type == typeof(bool) ? question.Body : Expression.ReferenceNotEqual(question.Body, Expression.Constant(null)),
            Expression.Constant(1 << bit), Expression.Constant(0))).Aggregate(Expression.Or);
        _ask = Expression.Lambda<Func<GameLocation, Farmer, int, int, int>>(Term.Close(bits), parameters.Select(each => (ParameterExpression)each.Body)).Compile();
    }

    /// <summary>Answer for an area's <see cref="Unknown"/> bytes, in a buffer of <paramref name="stride"/> bytes a row.</summary>
    /// <returns>False if the time ran out first. A tile that throws gets the first bit alone.</returns>
    public bool Fill(GameLocation location, long address, int stride, int left, int top, int right, int bottom, double seconds)
    {
        long deadline = Stopwatch.GetTimestamp() + (long)(seconds * Stopwatch.Frequency);
        int asked = 0;
        for (int y = top; y <= bottom; y++)
        {
            for (int x = left; x <= right; x++)
            {
                if (Marshal.ReadByte((IntPtr)address, y * stride + x) != Unknown)
                    continue;
                if (++asked % 8 == 0 && Stopwatch.GetTimestamp() > deadline)
                    return false;
                Answer(location, address, stride, x, y);
            }
        }
        return true;
    }

    /// <summary>Answer afresh for the bytes whose offsets are the <paramref name="count"/> ints at <paramref name="offsets"/>.</summary>
    /// <returns>How many were answered before the time ran out.</returns>
    public int Refresh(GameLocation location, long address, int stride, long offsets, int count, double seconds)
    {
        long deadline = Stopwatch.GetTimestamp() + (long)(seconds * Stopwatch.Frequency);
        int done = 0;
        while (done < count && (done % 8 != 7 || Stopwatch.GetTimestamp() < deadline))
        {
            int offset = Marshal.ReadInt32((IntPtr)offsets, sizeof(int) * done++);
            Answer(location, address, stride, offset % stride, offset / stride);
        }
        return done;
    }

    private void Answer(GameLocation location, long address, int stride, int x, int y)
    {
        int answer;
        try { answer = _ask(location, Game1.player, x, y); }
        catch (Exception) { answer = 1; }
        Marshal.WriteByte((IntPtr)address, y * stride + x, (byte)answer);
    }
}

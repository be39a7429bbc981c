using System.Diagnostics;
using StardewModdingAPI;

namespace Sandbox;

/// <summary>Every call into a mod passes here, so that its failures are logged and its time is measured from outside.</summary>
internal static class ModCalls
{
    private static long spent;

    public static void Run<TArguments>(string label, EventHandler<TArguments> handler, TArguments arguments)
    {
        long started = Stopwatch.GetTimestamp();
        try
        {
            handler(null, arguments);
        }
        catch (Exception error)
        {
            LogMonitor.Smapi.LogOnce($"A mod failed in {label}. Technical details:\n{error}", LogLevel.Error);
        }
        spent += Stopwatch.GetTimestamp() - started;
    }

    /// <summary>The time spent in mods since the last call.</summary>
    public static double TakeMilliseconds()
    {
        double milliseconds = spent * 1000.0 / Stopwatch.Frequency;
        spent = 0;
        return milliseconds;
    }
}

using System.Diagnostics;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;
using StardewModdingAPI;
using StardewValley;

namespace Sandbox;

/// <summary>Decides when the next tick runs. What happens in a tick never depends on it.</summary>
internal static class Pace
{
    private const double TicksPerSecond = 60;
    private const double LongestCatchUpSeconds = 0.5;
    private static readonly Stopwatch Clock = Stopwatch.StartNew();
    private static volatile bool quitting;
    private static IntPtr wakeFlag;

    /// <summary>A multiple of 60 ticks a second, or 0 for flat out.</summary>
    public static double Speed { get; set; }

    /// <summary>Whether to drop to real time while neither the mod nor the game is in the middle of anything.</summary>
    public static bool Idle { get; set; }

    public static bool Paused { get; set; }

    /// <summary>When not null, receives the milliseconds spent in the mod during each tick.</summary>
    public static List<double>? Timings { get; set; }

    /// <summary>The most that the mod has spent in one tick.</summary>
    public static double WorstMilliseconds { get; private set; }

    /// <summary>All that it has spent in ticks, and the part of that before any save was loaded.</summary>
    public static double TotalMilliseconds { get; private set; }
    public static double? LaunchMilliseconds { get; private set; }

    public static Action? AfterTick { get; set; }

    private static bool IsModWorking => wakeFlag != IntPtr.Zero && Marshal.ReadInt32(wakeFlag) != 0;
    private static bool IsGameWorking => Simulation.IsLoaded && (Game1.fadeToBlack || Game1.activeClickableMenu is StardewValley.Menus.SaveGameMenu)
        && (Simulation.Focused || !Game1.options.pauseWhenOutOfFocus);

    public static void Quit() => quitting = true;

    public static void Run()
    {
        wakeFlag = FindWakeFlag();
        double last = 0;
        while (!quitting)
        {
            double speed = Idle && !(Context.IsWorldReady && (IsModWorking || IsGameWorking)) ? 1 : Speed;
            double now = Clock.Elapsed.TotalSeconds;
            double due = speed == 0 ? now : last + 1 / (TicksPerSecond * speed);
            bool waiting = Paused || due > now;
            // An idle wait is cut short often, to notice the mod waking.
            Control.RunNext(waitMilliseconds: !waiting ? 0 : Paused ? 20 : Math.Clamp((int)((due - now) * 1000), 1, Idle ? 2 : 20));
            if (waiting || Paused)
                continue;
            // Like MonoGame's fixed step, this catches up after a slow frame, but not after a long stall.
            last = Idle || now - due > LongestCatchUpSeconds ? now : due;
            Tick();
        }
    }

    public static void Tick()
    {
        GameLoop.Tick();
        double spent = ModCalls.TakeMilliseconds();
        WorstMilliseconds = Math.Max(WorstMilliseconds, spent);
        LaunchMilliseconds ??= Simulation.IsLoaded ? TotalMilliseconds : null;
        TotalMilliseconds += spent;
        Timings?.Add(spent);
        AfterTick?.Invoke();
    }

    public static void Step(int ticks)
    {
        for (int count = 0; count < ticks && !quitting; count++)
            Tick();
    }

    // The mod knows nothing of the sandbox, so this peeks at the flag with which it asks its own loader for a tick.
    private static IntPtr FindWakeFlag()
    {
        static object? Field(object? owner, string name) => owner?.GetType().GetField(name, BindingFlags.Instance | BindingFlags.NonPublic)?.GetValue(owner);
        object? host = Field(Field(ModLoader.Mods.FirstOrDefault(), "bridge"), "host");
        return new IntPtr((long?)host?.GetType().GetProperty("WakeAddress")?.GetValue(host) ?? 0);
    }
}

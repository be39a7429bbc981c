using System;
using System.Runtime.InteropServices;
using StardewModdingAPI;

namespace WheatStook.Bridge;

/// <summary>What the loader hands to <c>wheatstook.mod.start</c>.</summary>
public sealed class Host
{
    private const int MeasuredTicks = 3600;

    // Never freed: the network thread may write to it until the process ends.
    private readonly IntPtr wake = Marshal.AllocHGlobal(sizeof(int));
    private readonly double[] durations = new double[MeasuredTicks];
    private long ticks;

    internal Host(IModHelper helper, IMonitor monitor, IManifest manifest)
    {
        this.Helper = helper;
        this.Monitor = monitor;
        this.Manifest = manifest;
        Marshal.WriteInt32(this.wake, 0);
    }

    public IModHelper Helper { get; }

    public IMonitor Monitor { get; }

    public IManifest Manifest { get; }

    /// <summary>The address of a native int that Python sets to be entered on every tick, and clears to idle.</summary>
    public long WakeAddress => this.wake.ToInt64();

    internal bool IsAwake => Marshal.ReadInt32(this.wake) != 0;

    /// <summary>The mod's time per tick over the last minute, in milliseconds: median, 99th percentile and worst.</summary>
    public double[] TickPercentiles()
    {
        double[] sorted = this.durations[..(int)Math.Clamp(this.ticks, 1, MeasuredTicks)];
        Array.Sort(sorted);
        return new[] { sorted[sorted.Length / 2], sorted[sorted.Length * 99 / 100], sorted[^1] };
    }

    internal void RecordTick(double milliseconds) => this.durations[this.ticks++ % MeasuredTicks] = milliseconds;
}

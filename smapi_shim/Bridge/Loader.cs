using System;
using System.Diagnostics;
using System.IO;
using System.Threading;
using Python.Runtime;
using StardewModdingAPI;
using StardewModdingAPI.Events;

namespace WheatStook.Bridge;

/// <summary>Runs the Python mod: starts it, ticks it and stops it. ModEntry creates this by name.</summary>
internal sealed class Loader : IDisposable
{
    private const int IdleInterval = 20;
    private const int QuitDeadlineMilliseconds = 1700;
    private const int MostUncollectedBytes = 4_000_000;

    // Kept so that it is never finalised.
    private static Py.GILState? heldUntilExit;

    private readonly Host host;
    private readonly PyObject tick;
    private readonly PyObject shutdown;
    private int idleTicks;
    private int collections;
    private long uncollectedBytes;

    public Loader(IModHelper helper, IMonitor monitor, IManifest manifest)
    {
        this.host = new Host(helper, monitor, manifest);
        Interpreter.Start(Bundle.Open(helper.DirectoryPath));
        using (Py.GIL())
        {
            try
            {
                string script = Path.Combine(helper.DirectoryPath, "launch.py");
                using PyObject launch = Py.Import("runpy").InvokeMethod("run_path", script.ToPython());
                using PyObject mod = launch["start"].Invoke(this.host.ToPython());
                this.tick = mod.GetAttr("tick");
                this.shutdown = mod.GetAttr("shutdown");
            }
            catch (PythonException error)
            {
                // Its text needs the GIL, which ModEntry does not have.
                monitor.Log(error.Format(), LogLevel.Trace);
                throw new InvalidOperationException($"Python raised {error.Type.Name}: {error.Message}");
            }
        }
        // Unlike UpdateTicked, this also fires while the night's menus are open.
        helper.Events.Specialized.UnvalidatedUpdateTicked += this.OnTicked;
    }

    public void Dispose()
    {
        this.host.Helper.Events.Specialized.UnvalidatedUpdateTicked -= this.OnTicked;
        // SMAPI disposes mods only on its way out, and waits for each without limit.
        using Timer deadline = new(_ => Environment.Exit(0), null, QuitDeadlineMilliseconds, Timeout.Infinite);
        // A Python thread that ran on while the process is torn down would crash it, so none gets the GIL again.
        heldUntilExit ??= Py.GIL();
        this.Call(this.shutdown);
    }

    private void OnTicked(object? sender, UnvalidatedUpdateTickedEventArgs arguments)
    {
        if (Context.ScreenId != 0)
            return;
        long started = Stopwatch.GetTimestamp();
        if (this.host.IsAwake || ++this.idleTicks >= IdleInterval)
        {
            this.idleTicks = 0;
            long before = GC.GetAllocatedBytesForCurrentThread();
            this.Call(this.tick);
            this.CollectIfDue(GC.GetAllocatedBytesForCurrentThread() - before);
        }
        this.host.RecordTick((Stopwatch.GetTimestamp() - started) * 1000.0 / Stopwatch.Frequency);
    }

    // pythonnet leaves finalizable objects after every call, and a collection's pause grows with their number.
    // On a processor with a large cache, .NET would let so many gather that collecting them drops two frames.
    private void CollectIfDue(long allocated)
    {
        if (GC.CollectionCount(0) != this.collections)
            (this.collections, this.uncollectedBytes) = (GC.CollectionCount(0), 0);
        this.uncollectedBytes += allocated;
        if (this.uncollectedBytes > MostUncollectedBytes)
            GC.Collect(0, GCCollectionMode.Forced, blocking: false);
    }

    private void Call(PyObject function)
    {
        using (Py.GIL())
        {
            try
            {
                function.Invoke().Dispose();
            }
            catch (Exception error)
            {
                // A .NET exception that passes through Python arrives as itself.
                string details = error is PythonException python ? python.Format() : error.ToString();
                this.host.Monitor.LogOnce($"WheatStook hit an error; please report it with this log.\n{details}", LogLevel.Error);
            }
        }
    }
}

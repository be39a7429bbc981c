using System.IO;
using System.Runtime.InteropServices;
using System.Threading;
using StardewModdingAPI;

namespace Sandbox;

/// <summary>What the Python side passes as JSON, in the program's only argument.</summary>
internal sealed record Settings(string Home, string? Mods, int ControlPort, double Speed, bool Idle, bool Verbose);

/// <summary>Shows the title screen with the mod loaded. The rest happens through the control channel.</summary>
internal static class Program
{
    public static Settings Settings { get; private set; } = null!;
    public static double EntryMilliseconds { get; private set; }

    private static void Main(string[] arguments)
    {
        Settings = Values.Parse<Settings>(arguments[0]);
        (Pace.Speed, Pace.Idle) = (Settings.Speed, Settings.Idle);
        LogMonitor.Threshold = Settings.Verbose ? LogLevel.Trace : LogLevel.Debug;
        using var interrupt = PosixSignalRegistration.Create(PosixSignal.SIGINT, Quit);
        using var terminate = PosixSignalRegistration.Create(PosixSignal.SIGTERM, Quit);
        new Thread(ReadConsole) { IsBackground = true }.Start();
        Control.Connect(Settings.ControlPort);

        Warnings.Reported += message => LogMonitor.Smapi.LogOnce(message, LogLevel.Warn);
        GameLoop.Start();
        Control.RunSetups();
        ModLoader.Load(Settings.Home, Settings.Mods);
        EntryMilliseconds = ModCalls.TakeMilliseconds();
        Pace.Run();

        // As SCore.Dispose does.
        Coop.End();
        ModLoader.DisposeAll();
        Environment.Exit(0);
    }

    private static void Quit(PosixSignalContext signal)
    {
        signal.Cancel = true;
        Pace.Quit();
    }

    private static void ReadConsole()
    {
        using var input = new StreamReader(Console.OpenStandardInput());
        while (input.ReadLine() is string line)
            ModConsole.Pending.Enqueue(line);
    }
}

using System.IO;
using StardewModdingAPI;

namespace Sandbox;

/// <summary>Writes to standard output, in the form of SMAPI's log.</summary>
internal sealed class LogMonitor : IMonitor
{
    public static readonly LogMonitor Smapi = new("SMAPI");
    private static readonly StreamWriter Output = new(Console.OpenStandardOutput()) { AutoFlush = true };

    private readonly string source;
    private readonly HashSet<(string, LogLevel)> logged = new();

    public LogMonitor(string source) => this.source = source;

    public static LogLevel Threshold { get; set; } = LogLevel.Debug;

    public void Log(string message, LogLevel level = LogLevel.Trace)
    {
        if (level < Threshold)
            return;
        lock (Output)
            Output.Write($"[{DateTime.Now:HH:mm:ss} {level.ToString().ToUpperInvariant(),-5} {source}] {message}\n");
    }

    public void LogOnce(string message, LogLevel level = LogLevel.Trace)
    {
        lock (logged)
        {
            if (logged.Add((message, level)))
                Log(message, level);
        }
    }

    /// <summary>Lets each message be logged once more.</summary>
    public void Forget()
    {
        lock (logged)
            logged.Clear();
    }
}

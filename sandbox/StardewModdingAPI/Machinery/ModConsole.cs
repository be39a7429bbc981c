using System.Collections.Concurrent;
using System.Text;
using StardewModdingAPI;

namespace Sandbox;

/// <summary>SMAPI's console. Lines may be queued from any thread, and run at the start of the next tick.</summary>
internal sealed class ModConsole : ICommandHelper
{
    public static readonly ConcurrentQueue<string> Pending = new();
    private static readonly Dictionary<string, (string Documentation, Action<string, string[]> Callback)> Commands = new()
    {
        ["help"] = ("Lists the commands, or describes one.", (_, words) => Help(words)),
    };

    public ICommandHelper Add(string name, string documentation, Action<string, string[]> callback)
    {
        GameThread.Check("ConsoleCommands.Add");
        return Commands.TryAdd(name.Trim().ToLowerInvariant(), (documentation, callback))
            ? this
            : throw new ArgumentException($"There's already a command named '{name}'.");
    }

    public static void RunPending()
    {
        while (Pending.TryDequeue(out string? line))
        {
            string[] words = Split(line);
            if (words.Length == 0)
                continue;
            string name = words[0].ToLowerInvariant();
            if (Commands.TryGetValue(name, out var command))
                ModCalls.Run<string[]>($"the {name} command", (_, arguments) => command.Callback(name, arguments), words[1..]);
            else
                LogMonitor.Smapi.Log("Unknown command; type 'help' for a list of available commands.", LogLevel.Error);
        }
    }

    // As in CommandManager.ParseArgs, double quotes group words and are dropped.
    private static string[] Split(string line)
    {
        var words = new List<StringBuilder> { new() };
        bool quoted = false;
        foreach (char character in line)
        {
            if (character == '"')
                quoted = !quoted;
            else if (!quoted && char.IsWhiteSpace(character))
                words.Add(new StringBuilder());
            else
                words[^1].Append(character);
        }
        return words.Select(word => word.ToString()).Where(word => !string.IsNullOrWhiteSpace(word)).ToArray();
    }

    private static void Help(string[] words) => LogMonitor.Smapi.Log(
        string.Join("\n", Commands.Where(command => words.Length == 0 || words.Contains(command.Key))
            .Select(command => $"{command.Key}: {command.Value.Documentation}")),
        LogLevel.Info);
}

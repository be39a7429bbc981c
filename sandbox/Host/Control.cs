using System.Collections.Concurrent;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Reflection;
using System.Text.Json;
using System.Threading;

namespace Sandbox;

/// <summary>
/// Offers a static method on the control channel. It runs on the game thread, between ticks, and its parameters are
/// filled by name from JSON (snake_case matches camelCase).
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class CommandAttribute : Attribute
{
    public CommandAttribute(string name) => Name = name;

    public string Name { get; }
}

/// <summary>One connection to the Python process that started this one: a line of JSON each way for each command.</summary>
internal static class Control
{
    private static readonly BlockingCollection<string> Requests = new();
    private static readonly MethodInfo[] StaticMethods = typeof(Control).Assembly.GetTypes()
        .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic)).ToArray();
    private static readonly ILookup<string, MethodInfo> Commands = StaticMethods
        .Where(method => method.IsDefined(typeof(CommandAttribute)))
        .ToLookup(method => method.GetCustomAttribute<CommandAttribute>()!.Name);
    private static StreamWriter replies = null!;

    private sealed record Request(string Command, Dictionary<string, JsonElement> Arguments);

    public static void Connect(int port)
    {
        var client = new TcpClient { NoDelay = true };
        client.Connect(IPAddress.Loopback, port);
        replies = new StreamWriter(client.GetStream());
        new Thread(() => Listen(new StreamReader(client.GetStream()))) { IsBackground = true }.Start();
    }

    public static void RunSetups()
    {
        foreach (MethodInfo method in StaticMethods.Where(method => method.IsDefined(typeof(SetupAttribute))))
            method.Invoke(null, null);
    }

    public static void RunNext(int waitMilliseconds)
    {
        if (!Requests.TryTake(out string? line, waitMilliseconds))
            return;
        object reply;
        try
        {
            reply = new { result = Values.Export(Run(Values.Parse<Request>(line))) };
        }
        catch (Exception error)
        {
            reply = new { error = error is ArgumentException or InvalidDataException ? error.Message : error.ToString() };
        }
        try
        {
            replies.Write(JsonSerializer.Serialize(reply) + "\n");
            replies.Flush();
        }
        catch (IOException)
        {
            Pace.Quit();
        }
    }

    // The sandbox never outlives whoever started it.
    private static void Listen(StreamReader requests)
    {
        try
        {
            while (requests.ReadLine() is string line)
                Requests.Add(line);
        }
        catch (IOException)
        {
        }
        Pace.Quit();
    }

    private static object? Run(Request request)
    {
        MethodInfo[] found = Commands[request.Command].ToArray();
        if (found.Length != 1)
            throw new ArgumentException($"{found.Length} commands are named {request.Command}. There are: {string.Join(", ", Commands.Select(each => each.Key).OrderBy(name => name))}.");
        ParameterInfo[] parameters = found[0].GetParameters();
        var given = request.Arguments.ToDictionary(pair => pair.Key.Replace("_", ""), pair => pair.Value, StringComparer.OrdinalIgnoreCase);
        string usage = $"{request.Command} takes: {string.Join(", ", parameters.Select(parameter => parameter.Name))}.";
        object?[] arguments = parameters.Select(parameter => given.Remove(parameter.Name!, out JsonElement value)
            ? Values.Import(value, parameter.ParameterType)
            : parameter.IsOptional ? Type.Missing : throw new ArgumentException($"{parameter.Name} is missing. {usage}")).ToArray();
        return given.Count > 0
            ? throw new ArgumentException($"{given.Keys.First()} is unknown. {usage}")
            : found[0].Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null);
    }
}

namespace Sandbox;

/// <summary>Tells the host of data that the sandbox cannot follow. The host logs each message once a game.</summary>
internal static class Warnings
{
    public static event Action<string>? Reported;

    public static void Report(string message) => Reported?.Invoke(message);
}

namespace Sandbox;

/// <summary>The real game corrupts itself quietly when touched from another thread. This one throws.</summary>
internal static class GameThread
{
    private static int owner;

    public static void Claim() => owner = Environment.CurrentManagedThreadId;

    public static void Check()
    {
        if (owner != 0 && Environment.CurrentManagedThreadId != owner)
            throw new InvalidOperationException("The game was touched off the game thread.");
    }
}

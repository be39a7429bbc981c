using System.Runtime.CompilerServices;

namespace Sandbox;

/// <summary>The real game corrupts quietly when touched from another thread. The sandbox throws.</summary>
internal static class GameThread
{
    private static int owner;

    public static void Claim() => owner = Environment.CurrentManagedThreadId;

    public static void Check([CallerMemberName] string member = "")
    {
        if (owner != 0 && owner != Environment.CurrentManagedThreadId)
            throw new InvalidOperationException($"{member} was used off the game thread.");
    }
}

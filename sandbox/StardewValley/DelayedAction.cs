namespace StardewValley;

/// <summary>Something that happens after a delay, wherever the farmer is and whatever menu is open.</summary>
public partial class DelayedAction
{
    private static readonly List<DelayedAction> Waiting = new();

    private readonly Action effect;
    private int left;

    public DelayedAction(int delay, Action behavior) => (left, effect) = (delay, behavior);

    public static DelayedAction functionAfterDelay(Action func, int delay)
    {
        Waiting.Add(new DelayedAction(delay, func));
        return Waiting[^1];
    }

    [Setup]
    internal static void Register()
    {
        Hooks.NewGame += Waiting.Clear;
        Hooks.Tick += _ => RunDue();
    }

    private static void RunDue()
    {
        foreach (DelayedAction action in Waiting.ToArray())
            if ((action.left -= Game1.Elapsed) <= 0 && Waiting.Remove(action))
                action.effect();
    }
}

using StardewModdingAPI;

namespace WheatStook.Bridge;

public static class Buttons
{
    /// <summary>Suppress many buttons in one crossing from Python.</summary>
    public static void Suppress(IInputHelper input, SButton[] buttons)
    {
        foreach (SButton button in buttons)
            input.Suppress(button);
    }
}

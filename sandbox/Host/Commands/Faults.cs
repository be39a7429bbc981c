using StardewValley;

namespace Sandbox.Commands;

/// <summary>What interrupts the mod, and a look inside it.</summary>
internal static class Faults
{
    private static bool isCutsceneDue;

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += () => isCutsceneDue = false;
        Hooks.Entered += location =>
        {
            if (isCutsceneDue)
                StartCutscene(location);
        };
    }

    /// <summary>
    /// Starts a cutscene here and now, as other mods and co-op weddings do. During a warp it starts on arrival, behind the fade, as
    /// the game's do: one left behind in the old location would never end, and would stop the clock for good. A view of the farm from a
    /// shop counts as a warp, since the game always ends it with one.
    /// </summary>
    [Command("interrupt_with_cutscene")]
    public static void Cutscene()
    {
        if (Game1.isWarping || Game1.player.viewingLocation.Value is not null)
            isCutsceneDue = true;
        else
            StartCutscene(Game1.currentLocation);
    }

    private static void StartCutscene(GameLocation location)
    {
        isCutsceneDue = false;
        location.startEvent(new Event { id = "interruption", eventCommands = new[] { "skippable", "pause 2000" } });
    }

    /// <summary>Evaluates an expression in the mod's own interpreter.</summary>
    [Command("python")]
    public static string Python(string expression)
    {
        var runtime = AppDomain.CurrentDomain.GetAssemblies().First(assembly => assembly.GetName().Name == "Python.Runtime");
        using var held = (IDisposable)runtime.GetType("Python.Runtime.Py")!.GetMethod("GIL")!.Invoke(null, null)!;
        using var value = (IDisposable)runtime.GetType("Python.Runtime.PythonEngine")!.GetMethod("Eval")!.Invoke(null, new[] { expression, null, null })!;
        return value.ToString()!;
    }
}

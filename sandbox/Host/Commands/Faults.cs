using StardewValley;

namespace Sandbox.Commands;

/// <summary>What interrupts the mod, and a look inside it.</summary>
internal static class Faults
{
    /// <summary>Starts a cutscene here and now, as other mods and co-op weddings do.</summary>
    [Command("interrupt_with_cutscene")]
    public static void Cutscene() => Game1.currentLocation.startEvent(new Event { id = "interruption", eventCommands = new[] { "skippable", "pause 2000" } });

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

using System;
using System.IO;
using System.Reflection;
using StardewModdingAPI;

namespace WheatStook;

/// <summary>
/// The only assembly that SMAPI sees. SMAPI inspects and may rewrite whatever this one references,
/// so pythonnet and the bridge are loaded by path instead.
/// </summary>
public sealed class ModEntry : Mod
{
    private IDisposable? bridge;

    public override void Entry(IModHelper helper)
    {
        try
        {
            Assembly.LoadFrom(Path.Combine(helper.DirectoryPath, "Python.Runtime.dll"));
            Type type = Assembly.LoadFrom(Path.Combine(helper.DirectoryPath, "WheatStook.Bridge.dll"))
                .GetType("WheatStook.Bridge.Loader", throwOnError: true)!;
            this.bridge = (IDisposable?)Activator.CreateInstance(type, helper, this.Monitor, this.ModManifest);
        }
        catch (Exception thrown)
        {
            Exception error = thrown is TargetInvocationException { InnerException: { } inner } ? inner : thrown;
            // The bridge words its own refusals, each with its fix.
            string reason = error is NotSupportedException
                ? error.Message
                : $"{error.Message.ReplaceLineEndings(" ").Trim().TrimEnd('.')}. {Advice()}";
            this.Monitor.Log($"WheatStook could not start, and the game will run without it: {reason}", LogLevel.Error);
            this.Monitor.Log(error.ToString(), LogLevel.Trace);
        }
    }

    protected override void Dispose(bool disposing)
    {
        if (disposing)
            this.bridge?.Dispose();
        this.bridge = null;
    }

    /// <summary>Unzipping again does not help where the system blocks unsigned libraries.</summary>
    private static string Advice()
    {
        const string unzip = "Unzip the WheatStook release over this folder again (your settings are kept), "
            + "and check that no antivirus removed a file.";
        if (OperatingSystem.IsMacOS())
            return "macOS blocks downloaded libraries until you open install.command in the mod's folder.";
        return OperatingSystem.IsWindows()
            ? $"{unzip} Smart App Control, in Windows Security, also blocks the mod's unsigned libraries."
            : unzip;
    }
}

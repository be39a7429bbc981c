using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using Python.Runtime;

namespace WheatStook.Bridge;

/// <summary>Starts the bundled CPython, cut off from any Python that the player has.</summary>
internal static class Interpreter
{
    // Environment variables cannot do this: PYTHONUTF8 does not save a Chinese folder name under LC_ALL=C.
    private static readonly string[] Flags =
    {
        "Py_UTF8Mode", "Py_IsolatedFlag", "Py_IgnoreEnvironmentFlag", "Py_NoUserSiteDirectory", "Py_NoSiteFlag",
    };

    /// <summary>Returns with the GIL released.</summary>
    public static void Start(Bundle bundle)
    {
        if (PythonEngine.IsInitialized)
            throw new NotSupportedException("Python is already running in the game. Remove the other mod that embeds it.");

        IntPtr library = NativeLibrary.Load(bundle.Library);
        foreach (string flag in Flags)
            Marshal.WriteInt32(NativeLibrary.GetExport(library, flag), 1);

        // On Windows pythonnet loads through the ANSI API, which garbles most paths. A bare name finds the loaded copy.
        Runtime.PythonDLL = OperatingSystem.IsWindows() ? Path.GetFileName(bundle.Library) : bundle.Library;
        PythonEngine.ProgramName = bundle.Executable;
        PythonEngine.PythonHome = bundle.Home;
        PythonEngine.PythonPath = string.Join(Path.PathSeparator, bundle.Paths);
        PythonEngine.Initialize();
        PythonEngine.BeginAllowThreads();

        // pythonnet's own shutdown walks the whole heap, which takes half a minute in a modded game.
        MethodInfo handler = typeof(PythonEngine).GetMethod("OnProcessExit", BindingFlags.NonPublic | BindingFlags.Static)!;
        AppDomain.CurrentDomain.ProcessExit -= handler.CreateDelegate<EventHandler>();
    }
}

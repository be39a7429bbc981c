using System.IO;
using System.Runtime.Loader;

namespace Sandbox.Tools;

/// <summary>Usage: ROSLYN_FOLDER FRAMEWORK_FOLDER SYSTEM_TYPES ASSEMBLY...</summary>
internal static class Program
{
    private static void Main(string[] arguments)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            context.LoadFromAssemblyPath(Path.Combine(arguments[0], name.Name + ".dll"));
        using var output = new StreamWriter(Console.OpenStandardOutput());
        foreach (string line in Describer.Describe(arguments[3..], arguments[1], arguments[2].Split(',')))
            output.Write(line + "\n");
    }
}

using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;

namespace Sandbox.Tools;

/// <summary>
/// Writes the index's types as C#. One that the sandbox does not model becomes an empty shell: no value of it can
/// exist, so all that matters to overload resolution is whether it accepts null.
/// </summary>
internal sealed class TypeWriter
{
    private readonly Compilation compilation;
    private readonly ILookup<string, Row> rows;
    private readonly ISet<string> usedRows;
    private readonly string shellSpace;
    private readonly SortedSet<string> shells = new(StringComparer.Ordinal);

    public TypeWriter(Compilation compilation, ILookup<string, Row> rows, ISet<string> usedRows)
    {
        (this.compilation, this.rows, this.usedRows) = (compilation, rows, usedRows);
        shellSpace = "Sandbox.Unmodelled." + Identifier(compilation.AssemblyName!);
    }

    public string Shells => $"namespace {shellSpace} {{\n{string.Join("\n", shells)}\n}}\n";

    public string Write(string type)
    {
        Match array = Regex.Match(type, @"^(.*)(\[,*\])$");
        return array.Success ? Write(array.Groups[1].Value) + array.Groups[2].Value : Modelled(type) ?? Shell(type);
    }

    private string? Modelled(string type)
    {
        if (type == "System.Void")
            return "void";
        if (!type.Contains('.'))
            return type;
        string name = type.Split('<')[0];
        INamedTypeSymbol? symbol = type.EndsWith('*') ? null : compilation.GetTypeByMetadataName(name);
        if (symbol is null || !Notation.IsVisible(symbol) || symbol.IsStatic || symbol.ContainingType?.IsGenericType == true)
            return null;
        string written = "global::" + name.Split('`')[0].Replace('+', '.');
        if (name == type)
            return written;
        string[] arguments = SplitArguments(type[(name.Length + 1)..^1]).Select(Write).ToArray();
        bool constrained = name != "System.Nullable`1" && symbol.TypeParameters.Any(one =>
            one.HasReferenceTypeConstraint || one.HasValueTypeConstraint || one.HasConstructorConstraint || one.ConstraintTypes.Any());
        return constrained ? null : written + Notation.Angled(arguments);
    }

    private string Shell(string type)
    {
        Row? header = rows[type.Split('<')[0]].FirstOrDefault(row => row.IsType);
        bool isValue = header?.Kind is "struct" or "enum";
        if (isValue)
            usedRows.Add(header!.Line);
        shells.Add($"public {(isValue ? "struct" : "abstract class")} {Identifier(type)} {{ }}");
        return $"global::{shellSpace}.{Identifier(type)}";
    }

    private static string Identifier(string text) => Regex.Replace(text, @"\W", "_");

    private static IEnumerable<string> SplitArguments(string text)
    {
        int depth = 0, start = 0;
        for (int index = 0; index < text.Length; index++)
        {
            depth += text[index] switch { '<' or '[' => 1, '>' or ']' => -1, _ => 0 };
            if (text[index] == ',' && depth == 0)
            {
                yield return text[start..index];
                start = index + 1;
            }
        }
        yield return text[start..];
    }
}

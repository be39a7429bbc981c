using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace Sandbox.Tools;

/// <summary>
/// pythonnet picks among overloads at run time, so a modelled method needs all its real ones, and a modelled member
/// needs any that hides it. This adds the missing ones. They throw, and C# that would call one does not compile.
/// </summary>
[Generator]
public sealed class OverloadGenerator : ISourceGenerator
{
    public void Initialize(GeneratorInitializationContext context) { }

    public void Execute(GeneratorExecutionContext context)
    {
        ILookup<string, Row> rows = context.AdditionalFiles
            .SelectMany(file => file.GetText()!.ToString().Split('\n', StringSplitOptions.RemoveEmptyEntries))
            .Select(line => new Row(line.TrimEnd('\r')))
            .ToLookup(row => row.Owner);
        context.AddSource("Unmodelled.cs", new Completion(context.Compilation, rows).Write());
    }
}

internal sealed class Completion
{
    private const string Marker = "[System.Obsolete(\"The real game has this member, but the sandbox does not model it. Declare it.\", true)]";
    private const string Throw = "throw new System.NotImplementedException(\"The sandbox does not model this overload.\");";

    private readonly ILookup<string, Row> rows;
    private readonly SortedSet<string> usedRows = new(StringComparer.Ordinal);
    private readonly TypeWriter types;
    private readonly INamedTypeSymbol[] modelled;
    private readonly ILookup<string, INamedTypeSymbol> descendants;

    public Completion(Compilation compilation, ILookup<string, Row> rows)
    {
        this.rows = rows;
        types = new TypeWriter(compilation, rows, usedRows);
        modelled = Notation.VisibleTypes(compilation.Assembly.GlobalNamespace)
            .Where(type => type.TypeKind is TypeKind.Class or TypeKind.Struct or TypeKind.Interface).ToArray();
        descendants = modelled.SelectMany(type => Notation.Ancestors(type).Select(ancestor => (ancestor, type)))
            .ToLookup(pair => Notation.Name(pair.ancestor), pair => pair.type);
    }

    public string Write()
    {
        var source = new StringBuilder();
        foreach (INamedTypeSymbol type in modelled)
        {
            string members = string.Join("\n", Constructors(type).Concat(Members(type)));
            if (members != "")
                source.Append($"namespace {type.ContainingNamespace.ToDisplayString()} {{ {Enclose(type, members)} }}\n");
        }
        // The rows that mattered, from which `wheatstook build --fix` writes the excerpt that builds elsewhere use.
        IEnumerable<string> record = usedRows.Select(line =>
            $"[assembly: System.Reflection.AssemblyMetadata(\"{Describer.UsedRowKey}\", {SymbolDisplay.FormatLiteral(line, true)})]\n");
        return $"#nullable disable\n#pragma warning disable\n{string.Concat(record)}{source}{types.Shells}";
    }

    private IEnumerable<string> Constructors(INamedTypeSymbol type)
    {
        if (type.IsStatic || type.IsRecord || type.TypeKind == TypeKind.Interface)
            yield break;
        Row[] real = rows[Notation.Name(type)].Where(row => row.Kind == "ctor").ToArray();
        IMethodSymbol[] own = type.InstanceConstructors.ToArray();
        Row[] missing = real.Where(row => own.All(one => Notation.Signature(one) != row.Signature)).ToArray();
        if (type.IsReferenceType && own is { Length: 1 } && own[0].IsImplicitlyDeclared)
        {
            // C# supplies a public constructor, which the real class may lack, and drops it once another is added.
            Row? same = real.Except(missing).FirstOrDefault();
            if (same is not null)
                usedRows.Add(same.Line);
            if (same is null || missing.Any() || same.Has("public") == type.IsAbstract)
                yield return $"{(same is null ? "internal" : Access(same))} {type.Name}() {{ }}";
            if (same is null)
                yield break;
        }
        else if (!own.Any(one => !one.IsImplicitlyDeclared && Notation.IsVisible(one)))
        {
            yield break;
        }
        string chain = type.IsValueType ? "" : string.Join(", ", own[0].Parameters.Select(one =>
            $"default({one.Type.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat)})"));
        foreach (Row row in missing)
        {
            usedRows.Add(row.Line);
            yield return $"{Marker} {Access(row)} {type.Name}({Parameters(row)}) : this({chain}) => {Throw}";
        }
    }

    private IEnumerable<string> Members(INamedTypeSymbol type)
    {
        static ILookup<string, ISymbol> ByName(IEnumerable<INamedTypeSymbol> owners) =>
            owners.SelectMany(owner => owner.GetMembers()).ToLookup(member => member.Name == "this[]" ? "Item" : member.Name);

        var own = ByName(new[] { type });
        var above = ByName(Notation.Ancestors(type));
        var below = ByName(descendants[Notation.Name(type)]);
        foreach (Row row in rows[Notation.Name(type)].Where(row => row.Kind is "method" or "field" or "property"))
        {
            string name = row.PlainName;
            if (name == "Finalize" || name.StartsWith("op_") || !own[name].Concat(above[name]).Concat(below[name]).Any(Notation.IsVisible))
                continue;
            bool Declares(ILookup<string, ISymbol> members) => members[name].Any(member => Notation.Signature(member) == row.Signature);
            bool needed = row.Kind == "method" || row.IsIndexer
                ? !Declares(own) && !Declares(below) && !(Declares(above) && (row.IsIndexer || row.Has("virtual") || row.Has("abstract")))
                    && own[name].All(member => member is IMethodSymbol or IPropertySymbol { IsIndexer: true })
                : !own[name].Any() && above[name].Where(Notation.IsVisible).Take(1).Any(hidden => !MayOverride(row, hidden));
            if (needed)
            {
                usedRows.Add(row.Line);
                yield return $"{Marker} {Access(row)} {(row.Has("static") ? "static " : "")}{types.Write(row.Type)} {Declarator(row)}";
            }
        }
    }

    // The index does not say which properties are virtual, so one of the same type counts as an override.
    private static bool MayOverride(Row row, ISymbol inherited) =>
        row.Kind == "property" && inherited is IPropertySymbol property && Notation.Spell(property.Type) == row.Type;

    private string Declarator(Row row) => row.Kind switch
    {
        "field" => $"@{row.Name};",
        "method" => $"@{row.Name}({Parameters(row)}) => {Throw}",
        _ => $"{(row.IsIndexer ? $"this[{Parameters(row)}]" : "@" + row.Name)} => {Throw}",
    };

    private string Parameters(Row row)
    {
        Parameter[] all = row.Parameters;
        return string.Join(", ", all.Select((one, index) =>
        {
            bool optional = one.Optional && all[index..].All(later => later.Modifier == "params" || (later.Optional && !later.ByReference));
            return $"{one.Modifier} {types.Write(one.Type)} @{one.Name}{(optional ? " = default" : "")}";
        }));
    }

    private static string Access(Row row) => row.Has("protected") ? "protected" : "public";

    private static string Enclose(INamedTypeSymbol type, string members)
    {
        string keyword = type.IsRecord ? "record" : type.TypeKind switch { TypeKind.Interface => "interface", TypeKind.Struct => "struct", _ => "class" };
        string text = $"partial {keyword} {type.Name}{Notation.Angled(type.TypeParameters.Select(one => one.Name))} {{\n{members}\n}}";
        return type.ContainingType is { } outer ? Enclose(outer, text) : text;
    }
}

using System.Globalization;
using System.IO;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace Sandbox.Tools;

/// <summary>
/// Lists the public and protected members of assemblies in the columns of the index of the real API. Types that may
/// be null end in "?", strings are JSON, and the flags add "override" and "generated".
/// </summary>
internal static class Describer
{
    public const string UsedRowKey = "RealApi";

    public static IEnumerable<string> Describe(string[] assemblies, string framework, string[] systemTypes)
    {
        MetadataReference[] ours = assemblies.Select(path => MetadataReference.CreateFromFile(path)).ToArray<MetadataReference>();
        var compilation = CSharpCompilation.Create("description", references: ours.Concat(
            Directory.GetFiles(framework, "*.dll").Select(path => MetadataReference.CreateFromFile(path))));
        foreach (IAssemblySymbol assembly in ours.Select(compilation.GetAssemblyOrModuleSymbol).Cast<IAssemblySymbol>())
        {
            yield return Line("", "assembly", assembly.Name, "", assembly.Identity.Version.ToString(), "");
            foreach (AttributeData attribute in assembly.GetAttributes().Where(one => one.AttributeClass?.Name == "AssemblyMetadataAttribute"))
                yield return Line("", "used", "", "", "", JsonSerializer.Serialize(attribute.ConstructorArguments[1].Value));
            foreach (string line in Notation.VisibleTypes(assembly.GlobalNamespace)
                .Where(type => !Notation.Name(type).StartsWith("Sandbox.Unmodelled.")).SelectMany(Describe))
                yield return line;
        }
        yield return Line("", "assembly", "System", "", "", "");
        foreach (string line in systemTypes.SelectMany(name => Describe(compilation.GetTypeByMetadataName(name)!)))
            yield return line;
    }

    private static IEnumerable<string> Describe(INamedTypeSymbol type)
    {
        string owner = Notation.Name(type);
        string kind = type.TypeKind switch { TypeKind.Struct => "struct", TypeKind.Interface => "interface", TypeKind.Enum => "enum", _ => "class" };
        yield return Line(owner, kind, Notation.Angled(Notation.TypeArguments(type).Select(one => one.Name)),
            Flags(type, (type.IsAbstract || type.IsStatic, "abstract"), (type.IsSealed || type.IsStatic, "sealed")),
            type.BaseType is null ? "" : Notation.Spell(type.BaseType, true),
            string.Join("; ", type.AllInterfaces.Where(Notation.IsVisible).Select(one => Notation.Spell(one, true))));
        foreach (ISymbol member in type.GetMembers().Where(Notation.IsVisible))
        {
            string name = Notation.MemberName(member);
            string parameters = string.Join("; ", Notation.Parameters(member).Select(Describe));
            var isStatic = (member.IsStatic, "static");
            switch (member)
            {
                case IFieldSymbol field:
                    yield return Line(owner, "field", name, Flags(field, isStatic, (field.IsReadOnly, "readonly"), (field.IsConst, "const")),
                        Notation.Spell(field.Type, true), field.IsConst ? Literal(field.ConstantValue) : "");
                    break;
                case IPropertySymbol property:
                    bool Has(IMethodSymbol? accessor) => accessor?.DeclaredAccessibility == property.DeclaredAccessibility;
                    yield return Line(owner, "property", name, Flags(property, isStatic, (Has(property.GetMethod), "get"), (Has(property.SetMethod), "set")),
                        Notation.Spell(property.Type, true), parameters);
                    break;
                case IEventSymbol raised:
                    yield return Line(owner, "event", name, Flags(raised, isStatic), Notation.Spell(raised.Type), "");
                    break;
                case IMethodSymbol { MethodKind: MethodKind.Constructor } when !(type.IsValueType && parameters == ""):
                    yield return Line(owner, "ctor", name, Flags(member), "", parameters);
                    break;
                case IMethodSymbol { AssociatedSymbol: null, MethodKind: not MethodKind.Constructor } method:
                    yield return Line(owner, "method", name, Flags(method, isStatic, (method.IsVirtual || method.IsAbstract, "virtual")),
                        Notation.Spell(method.ReturnType, true), parameters);
                    break;
            }
        }
    }

    private static string Describe(IParameterSymbol parameter)
    {
        string modifier = parameter.IsParams ? "params " : parameter.RefKind switch { RefKind.None => "", RefKind.Out => "out ", _ => "ref " };
        string value = parameter.HasExplicitDefaultValue ? " = " + Literal(parameter.ExplicitDefaultValue) : "";
        return $"{modifier}{Notation.Spell(parameter.Type, true)} {parameter.Name}{value}";
    }

    private static string Literal(object? value) => value switch
    {
        null or bool or string or char => JsonSerializer.Serialize(value).Replace(";", "\\u003B"),
        float single => ((double)single).ToString(CultureInfo.InvariantCulture),
        _ => Convert.ToString(value, CultureInfo.InvariantCulture)!,
    };

    private static string Flags(ISymbol symbol, params (bool IsSet, string Name)[] flags) => string.Join(" ", flags
        .Prepend((true, symbol.DeclaredAccessibility == Accessibility.Public ? "public" : "protected"))
        .Append((symbol.IsOverride, "override"))
        .Append((symbol.GetAttributes().Any(one => one.AttributeClass?.Name == "ObsoleteAttribute"), "generated"))
        .Where(flag => flag.Item1).Select(flag => flag.Item2));

    private static string Line(params string[] columns) => string.Join('\t', columns);
}

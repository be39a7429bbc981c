using Microsoft.CodeAnalysis;

namespace Sandbox.Tools;

/// <summary>Spells symbols as the index of the real API does.</summary>
internal static class Notation
{
    public static bool IsVisible(ISymbol symbol) =>
        symbol.DeclaredAccessibility is Accessibility.Public or Accessibility.Protected or Accessibility.ProtectedOrInternal
        && (symbol.ContainingType is null || IsVisible(symbol.ContainingType));

    public static IEnumerable<INamedTypeSymbol> VisibleTypes(INamespaceOrTypeSymbol container) => container.GetMembers()
        .OfType<INamespaceOrTypeSymbol>()
        .SelectMany(member => member is INamedTypeSymbol type
            ? IsVisible(type) ? VisibleTypes(type).Prepend(type) : Enumerable.Empty<INamedTypeSymbol>()
            : VisibleTypes(member));

    public static string Name(INamedTypeSymbol type) => type.ContainingType is { } outer
        ? $"{Name(outer)}+{type.MetadataName}"
        : $"{type.ContainingNamespace.ToDisplayString()}.{type.MetadataName}";

    /// <summary>With <paramref name="marked"/>, a reference that may be null ends in a question mark.</summary>
    public static string Spell(ITypeSymbol type, bool marked = false)
    {
        string text = type switch
        {
            IArrayTypeSymbol array => $"{Spell(array.ElementType, marked)}[{new string(',', array.Rank - 1)}]",
            INamedTypeSymbol named => Name(named) + Angled(TypeArguments(named).Select(argument => Spell(argument, marked))),
            _ => type.WithNullableAnnotation(NullableAnnotation.None).ToDisplayString(),
        };
        return marked && !type.IsValueType && type.NullableAnnotation == NullableAnnotation.Annotated ? text + "?" : text;
    }

    public static IEnumerable<ITypeSymbol> TypeArguments(INamedTypeSymbol type) =>
        type.ContainingType is { } outer ? TypeArguments(outer).Concat(type.TypeArguments) : type.TypeArguments;

    public static string Angled(IEnumerable<string> names) => names.Any() ? $"<{string.Join(",", names)}>" : "";

    public static string MemberName(ISymbol member) =>
        member.MetadataName + (member is IMethodSymbol method ? Angled(method.TypeParameters.Select(one => one.Name)) : "");

    public static IEnumerable<IParameterSymbol> Parameters(ISymbol member) =>
        (member as IMethodSymbol)?.Parameters ?? (member as IPropertySymbol)?.Parameters ?? Enumerable.Empty<IParameterSymbol>();

    /// <summary>What tells one overload from another.</summary>
    public static string Signature(ISymbol member) => Signature(
        member is IPropertySymbol { IsIndexer: true } ? "Item" : MemberName(member),
        Parameters(member).Select(one => (one.RefKind != RefKind.None, Spell(one.Type))));

    public static string Signature(string name, IEnumerable<(bool ByReference, string Type)> parameters) =>
        $"{name}({string.Join(";", parameters.Select(one => one.ByReference ? one.Type + "&" : one.Type))})";

    public static IEnumerable<INamedTypeSymbol> Ancestors(INamedTypeSymbol type) => type.TypeKind == TypeKind.Interface
        ? type.AllInterfaces
        : type.BaseType is { } parent ? Ancestors(parent).Prepend(parent) : Enumerable.Empty<INamedTypeSymbol>();
}

namespace Sandbox.Tools;

internal sealed record Parameter(string Modifier, string Type, string Name, bool Optional)
{
    public bool ByReference => Modifier is "out" or "ref" or "in";

    public static Parameter Parse(string text)
    {
        string[] sides = text.Split(" = ", 2);
        string[] words = sides[0].Split(' ');
        return new Parameter(words.Length > 2 ? words[0] : "", words[^2], words[^1], sides.Length > 1);
    }
}

/// <summary>One line of the index of the real API.</summary>
internal sealed class Row
{
    private readonly string[] columns;

    public Row(string line) => (Line, columns) = (line, line.Split('\t'));

    public string Line { get; }
    public string Owner => columns[0];
    public string Kind => columns[1];
    public string Name => columns[2];
    public string PlainName => Name.Split('<')[0];
    public string Type => columns[4];
    public bool IsType => Kind is "class" or "struct" or "interface" or "enum";
    public bool IsIndexer => Kind == "property" && columns[5] != "";
    public string Signature => Notation.Signature(Name, Parameters.Select(one => (one.ByReference, one.Type)));

    public Parameter[] Parameters => Kind == "field"
        ? Array.Empty<Parameter>()
        : columns[5].Split("; ", StringSplitOptions.RemoveEmptyEntries).Select(Parameter.Parse).ToArray();

    public bool Has(string flag) => columns[3].Split(' ').Contains(flag);
}

using StardewModdingAPI;
using StardewModdingAPI.Utilities;

namespace Sandbox;

/// <summary>
/// Stands in for Generic Mod Config Menu. Each method has all of its published overloads, since pythonnet chooses
/// among them at run time. The signatures were compared with spacechase0/StardewValleyMods at 4141cb6 and 9b701d9.
/// </summary>
public sealed class ConfigMenuApi
{
    internal static readonly ConfigMenuApi Instance = new();

    internal List<Row> Rows { get; } = new();
    internal Action Reset { get; private set; } = () => { };
    internal Action Save { get; private set; } = () => { };

    public void Register(IManifest mod, Action reset, Action save, bool titleScreenOnly = false) => (Reset, Save) = (reset, save);
    public void Unregister(IManifest mod) => Rows.Clear();
    public void AddSectionTitle(IManifest mod, Func<string> text, Func<string>? tooltip = null) => Rows.Add(new Row("title", null, text, tooltip));

    public void AddBoolOption(IManifest mod, Func<bool> getValue, Action<bool> setValue, Func<string> name, Func<string>? tooltip = null, string? fieldId = null) =>
        Rows.Add(new Row("switch", fieldId, name, tooltip, () => getValue(), text => setValue(bool.Parse(text))));

    public void AddNumberOption(IManifest mod, Func<int> getValue, Action<int> setValue, Func<string> name, Func<string>? tooltip = null, int? min = null, int? max = null, int? interval = null, Func<int, string>? formatValue = null, string? fieldId = null) =>
        Rows.Add(new Row("number", fieldId, name, tooltip, () => getValue(), text => setValue(int.Parse(text)), min is null ? null : new[] { min, max }));

    public void AddTextOption(IManifest mod, Func<string> getValue, Action<string> setValue, Func<string> name, Func<string>? tooltip = null, string[]? allowedValues = null, Func<string, string>? formatAllowedValue = null, string? fieldId = null) =>
        Rows.Add(new Row("text", fieldId, name, tooltip, getValue, setValue, allowedValues));

    public void AddKeybindList(IManifest mod, Func<KeybindList> getValue, Action<KeybindList> setValue, Func<string> name, Func<string>? tooltip = null, string? fieldId = null) =>
        Rows.Add(new Row("keys", fieldId, name, tooltip, () => getValue().ToString(), text => setValue(KeybindList.Parse(text))));

    public void AddNumberOption(IManifest mod, Func<float> getValue, Action<float> setValue, Func<string> name, Func<string>? tooltip = null, float? min = null, float? max = null, float? interval = null, Func<float, string>? formatValue = null, string? fieldId = null) => throw WrongOverload();
    public void AddNumberOption(IManifest mod, Func<int> getValue, Action<int> setValue, Func<string> name, Func<string>? tooltip = null, int? min = null, int? max = null, int? interval = null, string? fieldId = null) => throw WrongOverload();
    public void AddNumberOption(IManifest mod, Func<float> getValue, Action<float> setValue, Func<string> name, Func<string>? tooltip = null, float? min = null, float? max = null, float? interval = null, string? fieldId = null) => throw WrongOverload();
    public void AddTextOption(IManifest mod, Func<string> getValue, Action<string> setValue, Func<string> name, Func<string>? tooltip = null, string[]? allowedValues = null, string? fieldId = null) => throw WrongOverload();
    public void AddTextOption(IManifest mod, Func<string> getValue, Action<string> setValue, int? width, int? height, Func<string>? name = null, Func<string>? tooltip = null, string[]? allowedValues = null, Func<string, string>? formatAllowedValue = null, string? fieldId = null) => throw WrongOverload();

    private static Exception WrongOverload() => new NotSupportedException("This overload is obsolete or not modelled.");

    internal sealed record Row(string Kind, string? Key, Func<string> Label, Func<string>? Tooltip, Func<object>? Get = null, Action<string>? Set = null, object? Allowed = null);
}

/// <summary>A version of that mod with another interface: it takes a page and none of our options.</summary>
public sealed class OtherConfigMenuApi
{
    public void Register(IManifest mod, Action reset, Action save, bool titleScreenOnly = false) =>
        ConfigMenuApi.Instance.Rows.Add(new ConfigMenuApi.Row("title", null, () => "half a page", null));

    public void Unregister(IManifest mod) => ConfigMenuApi.Instance.Rows.Clear();
}

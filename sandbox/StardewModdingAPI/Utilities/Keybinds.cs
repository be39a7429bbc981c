using Sandbox;

namespace StardewModdingAPI.Utilities;

/// <summary>A chord: every button must be down.</summary>
public partial class Keybind
{
    public Keybind(params SButton[] buttons) => Buttons = buttons;

    public SButton[] Buttons { get; }
    public bool IsBound => Buttons.Any(button => button != SButton.None);

    public SButtonState GetState() => ModInput.Transition(
        IsBound && Buttons.All(ModInput.Instance.WasDown), IsBound && Buttons.All(ModInput.Instance.IsDown));

    public override string ToString() => Buttons.Length > 0 ? string.Join(" + ", Buttons) : "None";
}

/// <summary>Chords, any of which counts.</summary>
public partial class KeybindList
{
    public KeybindList(params Keybind[] keybinds) => Keybinds = keybinds.Where(keybind => keybind.IsBound).ToArray();
    public KeybindList(SButton singleKey) : this(new Keybind(singleKey)) { }

    public Keybind[] Keybinds { get; }
    public bool IsBound => Keybinds.Length > 0;

    public static KeybindList Parse(string input) => TryParse(input, out KeybindList? parsed, out string[] errors)
        ? parsed!
        : throw new FormatException($"Can't parse KeybindList from invalid value '{input}'.\n{string.Join("\n", errors)}");

    public static bool TryParse(string input, out KeybindList? parsed, out string[] errors)
    {
        string[][] chords = input.Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)
            .Select(chord => chord.Split('+', StringSplitOptions.TrimEntries)).ToArray();
        errors = chords.SelectMany(chord => chord).Where(name => !Enum.TryParse<SButton>(name, true, out _))
            .Select(name => $"Invalid button value '{name}'").ToArray();
        parsed = errors.Any() ? null : new KeybindList(chords
            .Select(chord => new Keybind(chord.Select(name => Enum.Parse<SButton>(name, true)).ToArray())).ToArray());
        return parsed is not null;
    }

    public SButtonState GetState() => ModInput.Transition(
        Keybinds.Any(keybind => keybind.GetState() is SButtonState.Held or SButtonState.Released),
        GetKeybindCurrentlyDown() is not null);

    public Keybind? GetKeybindCurrentlyDown() =>
        Keybinds.FirstOrDefault(keybind => keybind.GetState() is SButtonState.Pressed or SButtonState.Held);

    public bool IsDown() => GetKeybindCurrentlyDown() is not null;
    public bool JustPressed() => GetState() == SButtonState.Pressed;
    public override string ToString() => IsBound ? string.Join(", ", Keybinds.AsEnumerable()) : "None";
}

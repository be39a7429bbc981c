namespace Microsoft.Xna.Framework.Input;

public partial struct KeyboardState
{
    private readonly Keys[]? pressed;

    public KeyboardState(params Keys[] keys) => pressed = keys.Distinct().ToArray();
    public KeyboardState(Keys[] keys, bool capsLock = false, bool numLock = false) => pressed = keys.Distinct().ToArray();

    public bool IsKeyDown(Keys key) => pressed is not null && Array.IndexOf(pressed, key) >= 0;
    public bool IsKeyUp(Keys key) => !IsKeyDown(key);
    public int GetPressedKeyCount() => pressed?.Length ?? 0;
    public Keys[] GetPressedKeys() => pressed?.ToArray() ?? Array.Empty<Keys>();
}

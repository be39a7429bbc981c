using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Input;
using StardewModdingAPI;
using StardewModdingAPI.Events;
using StardewModdingAPI.Utilities;
using StardewValley;

namespace Sandbox;

/// <summary>The keyboard and mouse as the game and mods see them, mirroring SInputState. They freeze without focus.</summary>
internal sealed class ModInput : InputState, IInputHelper
{
    public static readonly ModInput Instance = new();

    private readonly HashSet<SButton> suppressed = new();
    private SButton[] before = Array.Empty<SButton>();
    private SButton[] down = Array.Empty<SButton>();
    private int wheelBefore;
    private KeyboardState keyboard;
    private MouseState mouse;

    /// <summary>What the player is really holding.</summary>
    public HashSet<SButton> Held { get; } = new();
    public Point Cursor { get; set; }
    public int Wheel { get; set; }

    public static SButtonState Transition(bool wasDown, bool isDown) => (wasDown, isDown) switch
    {
        (false, true) => SButtonState.Pressed,
        (true, true) => SButtonState.Held,
        (true, false) => SButtonState.Released,
        _ => SButtonState.None,
    };

    public override KeyboardState GetKeyboardState() => keyboard;
    public override MouseState GetMouseState() => mouse;

    public bool WasDown(SButton button) => before.Contains(button);
    public bool IsDown(SButton button) => down.Contains(button);
    public bool IsSuppressed(SButton button) => suppressed.Contains(button);
    public SButtonState GetState(SButton button) => Transition(WasDown(button), IsDown(button));

    /// <summary>Hides a button from the game this tick, and from mods too from the next, until it is really released.</summary>
    public void Suppress(SButton button)
    {
        GameThread.Check();
        suppressed.Add(button);
    }

    public void SuppressActiveKeybinds(KeybindList keybindList)
    {
        foreach (Keybind keybind in keybindList.Keybinds.Where(each => each.GetState() is SButtonState.Pressed or SButtonState.Held))
            suppressed.UnionWith(keybind.Buttons);
    }

    /// <summary>How many turns of the wheel were kept from the game, which would have changed the held item.</summary>
    public int SuppressedScrolls { get; private set; }

    public void SuppressScrollWheel() => SuppressedScrolls++;

    public void Refresh()
    {
        suppressed.IntersectWith(Held);
        (before, down) = (down, Held.Count == 0 ? Array.Empty<SButton>() : Held.Except(suppressed).ToArray());
        wheelBefore = mouse.ScrollWheelValue;
        mouse = new MouseState(Cursor.X, Cursor.Y, Wheel, default, default, default, default, default);
        ApplySuppression();
    }

    public void ApplySuppression()
    {
        SButton[] seen = down.Length == 0 ? down : down.Except(suppressed).ToArray();
        ButtonState State(SButton button) => seen.Contains(button) ? ButtonState.Pressed : ButtonState.Released;
        keyboard = seen.Length == 0 ? default : new KeyboardState(seen.Select(button => (Keys)button).Where(Enum.IsDefined).ToArray());
        mouse = new MouseState(mouse.X, mouse.Y, mouse.ScrollWheelValue, State(SButton.MouseLeft), State(SButton.MouseMiddle),
            State(SButton.MouseRight), State(SButton.MouseX1), State(SButton.MouseX2));
    }

    public void RaiseEvents()
    {
        if (wheelBefore != mouse.ScrollWheelValue)
            ModEvents.Raise(new MouseWheelScrolledEventArgs { OldValue = wheelBefore, NewValue = mouse.ScrollWheelValue });
        if (before.Length + down.Length == 0)
            return;
        SButton[] pressed = down.Except(before).ToArray(), released = before.Except(down).ToArray();
        // SMAPI raises this on every tick that any button has a state, so also while one is merely held.
        ModEvents.Raise(new ButtonsChangedEventArgs { Pressed = pressed, Held = down.Intersect(before).ToArray(), Released = released });
        foreach (SButton button in pressed)
            ModEvents.Raise(new ButtonPressedEventArgs { Button = button });
        foreach (SButton button in released)
            ModEvents.Raise(new ButtonReleasedEventArgs { Button = button });
    }
}

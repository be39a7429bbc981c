using Microsoft.Xna.Framework.Graphics;
using StardewValley;
using StardewValley.Menus;

namespace StardewModdingAPI.Events;

public partial class MenuChangedEventArgs : EventArgs
{
    public IClickableMenu? OldMenu { get; internal init; }
    public IClickableMenu? NewMenu { get; internal init; }
}

public partial class RenderedHudEventArgs : EventArgs
{
    public SpriteBatch SpriteBatch => Game1.spriteBatch;
}

public partial class RenderedActiveMenuEventArgs : EventArgs
{
    public SpriteBatch SpriteBatch => Game1.spriteBatch;
}

public partial class RenderedEventArgs : EventArgs
{
    public SpriteBatch SpriteBatch => Game1.spriteBatch;
}

public partial class ButtonsChangedEventArgs : EventArgs
{
    public IEnumerable<SButton> Pressed { get; internal init; } = null!;
    public IEnumerable<SButton> Held { get; internal init; } = null!;
    public IEnumerable<SButton> Released { get; internal init; } = null!;
}

public partial class ButtonPressedEventArgs : EventArgs
{
    public SButton Button { get; internal init; }
}

public partial class ButtonReleasedEventArgs : EventArgs
{
    public SButton Button { get; internal init; }
}

public partial class MouseWheelScrolledEventArgs : EventArgs
{
    public int OldValue { get; internal init; }
    public int NewValue { get; internal init; }
    public int Delta => NewValue - OldValue;
}

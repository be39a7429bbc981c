using Microsoft.Xna.Framework.Graphics;

namespace StardewValley.Menus;

/// <summary>A place to click. It knows nothing of what a click does, and its name, label and hover text are often empty.</summary>
public partial class ClickableComponent
{
    public Rectangle bounds;
    public string name;
    public string? label;
    public Item? item;
    public bool visible = true;
    public int myID = -500;

    public ClickableComponent(Rectangle bounds, string name) => (this.bounds, this.name) = (bounds, name);
    public ClickableComponent(Rectangle bounds, string name, string? label) : this(bounds, name) => this.label = label;

    public string? ScreenReaderText { get; set; }

    public virtual bool containsPoint(int x, int y) => visible && bounds.Contains(x, y);
}

public partial class ClickableTextureComponent : ClickableComponent
{
    public string? hoverText = "";

    public ClickableTextureComponent(Rectangle bounds, Texture2D? texture, Rectangle sourceRect, float scale, bool drawShadow = false) : this(bounds) { }

    internal ClickableTextureComponent(Rectangle bounds) : base(bounds, "") { }
}

public partial class ClickableAnimatedComponent : ClickableComponent
{
    public string hoverText = "";

    internal ClickableAnimatedComponent(Rectangle bounds) : base(bounds, "") { }
}

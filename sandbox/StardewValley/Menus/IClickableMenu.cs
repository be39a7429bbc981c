using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

namespace StardewValley.Menus;

public abstract partial class IClickableMenu
{
    public int xPositionOnScreen, yPositionOnScreen, width, height;
    public ClickableTextureComponent? upperRightCloseButton;
    public onExit? exitFunction;
    public Action<IClickableMenu>? behaviorBeforeCleanup;

    public IClickableMenu() { }

    public IClickableMenu(int x, int y, int width, int height, bool showUpperRightCloseButton = false)
    {
        (xPositionOnScreen, yPositionOnScreen, this.width, this.height) = (x, y, width, height);
        upperRightCloseButton = showUpperRightCloseButton ? new ClickableTextureComponent(new Rectangle(x + width - 36, y - 8, 48, 48)) : null;
    }

    public delegate void onExit();

    internal virtual bool StopsTime => true;

    public virtual void update(GameTime time) { }
    public virtual void draw(SpriteBatch b) { }
    public virtual void performHoverAction(int x, int y) { }
    public virtual void receiveRightClick(int x, int y, bool playSound = true) { }
    public virtual void receiveScrollWheelAction(int direction) { }
    public virtual void gameWindowSizeChanged(Rectangle oldBounds, Rectangle newBounds) { }
    public virtual void emergencyShutDown() { }
    public virtual bool readyToClose() => true;
    public virtual bool isWithinBounds(int x, int y) => new Rectangle(xPositionOnScreen, yPositionOnScreen, width, height).Contains(x, y);
    public void exitThisMenuNoSound() => exitThisMenu(false);

    public virtual void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (upperRightCloseButton?.containsPoint(x, y) == true && readyToClose())
            exitThisMenu();
    }

    public virtual void receiveKeyPress(Keys key)
    {
        if (Game1.options.doesInputListContain(Game1.options.menuButton, key) && readyToClose())
            exitThisMenu();
    }

    public void exitThisMenu(bool playSound = true)
    {
        behaviorBeforeCleanup?.Invoke(this);
        cleanupBeforeExit();
        if (Game1.activeClickableMenu == this)
            Game1.exitActiveMenu();
        var exit = exitFunction;
        exitFunction = null;
        exit?.Invoke();
    }

    protected virtual void cleanupBeforeExit() { }
}

public partial class ClickableComponent
{
    public Rectangle bounds;
    public string name;
    public Item? item;
    public bool visible = true;
    public int myID = -500;

    public ClickableComponent(Rectangle bounds, string name) => (this.bounds, this.name) = (bounds, name);

    public virtual bool containsPoint(int x, int y) => visible && bounds.Contains(x, y);
}

public partial class ClickableTextureComponent : ClickableComponent
{
    public ClickableTextureComponent(Rectangle bounds, Texture2D? texture, Rectangle sourceRect, float scale, bool drawShadow = false) : this(bounds) { }

    internal ClickableTextureComponent(Rectangle bounds) : base(bounds, "") { }
}

public partial class TitleMenu : IClickableMenu { }

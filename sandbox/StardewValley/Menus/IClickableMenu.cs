using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

namespace StardewValley.Menus;

public abstract partial class IClickableMenu
{
    public const int upperRightCloseButton_ID = 9175502;

    protected IClickableMenu? _childMenu, _parentMenu;

    public int xPositionOnScreen, yPositionOnScreen, width, height;
    public ClickableTextureComponent? upperRightCloseButton;
    public List<ClickableComponent>? allClickableComponents;
    public onExit? exitFunction;
    public Action<IClickableMenu>? behaviorBeforeCleanup;

    public IClickableMenu() { }

    public IClickableMenu(int x, int y, int width, int height, bool showUpperRightCloseButton = false)
    {
        (xPositionOnScreen, yPositionOnScreen, this.width, this.height) = (x, y, width, height);
        if (showUpperRightCloseButton)
            upperRightCloseButton = new ClickableTextureComponent(new Rectangle(x + width - 36, y - 8, 48, 48)) { myID = upperRightCloseButton_ID };
    }

    public delegate void onExit();

    internal virtual bool StopsTime => true;

    /// <summary>The menu that gets the updates and the input.</summary>
    internal IClickableMenu Innermost => _childMenu?.Innermost ?? this;

    public virtual void update(GameTime time) { }
    public virtual void draw(SpriteBatch b) { }
    public virtual void performHoverAction(int x, int y) { }
    public virtual void receiveRightClick(int x, int y, bool playSound = true) { }
    public virtual void leftClickHeld(int x, int y) { }
    public virtual void releaseLeftClick(int x, int y) { }
    public virtual void receiveScrollWheelAction(int direction) { }
    public virtual void gameWindowSizeChanged(Rectangle oldBounds, Rectangle newBounds) { }
    public virtual void emergencyShutDown() { }
    public virtual bool readyToClose() => true;
    public virtual bool isWithinBounds(int x, int y) => new Rectangle(xPositionOnScreen, yPositionOnScreen, width, height).Contains(x, y);
    public void exitThisMenuNoSound() => exitThisMenu(false);
    public virtual bool shouldDrawCloseButton() => true;
    public IClickableMenu? GetChildMenu() => _childMenu;
    public IClickableMenu? GetParentMenu() => _parentMenu;

    public void SetChildMenu(IClickableMenu? menu)
    {
        _childMenu = menu;
        if (menu is not null)
            menu._parentMenu = this;
    }

    /// <summary>
    /// Finds only public fields, lists back to front, and never the close button. It throws on a public inventory that is null.
    /// The game calls it only for a gamepad, so the list is otherwise null, and it goes stale when the page changes.
    /// </summary>
    public virtual void populateClickableComponentList()
    {
        allClickableComponents = new();
        foreach (var field in GetType().GetFields().Where(field => field.DeclaringType != typeof(IClickableMenu)))
        {
            object? value = field.GetValue(this);
            if (field.FieldType == typeof(InventoryMenu))
                allClickableComponents.AddRange(((InventoryMenu)value!).inventory);
            else if (value is ClickableComponent component)
                allClickableComponents.Add(component);
            else if (value is List<ClickableComponent> or List<ClickableTextureComponent> or List<ClickableAnimatedComponent> or List<Bundle>)
                allClickableComponents.AddRange(((IEnumerable<ClickableComponent?>)value).OfType<ClickableComponent>().Reverse());
        }
    }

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
        _parentMenu?.SetChildMenu(null);
        _parentMenu = null;
        var exit = exitFunction;
        exitFunction = null;
        exit?.Invoke();
    }

    protected virtual void cleanupBeforeExit() { }
}

public partial class TitleMenu : IClickableMenu { }

using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

namespace StardewValley.Menus;

/// <summary>Saves only once it has been drawn, and then closes itself.</summary>
public partial class SaveGameMenu : IClickableMenu
{
    private int margin = 500, completePause = 1500;

    public bool hasDrawn, quit;

    internal bool HasSaved { get; private set; }

    public override void draw(SpriteBatch b) => hasDrawn = true;

    public override void update(GameTime time)
    {
        if (!hasDrawn || (margin -= Game1.Elapsed) > 0)
            return;
        if (!HasSaved)
            Simulation.Save();
        HasSaved = true;
        quit = (completePause -= Game1.Elapsed) <= 0;
        if (quit && Game1.activeClickableMenu == this)
            Game1.exitActiveMenu();
    }
}

/// <summary>Waits for OK for as long as it takes, and then does the saving.</summary>
public partial class ShippingMenu : IClickableMenu
{
    private int introTimer = 3500, outroTimer = 1500;
    private bool isLeaving;
    private SaveGameMenu? saving;

    public int currentPage = -1;
    public ClickableTextureComponent okButton = new(new Rectangle(880, 596, 64, 64));

    public ShippingMenu(IList<Item> items) { }

    public bool CanReceiveInput() => introTimer <= 0 && !isLeaving;
    public override void draw(SpriteBatch b) => saving?.draw(b);
    public override void receiveLeftClick(int x, int y, bool playSound = true) => isLeaving |= CanReceiveInput() && currentPage == -1 && okButton.containsPoint(x, y);
    public override void receiveKeyPress(Keys key) => isLeaving |= CanReceiveInput() && Game1.options.doesInputListContain(Game1.options.menuButton, key);

    public override void update(GameTime time)
    {
        introTimer -= Game1.Elapsed;
        if (!isLeaving || (outroTimer -= Game1.Elapsed) > 0)
            return;
        (saving ??= new SaveGameMenu()).update(time);
        if (saving.quit)
            exitThisMenu(false);
    }
}

/// <summary>For its first moments it ignores a click on Cancel, though not the key N.</summary>
public partial class ConfirmationDialog : IClickableMenu
{
    private int untilCancellable = 300;

    protected string message;
    protected behavior? onConfirm, onCancel;

    public ClickableTextureComponent okButton = new(new Rectangle(700, 420, 64, 64)), cancelButton = new(new Rectangle(780, 420, 64, 64));

    public ConfirmationDialog(string message, behavior? onConfirm, behavior? onCancel = null) => (this.message, this.onConfirm, this.onCancel) = (message, onConfirm, onCancel);

    public delegate void behavior(Farmer who);

    public virtual void closeDialog(Farmer who) => Game1.exitActiveMenu();
    public void confirm() => onConfirm?.Invoke(Game1.player);
    public void cancel() => (onCancel ?? closeDialog)(Game1.player);
    public override void update(GameTime time) => untilCancellable -= Game1.Elapsed;

    public override void receiveKeyPress(Keys key)
    {
        if (key == Keys.Y)
            confirm();
        else if (key == Keys.N)
            cancel();
        else
            base.receiveKeyPress(key);
    }

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (okButton.containsPoint(x, y))
            confirm();
        else if (cancelButton.containsPoint(x, y) && untilCancellable <= 0)
            cancel();
    }
}

/// <summary>Waits for every player.</summary>
public partial class ReadyCheckDialog : ConfirmationDialog
{
    public string checkName;

    public ReadyCheckDialog(string checkName, bool allowCancel, behavior? onConfirm = null, behavior? onCancel = null) : base("Waiting for players", onConfirm, onCancel) =>
        (this.checkName, okButton.visible, cancelButton.visible) = (checkName, false, allowCancel);

    public override bool readyToClose() => false;

    public override void closeDialog(Farmer who)
    {
        Game1.netReady.SetLocalReady(checkName, false);
        base.closeDialog(who);
    }

    public override void update(GameTime time)
    {
        base.update(time);
        Game1.netReady.SetLocalReady(checkName, true);
        if (!Game1.netReady.IsReady(checkName))
            return;
        Game1.exitActiveMenu();
        confirm();
    }
}

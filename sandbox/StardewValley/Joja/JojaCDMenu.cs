using Microsoft.Xna.Framework.Graphics;

namespace StardewValley.Menus;

/// <summary>Joja's development form. One click buys a project with no question, and the form closes a second later.</summary>
public partial class JojaCDMenu : IClickableMenu
{
    internal static readonly (string Room, int Price, string Description)[] Projects =
    {
        ("Vault", 40_000, "Repair the bus."),
        ("BoilerRoom", 15_000, "Repair the minecarts."),
        ("CraftsRoom", 25_000, "Repair the bridge to the quarry."),
        ("Pantry", 35_000, "Repair the greenhouse."),
        ("FishTank", 20_000, "Remove the glittering boulder."),
    };

    private int? untilExit;

    /// <summary>Each is named by its number, or "complete".</summary>
    public List<ClickableComponent> checkboxes = new();

    public JojaCDMenu(Texture2D? noteTexture) : base(0, 72, 1280, 576, true)
    {
        Game1.player.forceCanMove();
        for (int number = 0; number < Projects.Length; number++)
        {
            string name = Game1.player.hasOrWillReceiveMail($"cc{Projects[number].Room}") ? "complete" : $"{number}";
            checkboxes.Add(new ClickableComponent(new Rectangle(4 + number % 2 * 592, 280 + number / 2 * 120, 588, 120), name) { myID = number });
        }
    }

    public int getPriceFromButtonNumber(int buttonNumber) => buttonNumber >= 0 && buttonNumber < Projects.Length ? Projects[buttonNumber].Price : -1;
    public string getDescriptionFromButtonNumber(int buttonNumber) => Projects[buttonNumber].Description;

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (untilExit is not null)
            return;
        base.receiveLeftClick(x, y);
        if (checkboxes.Find(box => box.containsPoint(x, y) && box.name != "complete") is not { } chosen || Game1.player.Money < Projects[chosen.myID].Price)
            return;
        var (room, price, _) = Projects[chosen.myID];
        Game1.player.Money -= price;
        Game1.addMailForTomorrow($"joja{room}", noLetter: true, sendToEveryone: true);
        Game1.addMailForTomorrow($"cc{room}", noLetter: true, sendToEveryone: true);
        (chosen.name, untilExit) = ("complete", 1000);
        exitFunction = () => JojaMart.Morris.Say("Our crew will see to it tonight.");
    }

    public override void update(GameTime time)
    {
        if ((untilExit -= Game1.Elapsed) <= 0)
            exitThisMenu();
    }
}

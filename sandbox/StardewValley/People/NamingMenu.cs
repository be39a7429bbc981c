namespace StardewValley.Menus;

/// <summary>Asks for a newborn's name, and holds up the night until it has one.</summary>
public partial class NamingMenu : IClickableMenu
{
    public TextBox textBox = new(null, null, Game1.smallFont, default) { Width = 256 };
    public doneNamingBehavior doneNaming;

    public NamingMenu(doneNamingBehavior b, string title, string? defaultName = null) => (doneNaming, textBox.Text) = (b, defaultName ?? Dialogue.randomName());

    public delegate void doneNamingBehavior(string s);

    public void textBoxEnter(TextBox sender)
    {
        if (sender.Text.Length > 0)
            doneNaming(sender.Text);
    }

    public override void receiveKeyPress(Microsoft.Xna.Framework.Input.Keys key) { }
}

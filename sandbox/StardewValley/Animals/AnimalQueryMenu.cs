namespace StardewValley.Menus;

/// <summary>Opens on petting an animal for the second time in a day. It renames and sells.</summary>
public partial class AnimalQueryMenu : IClickableMenu
{
    public FarmAnimal animal;
    public TextBox textBox = new(null, null, Game1.smallFont, default) { Width = 256 };
    public ClickableTextureComponent okButton = new(new Rectangle(836, 512, 64, 64)), sellButton = new(new Rectangle(836, 384, 64, 64));
    public ClickableTextureComponent? yesButton, noButton;
    public bool confirmingSell;

    public AnimalQueryMenu(FarmAnimal animal) : base(448, 104, 384, 512) => (this.animal, textBox.Text) = (animal, animal.displayName);

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (Game1.globalFade)
            return;
        if (confirmingSell)
        {
            if (yesButton!.containsPoint(x, y))
                Sell();
            else if (noButton!.containsPoint(x, y))
                confirmingSell = false;
        }
        else if (okButton.containsPoint(x, y))
        {
            Game1.exitActiveMenu();
            if (textBox.Text.Length > 0 && !Utility.areThereAnyOtherAnimalsWithThisName(textBox.Text))
                animal.displayName = animal.Name = textBox.Text;
        }
        else if (sellButton.containsPoint(x, y))
        {
            confirmingSell = true;
            (yesButton, noButton) = (new(new Rectangle(572, 328, 64, 64)), new(new Rectangle(644, 328, 64, 64)));
        }
    }

    /// <summary>The animal stays in its location until its next update.</summary>
    private void Sell()
    {
        Game1.player.Money += animal.getSellPrice();
        ((AnimalHouse)animal.home!.GetIndoors()!).animalsThatLiveHere.Remove(animal.myID.Value);
        animal.health.Value = -1;
        Game1.exitActiveMenu();
    }
}

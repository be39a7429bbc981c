using Microsoft.Xna.Framework.Input;

namespace StardewValley.Menus;

/// <summary>Marnie's animals: pick one, pick its home on the farm, and name it. Nothing is paid until it has a name.</summary>
public partial class PurchaseAnimalsMenu : IClickableMenu
{
    private const int Columns = 3, Rows = 3;
    private static readonly Rectangle OkInShop = new(876, 480, 64, 64);

    public List<ClickableTextureComponent> animalsToPurchase = new();
    public ClickableTextureComponent okButton = new(OkInShop), doneNamingButton = new(new Rectangle(780, 352, 64, 64)) { visible = false };
    public ClickableTextureComponent upArrow = new(new Rectangle(820, 240, 44, 48)), downArrow = new(new Rectangle(820, 480, 44, 48));
    public TextBox textBox = new(null, null, Game1.smallFont, default) { Width = 256 };
    public GameLocation TargetLocation;
    public FarmAnimal? animalBeingPurchased;
    public Building? newAnimalHome;
    public bool onFarm, namingAnimal, freeze;
    public int priceOfAnimal, currentScroll, scrollRows;

    /// <summary>A button's hoverText is the animal's type, and its item has a Type only when the animal cannot be had.</summary>
    public PurchaseAnimalsMenu(List<Object> stock, GameLocation? targetLocation = null) : base(408, 136, 464, 448)
    {
        TargetLocation = targetLocation ?? Game1.getFarm();
        foreach (Object offer in stock)
            animalsToPurchase.Add(new ClickableTextureComponent(default) { name = $"{offer.salePrice()}", hoverText = offer.Name, item = offer, myID = animalsToPurchase.Count });
        scrollRows = Math.Max(0, (stock.Count + Columns - 1) / Columns - Rows);
        upArrow.visible = downArrow.visible = scrollRows > 0;
        textBox.OnEnterPressed += textBoxEnter;
        Scroll(0);
    }

    /// <summary>Only three rows show, and a hidden button takes no click.</summary>
    public virtual void Scroll(int offset)
    {
        currentScroll = Math.Clamp(currentScroll + offset, 0, scrollRows);
        foreach (ClickableTextureComponent button in animalsToPurchase)
        {
            int row = button.myID / Columns - currentScroll;
            button.bounds = new Rectangle(432 + button.myID % Columns * 128, 252 + row * 85, 128, 64);
            button.visible = row is >= 0 and < Rows;
        }
    }

    public override void update(GameTime time)
    {
        if (onFarm && !namingAnimal && !Game1.IsFading())
            Game1.PanTowardsMouse();
    }

    public override void receiveKeyPress(Keys key)
    {
        if (!Game1.IsFading() && !freeze && !namingAnimal && Game1.options.doesInputListContain(Game1.options.menuButton, key))
            Back();
    }

    /// <summary>On the farm the tile comes from the click itself, by way of the UI scale and the viewport.</summary>
    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (Game1.IsFading() || freeze)
            return;
        if (okButton.containsPoint(x, y))
            Back();
        else if (namingAnimal)
        {
            if (doneNamingButton.containsPoint(x, y))
                textBoxEnter(textBox);
        }
        else if (onFarm)
            ChooseHome(new Vector2((int)(Utility.ModifyCoordinateFromUIScale(x) + Game1.viewport.X) / 64, (int)(Utility.ModifyCoordinateFromUIScale(y) + Game1.viewport.Y) / 64));
        else if (upArrow.containsPoint(x, y) || downArrow.containsPoint(x, y))
            Scroll(upArrow.containsPoint(x, y) ? -1 : 1);
        else if (animalsToPurchase.Find(button => button.containsPoint(x, y))?.item is Object { Type: null } offer)
            ChooseAnimal(offer);
    }

    public void textBoxEnter(TextBox sender)
    {
        if (!namingAnimal || sender.Text.Length == 0)
            return;
        if (Utility.areThereAnyOtherAnimalsWithThisName(sender.Text))
        {
            Game1.showRedMessage("Name unavailable");
            return;
        }
        FarmAnimal animal = animalBeingPurchased!;
        animal.displayName = animal.Name = sender.Text;
        ((AnimalHouse)newAnimalHome!.GetIndoors()!).adoptAnimal(animal);
        (newAnimalHome, namingAnimal) = (null, false);
        Game1.player.Money -= priceOfAnimal;
        ReturnToShop(() =>
        {
            exitThisMenu();
            Game1.getCharacterFromName("Marnie")?.Say($"I'll send {animal.displayName} home right away.");
        });
    }

    public void setUpForReturnToShopMenu() => ReturnToShop(() => okButton.bounds = OkInShop);

    public void setUpForAnimalPlacement()
    {
        Game1.StartViewing(TargetLocation, TargetLocation.buildings.FirstOrDefault(animalBeingPurchased!.CanLiveIn));
        okButton.bounds = new Rectangle(Game1.uiViewport.Width - 128, Game1.uiViewport.Height - 128, 64, 64);
    }

    private void Back()
    {
        if (onFarm)
            setUpForReturnToShopMenu();
        else
            Game1.exitActiveMenu();
    }

    private void ReturnToShop(Action arrived) => Game1.StopViewing("AnimalShop", () =>
    {
        onFarm = namingAnimal = textBox.Selected = doneNamingButton.visible = false;
        arrived();
    });

    /// <summary>A hen or a cow comes in a colour that the buyer does not choose.</summary>
    private void ChooseAnimal(Object offer)
    {
        if (Game1.player.Money < offer.salePrice())
        {
            Game1.showRedMessage("Not enough money");
            return;
        }
        List<string> kinds = Game1.farmAnimalData[offer.Name].AlternatePurchaseTypes?.Find(other => Conditions.Hold(other.Condition))?.AnimalIds ?? new() { offer.Name };
        animalBeingPurchased = FarmAnimal.Newborn(kinds[Game1.random.Next(kinds.Count)]);
        (priceOfAnimal, onFarm) = (offer.salePrice(), true);
        Game1.globalFadeToBlack(setUpForAnimalPlacement);
    }

    private void ChooseHome(Vector2 tile)
    {
        if (TargetLocation.getBuildingAt(tile) is not { } building || building.GetIndoors() is not AnimalHouse house || building.isUnderConstruction())
            return;
        if (!animalBeingPurchased!.CanLiveIn(building))
            Game1.showRedMessage($"A {animalBeingPurchased.displayType} can't live there");
        else if (house.isFull())
            Game1.showRedMessage("That building is full");
        else
        {
            (newAnimalHome, textBox.Text) = (building, animalBeingPurchased.displayName);
            namingAnimal = doneNamingButton.visible = textBox.Selected = true;
        }
    }
}

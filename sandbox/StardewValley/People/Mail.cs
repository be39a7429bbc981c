namespace Sandbox
{
    /// <summary>A row of the Mail table. It arrives on that day of the first year, if one is given. Pages are split by #.</summary>
    internal sealed class LetterData
    {
        public int Day { get; set; }
        public string Text { get; set; } = "";
        public string? Item { get; set; }
        public int Count { get; set; } = 1;
        public int Money { get; set; }
        public string? Quest { get; set; }
    }
}

namespace StardewValley.Menus
{
    public partial class LetterViewerMenu : IClickableMenu
    {
        public readonly List<ClickableComponent> itemsToGrab = new();
        public List<string> mailMessage;
        public string mailTitle;
        public string? questID;
        public string learnedRecipe = "";
        public int moneyIncluded;

        /// <summary>Money is paid on opening. An attachment and a quest wait for the letter to be closed properly.</summary>
        public LetterViewerMenu(string mail, string mailTitle, bool fromCollection = false)
        {
            (mailMessage, this.mailTitle) = (mail.Replace("@", Game1.player.Name).Split('#').ToList(), mailTitle);
            LetterData letter = Tables.Get<LetterData>("Mail")[mailTitle];
            (questID, moneyIncluded) = (letter.Quest, letter.Money);
            Game1.player.Money += moneyIncluded;
            if (letter.Item is not null)
                itemsToGrab.Add(new ClickableComponent(default, "") { item = ItemRegistry.Create(letter.Item, letter.Count) });
        }

        protected override void cleanupBeforeExit()
        {
            if (questID is not null)
                Game1.player.addQuest(questID);
            Game1.player.AddOrOffer(itemsToGrab.Select(slot => slot.item!).ToList());
            itemsToGrab.Clear();
        }
    }
}

namespace StardewValley
{
    public partial class Farmer
    {
        public readonly NetStringList mailbox = new();

        /// <summary>What does not fit is offered in a menu.</summary>
        internal void AddOrOffer(List<Item> itemsToAdd)
        {
            if (itemsToAdd.Select(item => addItemToInventory(item)).OfType<Item>().ToList() is { Count: > 0 } left)
                Game1.activeClickableMenu = new ItemGrabMenu(left!).setEssential(true);
        }

        public Point getMailboxPosition() =>
            Game1.getFarm().buildings.FirstOrDefault(building => building.isCabin && building.GetIndoorsName() == homeLocation.Value) is { } cabin
                ? new Point(cabin.tileX.Value + 4, cabin.tileY.Value + 2)
                : Game1.getFarm().GetMainMailboxPosition();
    }

    public partial class Farm
    {
        public virtual Point GetMainMailboxPosition() =>
            Map.Properties.TryGetValue("MailboxLocation", out var tile) && tile.ToString().Split(' ') is { Length: 2 } words
                ? new Point(int.Parse(words[0]), int.Parse(words[1]))
                : new Point(68, 16);
    }

    public partial class GameLocation
    {
        /// <summary>A flag with no letter behind it leaves the mailbox without showing anything.</summary>
        public void mailbox()
        {
            if (Game1.player.mailbox.Count == 0)
            {
                Game1.drawObjectDialogue("The mailbox is empty.");
                return;
            }
            string title = Game1.player.mailbox[0];
            Game1.player.mailbox.RemoveAt(0);
            Game1.player.mailReceived.Add(title);
            if (Tables.Get<LetterData>("Mail").TryGetValue(title, out var letter))
                Game1.activeClickableMenu = new LetterViewerMenu(letter.Text, title);
        }

        [Setup]
        internal static void SetUpMail()
        {
            Hooks.Actions["Mailbox"] = (location, _, _, _) =>
            {
                location.mailbox();
                return true;
            };
            // In the game the farmhouse's own data carries this action, so a map need not.
            Hooks.NewGame += () =>
            {
                Point at = Game1.player.getMailboxPosition();
                var layer = Game1.getFarm().Map.GetLayer("Buildings");
                if (layer.IsValidTileLocation(at.X, at.Y))
                    (layer.Tiles[at.X, at.Y] ??= new xTile.Tiles.StaticTile(layer, layer.Map.TileSheets[0], default, -1)).Properties["Action"] = "Mailbox";
            };
            Hooks.Overnight += () =>
            {
                foreach (var entry in Tables.Get<LetterData>("Mail").Where(entry => entry.Value.Day == Game1.Date.TotalDays + 1))
                    Game1.player.mailbox.Add(entry.Key);
            };
        }
    }
}

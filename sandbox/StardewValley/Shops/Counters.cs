namespace StardewValley
{
    public partial class Farmer
    {
        public readonly NetRef<Tool?> toolBeingUpgraded = new();
        public readonly NetInt daysLeftForToolUpgrade = new();
        public int clubCoins;

        public int festivalScore { get; set; }
        public int QiGems { get; set; }
    }
}

namespace Sandbox
{
    using StardewValley;

    /// <summary>Counters that ask a question first. Each serves only from below and with its keeper there, and otherwise says nothing at all.</summary>
    internal static class Counters
    {
        [Setup]
        internal static void Register()
        {
            Hooks.Actions["AnimalShop"] = (location, _, who, tile) => IsServed(location, who, tile, "Marnie") && Ask(location, "Marnie", "Supplies", "Purchase", "Leave");
            Hooks.Actions["Blacksmith"] = (location, _, who, tile) =>
                IsServed(location, who, tile, "Clint") && (HandBackTool(who) || AskClint(location, who));
            Hooks.Answers["Marnie"] = (_, answer) => AnswerMarnie(answer);
            Hooks.Answers["Blacksmith"] = (_, answer) => AnswerClint(answer);
            Hooks.Overnight += () => Game1.player.daysLeftForToolUpgrade.Value = Math.Max(0, Game1.player.daysLeftForToolUpgrade.Value - 1);
        }

        /// <summary>Takes the old tool, and closes the shop under whoever was clicking in it.</summary>
        public static void LeaveForUpgrade(Tool upgraded)
        {
            Farmer who = Game1.player;
            who.Items.ReduceId(DataLoader.Tools(Game1.content)[upgraded.ItemId].ConventionalUpgradeFrom!, 1);
            (who.toolBeingUpgraded.Value, who.daysLeftForToolUpgrade.Value) = (upgraded, 2);
            Game1.exitActiveMenu();
            Game1.drawObjectDialogue("Come back for it in two days.");
        }

        /// <summary>Clint serves from anywhere in his shop. Marnie must be behind the tile or behind the one to its left.</summary>
        private static bool IsServed(GameLocation location, Farmer who, Point counter, string keeper) =>
            who.TilePoint.Y > counter.Y && location.getCharacterFromName(keeper) is { TilePoint: var at }
            && (keeper == "Clint" || (at.Y == counter.Y - 1 && counter.X - at.X is 0 or 1));

        private static bool Open(string shopId)
        {
            if (!DataLoader.Shops(Game1.content).TryGetValue(shopId, out var shop))
                return false;
            if (shop.Owners.Find(owner => Conditions.Hold(owner.Condition))?.ClosedMessage is { } closed)
                Game1.drawObjectDialogue(closed);
            else
                Game1.activeClickableMenu = new ShopMenu(shopId);
            return true;
        }

        private static bool Ask(GameLocation location, string key, params string[] answers)
        {
            location.createQuestionDialogue("", answers.Select(answer => new Response(answer, $"{answer}...")).ToArray(), key);
            return true;
        }

        private static void AnswerMarnie(string answer)
        {
            if (answer == "Supplies")
                Open("AnimalShop");
            else if (answer == "Purchase")
                Game1.activeClickableMenu = new PurchaseAnimalsMenu(Utility.getPurchaseAnimalStock(Game1.getFarm()));
        }

        private static bool AskClint(GameLocation location, Farmer who) => who.Items.Any(item => Utility.IsGeode(item))
            ? Ask(location, "Blacksmith", "Shop", "Upgrade", "Process", "Leave")
            : Ask(location, "Blacksmith", "Shop", "Upgrade", "Leave");

        private static void AnswerClint(string answer)
        {
            if (answer == "Upgrade" && Game1.player.toolBeingUpgraded.Value is not null)
                Game1.drawObjectDialogue("One tool at a time. Yours is not finished yet.");
            else if (answer == "Process")
                Game1.activeClickableMenu = new GeodeMenu();
            else if (answer != "Leave")
                Open(answer == "Shop" ? "Blacksmith" : "ClintUpgrade");
        }

        private static bool HandBackTool(Farmer who)
        {
            if (who.toolBeingUpgraded.Value is not { } tool || who.daysLeftForToolUpgrade.Value > 0)
                return false;
            bool fits = who.addItemToInventoryBool(tool);
            who.toolBeingUpgraded.Value = fits ? null : tool;
            Game1.drawObjectDialogue(fits ? $"Here is your {tool.DisplayName}." : "Your tool is ready, but your bag is full.");
            return true;
        }
    }
}

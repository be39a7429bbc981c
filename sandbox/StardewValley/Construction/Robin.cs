namespace StardewValley
{
    public partial class Game1
    {
        public static bool IsThereABuildingUnderConstruction(string builder = "Robin") => GetBuildingUnderConstruction(builder) is not null;

        public static Building? GetBuildingUnderConstruction(string builder = "Robin") =>
            locations.SelectMany(location => location.buildings).FirstOrDefault(building => building.isUnderConstruction(false) && building.GetData().Builder == builder);
    }

    public partial class Farmer
    {
        public readonly NetInt daysUntilHouseUpgrade = new(-1);
    }

    public partial class FarmerTeam
    {
        public readonly NetMutex buildLock = new();
    }
}

namespace Sandbox
{
    using StardewValley;

    /// <summary>Robin's counter, the house upgrades that she sells, and the days that she spends on the farm.</summary>
    internal static class Robin
    {
        private static readonly (int Price, string Material, int Amount)[] HouseUpgrades = { (10_000, "(O)388", 450), (65_000, "(O)709", 100), (100_000, "(O)388", 0) };

        [Setup]
        internal static void Register()
        {
            Hooks.Actions["Carpenter"] = (location, _, who, tile) => who.TilePoint.Y > tile.Y && Serve(location, who, tile);
            Hooks.Answers["carpenter"] = Answer;
            Hooks.Answers["upgrade"] = (_, answer) => AnswerHouseOffer(Game1.player, answer);
            Hooks.Tick += _ => Game1.player.team.buildLock.Update(Game1.getOnlineFarmers());
            Hooks.Overnight += () =>
            {
                WorkOnHouse(Game1.player);
                GoToWork();
            };
        }

        /// <summary>While anything is being built she asks nothing, and opens her shop.</summary>
        private static bool Serve(GameLocation location, Farmer who, Point counter)
        {
            if (location.characters.FirstOrDefault(npc => npc.Name == "Robin") is not { } robin)
            {
                if (Game1.Date.DayOfWeek != DayOfWeek.Tuesday)
                    return false;
                Game1.drawObjectDialogue("A note says that Robin is out today.");
                return true;
            }
            if (Vector2.Distance(robin.Tile, Tiles.Key(counter)) > 3)
                return false;
            if (who.daysUntilHouseUpgrade.Value >= 0 || Game1.IsThereABuildingUnderConstruction())
                return Utility.TryOpenShopMenu("Carpenter", "Robin");
            var answers = new List<Response> { new("Shop", "Shop") };
            if (who.HouseUpgradeLevel < HouseUpgrades.Length)
                answers.Add(new("Upgrade", "Upgrade House"));
            answers.Add(new("Construct", "Construct Farm Buildings"));
            answers.Add(new("Leave", "Leave"));
            location.createQuestionDialogue("What would you like to do?", answers.ToArray(), "carpenter");
            return true;
        }

        private static void Answer(GameLocation location, string answer)
        {
            if (answer == "Shop")
                Utility.TryOpenShopMenu("Carpenter", "Robin");
            else if (answer == "Construct")
                Game1.activeClickableMenu = new CarpenterMenu("Robin");
            else if (answer == "Upgrade")
                location.createQuestionDialogue("Shall I enlarge your house?", location.createYesNoResponses(), "upgrade");
        }

        private static void AnswerHouseOffer(Farmer who, string answer)
        {
            if (answer != "Yes")
                return;
            var (price, material, amount) = HouseUpgrades[who.HouseUpgradeLevel];
            if (who.Money < price)
                Game1.drawObjectDialogue("You don't have enough money.");
            else if (who.Items.CountId(material) < amount)
                Game1.drawObjectDialogue("You don't have the materials.");
            else
            {
                who.Money -= price;
                who.Items.ReduceId(material, amount);
                who.daysUntilHouseUpgrade.Value = 3;
                Game1.getCharacterFromName("Robin")!.Say("I'll start on your house tomorrow.");
            }
        }

        private static void WorkOnHouse(Farmer who)
        {
            if (who.daysUntilHouseUpgrade.Value <= 0 || --who.daysUntilHouseUpgrade.Value > 0)
                return;
            who.daysUntilHouseUpgrade.Value = -1;
            Utility.getHomeOfFarmer(who).setMapForUpgradeLevel(++who.HouseUpgradeLevel);
        }

        /// <summary>Nobody minds the shop on a day of building.</summary>
        public static void GoToWork()
        {
            if (Game1.getCharacterFromName("Robin") is not { Villager: not null } robin)
                return;
            var site = Utility.isFestivalDay(Game1.dayOfMonth, Game1.season) ? null : Site();
            if (site is var (location, tile))
                Schedules.Post(robin, location, tile);
            else
                Schedules.Recall(robin);
        }

        private static (GameLocation, Point)? Site()
        {
            Point entry = Game1.getFarm().GetMainFarmHouseEntry();
            if (Game1.player.daysUntilHouseUpgrade.Value > 0)
                return (Game1.getFarm(), new Point(entry.X + 4, entry.Y - 1));
            if (Game1.GetBuildingUnderConstruction() is not { } building)
                return null;
            if (building.daysUntilUpgrade.Value > 0 && building.GetIndoors() is { } inside)
                return (inside, new Point(1, 5));
            return (building.GetParentLocation()!, new Point(building.tileX.Value + building.tilesWide.Value / 2, building.tileY.Value + building.tilesHigh.Value / 2));
        }
    }
}

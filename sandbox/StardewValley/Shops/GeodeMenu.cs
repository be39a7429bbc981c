namespace StardewValley.Menus
{
    /// <summary>Clint's anvil. Geodes are lifted from the bag onto the cursor, and each click on the anvil breaks one.</summary>
    public partial class GeodeMenu : MenuWithInventory
    {
        private const int Fee = 25, Duration = 2700, Blow = 580;

        public ClickableComponent geodeSpot = new(new Rectangle(236, 104, 560, 308), "");
        public Item? geodeTreasure;
        /// <summary>Only for the first golden coconut, which is not modelled.</summary>
        public bool waitingForServerResponse;
        public int geodeAnimationTimer, alertTimer;

        public GeodeMenu() => inventory.highlightMethod = highlightGeodes;

        public bool highlightGeodes(Item i) => heldItem is not null || Utility.IsGeode(i);
        public override bool readyToClose() => heldItem is null && geodeAnimationTimer <= 0;

        /// <summary>Needs a slot for the find, and another for the rest of the held stack.</summary>
        public override void receiveLeftClick(int x, int y, bool playSound = true)
        {
            heldItem = inventory.leftClick(x, y, heldItem);
            if (okButton!.containsPoint(x, y) && readyToClose())
                exitThisMenu();
            if (!geodeSpot.containsPoint(x, y) || heldItem is null || !Utility.IsGeode(heldItem) || Game1.player.Money < Fee || geodeAnimationTimer > 0)
                return;
            if (Game1.player.freeSpotsInInventory() >= Math.Min(2, heldItem.Stack))
                startGeodeCrack();
            else
                alertTimer = 1500;
        }

        public virtual void startGeodeCrack()
        {
            geodeSpot.item = heldItem!.getOne();
            if (--heldItem.Stack <= 0)
                heldItem = null;
            geodeAnimationTimer = Duration;
            Game1.player.Money -= Fee;
        }

        /// <summary>The find reaches the bag only when the animation ends, and is lost if the bag has filled by then.</summary>
        public override void update(GameTime time)
        {
            alertTimer = Math.Max(0, alertTimer - Game1.Elapsed);
            if (geodeAnimationTimer <= 0)
                return;
            geodeAnimationTimer -= Game1.Elapsed;
            if (geodeTreasure is null && geodeAnimationTimer <= Duration - Blow)
            {
                Game1.stats.GeodesCracked++;
                geodeTreasure = Utility.getTreasureFromGeode(geodeSpot.item!);
            }
            if (geodeAnimationTimer > 0)
                return;
            Game1.player.addItemToInventoryBool(geodeTreasure!);
            (geodeSpot.item, geodeTreasure) = (null, null);
        }
    }
}

namespace StardewValley
{
    public partial class Stats
    {
        public uint GeodesCracked { get; set; }
    }

    public partial class Utility
    {
        public static bool IsGeode(Item? item, bool disallow_special_geodes = false) =>
            item?.TypeDefinitionId == "(O)" && Game1.objectData.TryGetValue(item.ItemId, out var data) && (data.GeodeDropsDefaultItems || data.GeodeDrops?.Count > 0);

        /// <summary>Half of an ordinary geode's finds come from its own list, and the rest are stone, clay, a crystal or ore.</summary>
        public static Item getTreasureFromGeode(Item geode)
        {
            var (data, random) = (Game1.objectData[geode.ItemId], Game1.random);
            string Pick(IList<string> ids) => ids[random.Next(ids.Count)];
            if (!data.GeodeDropsDefaultItems || random.Next(2) == 0)
                foreach (var drop in (data.GeodeDrops ?? new()).OrderBy(drop => drop.Precedence))
                    if (random.NextDouble() < drop.Chance && Conditions.Hold(drop.Condition))
                        return ItemRegistry.Create(drop.RandomItemId is { Count: > 0 } ids ? Pick(ids) : drop.ItemId!, Math.Max(1, drop.MinStack));
            var (crystals, ores) = geode.ItemId switch
            {
                "535" => (new[] { "86" }, new[] { "378", "382", Game1.player.deepestMineLevel > 25 ? "380" : "378" }),
                "536" => (new[] { "84" }, new[] { "378", "380", "382", Game1.player.deepestMineLevel > 75 ? "384" : "380" }),
                "749" => (new[] { "82", "84", "86" }, new[] { "378", "380", "382", "384", "386" }),
                _ => (new[] { "82" }, new[] { "378", "380", "382", "384", "386" }),
            };
            int amount = random.Next(10) == 0 ? 10 : 1 + 2 * random.Next(3);
            return random.Next(8) switch
            {
                0 or 1 => ItemRegistry.Create("(O)390", amount),
                2 => ItemRegistry.Create("(O)330"),
                3 => ItemRegistry.Create($"(O){Pick(crystals)}"),
                _ => ItemRegistry.Create($"(O){Pick(ores)}", amount),
            };
        }
    }
}

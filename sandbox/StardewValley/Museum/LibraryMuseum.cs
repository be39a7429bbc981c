using StardewValley.GameData.Museum;

namespace StardewValley.Locations
{
    /// <summary>Gunther's counter, the tables and the rewards.</summary>
    public partial class LibraryMuseum : GameLocation
    {
        private readonly NetMutex mutex = new();
        private readonly Dictionary<Item, string> offered = new();

        public LibraryMuseum(string mapPath, string name) : base(mapPath, name) { }

        public static int totalArtifacts => Game1.objectData.Keys.Count(id => IsItemSuitableForDonation(id, checkDonatedItems: false));

        public NetVector2Dictionary<string, NetString> museumPieces => Game1.netWorldState.Value.MuseumPieces;

        public static bool HasDonatedArtifact(string? itemId) => Game1.netWorldState.Value.MuseumPieces.Values.Any(piece => piece == itemId || $"(O){piece}" == itemId);

        public static bool IsItemSuitableForDonation(string? itemId, bool checkDonatedItems = true)
        {
            if (ItemRegistry.GetData(itemId) is not { ItemType.Identifier: "(O)" } data || (checkDonatedItems && HasDonatedArtifact(itemId)))
                return false;
            var tags = TagsOf(data.ItemId);
            return !tags.Contains("not_museum_donatable") && tags.Overlaps(new[] { "museum_donatable", "item_type_arch", "item_type_minerals" });
        }

        public bool isItemSuitableForDonation(Item? i) => IsItemSuitableForDonation(i?.QualifiedItemId);
        public bool doesFarmerHaveAnythingToDonate(Farmer who) => who.Items.Any(isItemSuitableForDonation);
        public Rectangle getMuseumDonationBounds() => new(26, 5, 22, 13);
        public string getRewardItemKey(Item item) => $"museumCollectedReward{(item.TypeDefinitionId == "(BC)" ? "BO" : item.TypeDefinitionId.Trim('(', ')'))}_{item.ItemId}_1";

        public bool isTileSuitableForMuseumPiece(int x, int y) =>
            !museumPieces.ContainsKey(new Vector2(x, y)) && getTileIndexAt(x, y, "Buildings") is 1072 or 1073 or 1074 or 1237 or 1238;

        /// <summary>With every table full, it gives the first tile all the same.</summary>
        public Vector2 getFreeDonationSpot()
        {
            Rectangle bounds = getMuseumDonationBounds();
            var free = Tiles.Within(bounds.X, bounds.Y, bounds.Width + 1, bounds.Height + 1).Where(tile => isTileSuitableForMuseumPiece(tile.X, tile.Y));
            return Tiles.Key(free.OrderBy(tile => tile.X).FirstOrDefault(new Point(bounds.X, bounds.Y)));
        }

        /// <summary>No mere question: it grants the rewards that are no item, and forgets the items that an open menu is offering.</summary>
        public List<Item> getRewardsForPlayer(Farmer player)
        {
            offered.Clear();
            foreach (var (id, reward) in DataLoader.MuseumRewards(Game1.content))
            {
                if ((reward.FlagOnCompletion && player.mailReceived.Contains(id)) || !reward.TargetContextTags.All(IsMet))
                    continue;
                Item? item = reward.RewardItemId is null ? null : ItemRegistry.Create(reward.RewardItemId, reward.RewardItemCount);
                if (item is not null && !player.mailReceived.Contains(getRewardItemKey(item)))
                    offered[item] = id;
                else if (reward.FlagOnCompletion)
                    player.mailReceived.Add(id);
            }
            return offered.Keys.ToList();
        }

        public void OnRewardCollected(Item item, Farmer who)
        {
            if (offered.Remove(item, out string? id) && DataLoader.MuseumRewards(Game1.content)[id].FlagOnCompletion)
                who.mailReceived.Add(id);
            who.mailReceived.Add(getRewardItemKey(item));
        }

        /// <summary>A reward for which the bag has no room cannot be picked up.</summary>
        public void OpenRewardMenu()
        {
            var menu = new ItemGrabMenu(getRewardsForPlayer(Game1.player)!, this) { canExitOnKey = true, behaviorOnItemGrab = OnRewardCollected };
            menu.ItemsToGrabMenu.highlightMethod = Game1.player.couldInventoryAcceptThisItem;
            Game1.activeClickableMenu = menu;
        }

        public void OpenDonationMenu() =>
            mutex.RequestLock(() => Game1.activeClickableMenu = new MuseumMenu(isItemSuitableForDonation) { exitFunction = OnDonationMenuClosed });

        public void OnDonationMenuClosed()
        {
            mutex.ReleaseLock();
            getRewardsForPlayer(Game1.player);
        }

        public override void updateEvenIfFarmerIsntHere(GameTime time, bool skipWasUpdatedFlush = false)
        {
            mutex.Update(this);
            base.updateEvenIfFarmerIsntHere(time, skipWasUpdatedFlush);
        }

        [Setup]
        internal static void SetUpMuseum()
        {
            Hooks.LocationTypes["ArchaeologyHouse"] = (map, name) => new LibraryMuseum(map, name);
            Hooks.Actions["Gunther"] = (location, _, who, _) => location is LibraryMuseum museum && museum.Greet(who);
            Hooks.Answers["Museum"] = (location, answer) =>
            {
                if (answer == "Donate")
                    ((LibraryMuseum)location).OpenDonationMenu();
                else if (answer == "Collect")
                    ((LibraryMuseum)location).OpenRewardMenu();
            };
            Hooks.SaveLoaded += save =>
            {
                foreach (var (tile, piece) in save.List("locations").SelectMany(place => place.Pairs("museumPieces")))
                    Game1.netWorldState.Value.MuseumPieces[tile.Vector()] = piece.Value;
            };
        }

        private static HashSet<string> TagsOf(string itemId)
        {
            var piece = new Object(itemId, 1);
            return new(piece.GetContextTags(), StringComparer.OrdinalIgnoreCase) { $"item_type_{piece.Type}" };
        }

        /// <summary>An empty tag is any piece, and a count of -1 is all of them.</summary>
        private bool IsMet(MuseumDonationRequirement wanted) =>
            museumPieces.Values.Count(piece => wanted.Tag == "" || TagsOf(piece).Contains(wanted.Tag)) >= (wanted.Count < 0 ? totalArtifacts : wanted.Count);

        /// <summary>The counter answers whether or not Gunther stands at it. A menu that was not closed properly keeps the lock.</summary>
        private bool Greet(Farmer who)
        {
            var choices = new List<Response>();
            if (doesFarmerHaveAnythingToDonate(who) && !mutex.IsLocked())
                choices.Add(new Response("Donate", "Donate to the museum"));
            if (getRewardsForPlayer(who).Count > 0)
                choices.Add(new Response("Collect", "Collect rewards"));
            if (choices.Count > 0)
                createQuestionDialogue("", choices.Append(new Response("Leave", "Leave")).ToArray(), "Museum");
            else
                Game1.drawObjectDialogue(doesFarmerHaveAnythingToDonate(who) ? "Gunther is busy." : "Gunther sees nothing new in your bag.");
            return true;
        }
    }
}

namespace StardewValley.Network
{
    public partial class NetWorldState
    {
        /// <summary>Unqualified ids, by the tile that each stands on.</summary>
        public NetVector2Dictionary<string, NetString> MuseumPieces { get; } = new();
    }
}

namespace StardewValley
{
    public static partial class DataLoader
    {
        public static Dictionary<string, MuseumRewards> MuseumRewards(LocalizedContentManager content) => Tables.Get<MuseumRewards>("MuseumRewards");
    }
}

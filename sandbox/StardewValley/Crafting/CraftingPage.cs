namespace StardewValley.Menus
{
    /// <summary>The known recipes, 40 to a page. A click puts the product on the cursor, and the menu will not close until that is put down.</summary>
    public partial class CraftingPage : IClickableMenu
    {
        public bool cooking;
        public int currentCraftingPage;
        public Item? heldItem;
        public InventoryMenu inventory = new(250, 420, Game1.player.Items);
        public List<IInventory>? _materialContainers;
        public List<Dictionary<ClickableTextureComponent, CraftingRecipe>> pagesOfCraftingRecipes = new();

        public CraftingPage(int x, int y, int width, int height, bool cooking = false, bool standaloneMenu = false, List<IInventory>? materialContainers = null)
            : base(x, y, width, height, standaloneMenu)
        {
            (this.cooking, _materialContainers) = (cooking, materialContainers);
            // The cooking page also lists, greyed out, what is not known yet.
            IEnumerable<string> names = cooking ? CraftingRecipe.cookingRecipes.Keys : CraftingRecipe.craftingRecipes.Keys.Where(Known.ContainsKey);
            foreach (string[] page in names.Chunk(40))
                pagesOfCraftingRecipes.Add(Enumerable.Range(0, page.Length).ToDictionary(
                    place => new ClickableTextureComponent(new Rectangle(x + 50 + place % 10 * 72, y + 20 + place / 10 * 72, 64, 64)),
                    place => new CraftingRecipe(page[place], cooking)));
        }

        private NetStringDictionary<int, NetInt> Known => cooking ? Game1.player.cookingRecipes : Game1.player.craftingRecipes;

        public override bool readyToClose() => heldItem is null;

        public override void receiveScrollWheelAction(int direction) =>
            currentCraftingPage = Math.Clamp(currentCraftingPage - Math.Sign(direction), 0, pagesOfCraftingRecipes.Count - 1);

        public override void receiveLeftClick(int x, int y, bool playSound = true)
        {
            base.receiveLeftClick(x, y, playSound);
            heldItem = heldItem is null ? inventory.Take(x, y, int.MaxValue) : inventory.Put(x, y, heldItem);
            if (pagesOfCraftingRecipes[currentCraftingPage].FirstOrDefault(button => button.Key.containsPoint(x, y)).Value is { } recipe)
                Craft(recipe);
        }

        /// <summary>Opens the page over some chests, unless another player is using one of them.</summary>
        internal static void Open(bool cooking, IEnumerable<Chest> chests)
        {
            Chest[] stores = chests.ToArray();
            if (stores.Any(chest => chest.mutex.IsLocked()))
                Game1.showRedMessage("Somebody else is using a chest here.");
            else
                Game1.activeClickableMenu = new CraftingPage(200, 100, 880, 680, cooking, true, stores.Select(chest => (IInventory)chest.Items).ToList());
        }

        private void Craft(CraftingRecipe recipe)
        {
            Item product = recipe.createItem();
            bool fitsOnCursor = heldItem is null || (heldItem.canStackWith(product) && heldItem.getRemainingStackSpace() >= product.Stack);
            if (!Known.ContainsKey(recipe.name) || !fitsOnCursor || !recipe.doesFarmerHaveIngredientsInInventory(_materialContainers?.SelectMany(store => store).ToList()))
                return;
            recipe.consumeIngredients(_materialContainers);
            product.Stack += heldItem?.Stack ?? 0;
            heldItem = product;
            Game1.player.NotifyQuests(quest => quest.OnRecipeCrafted(recipe, product));
            if (cooking)
                Game1.player.cookedRecipe(product.ItemId);
            else
                Known[recipe.name] += recipe.numberProducedPerCraft;
        }
    }
}

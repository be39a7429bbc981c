using Microsoft.Xna.Framework.Input;

namespace StardewValley.Menus;

/// <summary>An area's note: a page of bundles, and a page for the one that is open.</summary>
public partial class JunimoNoteMenu : IClickableMenu
{
    private const int BannerMilliseconds = 3000, ClosingMilliseconds = 400, Vault = 4;

    /// <summary>Static, so a note that is closed during the banner leaves the rest of it to the next one.</summary>
    private static int bannerTimer;

    public static bool canClick = true;

    public InventoryMenu inventory;
    public List<Bundle> bundles = new();
    public List<ClickableTextureComponent> ingredientSlots = new(), ingredientList = new();
    public ClickableTextureComponent backButton = new(new Rectangle(88, 44, 64, 64)) { name = "Back" };
    public ClickableTextureComponent? purchaseButton;
    public ClickableAnimatedComponent? presentButton;
    public Bundle? currentPageBundle;
    public Item? heldItem;
    public bool specificBundlePage, scrambledText;
    public int whichArea;

    public JunimoNoteMenu(int whichArea, Dictionary<int, bool[]> bundlesComplete) : base(0, 0, 1280, 720, showUpperRightCloseButton: true)
    {
        if (Game1.player.mailReceived.Add("seenJunimoNote"))
            Game1.player.removeQuest("26");
        Game1.addMailForTomorrow("wizardJunimoNote");
        (this.whichArea, scrambledText, canClick) = (whichArea, !Game1.player.hasOrWillReceiveMail("canReadJunimoText"), true);
        inventory = new InventoryMenu(0, 0, Game1.player.Items, HighlightObjects);
        for (int slot = 0; slot < inventory.inventory.Count; slot++)
        {
            inventory.inventory[slot].bounds = new Rectangle(128 + slot % 6 * 72, 140 + slot / 6 * 72, 64, 64);
            inventory.inventory[slot].visible = slot < Game1.player.Items.Count;
        }
        foreach (var (index, data) in CommunityCenter.BundlesOf(whichArea))
        {
            var position = new Point(400 + bundles.Count % 3 * 192, 136 + bundles.Count / 3 * 124);
            bundles.Add(new Bundle(index, data, bundlesComplete[index], position, "", this) { myID = 5000 + bundles.Count });
        }
        checkForRewards();
        CheckArea();
    }

    [Setup]
    internal static void SetUp() => Hooks.NewGame += () => bannerTimer = 0;

    private static CommunityCenter Center => (CommunityCenter)Game1.RequireLocation("CommunityCenter");

    public static string GetRepresentativeItemId(BundleIngredientDescription ingredient) =>
        ingredient.id ?? Game1.objectData.Where(entry => entry.Value.Category == ingredient.category).Select(entry => $"(O){entry.Key}").FirstOrDefault("0");

    public static void GetBundleRewards(int area, List<Item> rewards)
    {
        foreach (var (index, data) in CommunityCenter.BundlesOf(area).Where(bundle => Center.bundleRewards[bundle.Index]))
        {
            Item reward = Utility.getItemFromStandardTextDescription(data.Split('/')[1], Game1.player);
            reward.SpecialVariable = index;
            rewards.Add(reward);
        }
    }

    public virtual bool HighlightObjects(Item item) => currentPageBundle is { } bundle && (partialDonationItem is null
        ? bundle.GetBundleIngredientDescriptionIndexForItem(item) >= 0
        : bundle.IsValidItemForThisIngredientDescription(item, bundle.ingredients[currentPartialIngredientDescriptionIndex]));

    public bool isReadyToCloseMenuOrBundle() => heldItem is null && !(specificBundlePage && currentPageBundle!.completionTimer > 0);
    public override bool readyToClose() => !specificBundlePage && isReadyToCloseMenuOrBundle();

    public void checkForRewards()
    {
        if (CommunityCenter.BundlesOf(whichArea).Any(bundle => Center.bundleRewards[bundle.Index] && bundle.Data.Split('/')[1].Length > 1))
            presentButton = new ClickableAnimatedComponent(new Rectangle(592, 512, 72, 72)) { hoverText = "Rewards" };
    }

    public void takeDownBundleSpecificPage()
    {
        if (!isReadyToCloseMenuOrBundle())
            return;
        ReturnPartialDonations(to_hand: false);
        (specificBundlePage, purchaseButton) = (false, null);
        ingredientSlots.Clear();
        ingredientList.Clear();
    }

    /// <summary>A finished bundle shows a banner, during which no click counts, and then closes its own page.</summary>
    public override void update(GameTime time)
    {
        if (bannerTimer > 0)
            canClick = (bannerTimer -= Game1.Elapsed) <= 0;
        else if (currentPageBundle is { completionTimer: > 0 } bundle && (bundle.completionTimer -= Game1.Elapsed) <= 0)
            ShowAsComplete(bundle);
    }

    public override void receiveKeyPress(Keys key)
    {
        base.receiveKeyPress(key);
        if (Game1.options.doesInputListContain(Game1.options.menuButton, key) && isReadyToCloseMenuOrBundle())
            ClosePage();
    }

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (!canClick)
            return;
        base.receiveLeftClick(x, y, playSound);
        if (scrambledText)
            return;
        if (specificBundlePage)
            ClickOnPage(currentPageBundle!, x, y);
        else if (bundles.Find(bundle => bundle.canBeClicked() && bundle.containsPoint(x, y)) is { } chosen)
            OpenPage(chosen);
        else if (presentButton?.containsPoint(x, y) == true)
            OpenRewards();
        if (heldItem is not null && !isWithinBounds(x, y) && heldItem.canBeTrashed())
        {
            Game1.createItemDebris(heldItem, Game1.player.getStandingPosition(), Game1.player.FacingDirection);
            heldItem = null;
        }
    }

    internal static Item Sample(BundleIngredientDescription ingredient) => ItemRegistry.Create(GetRepresentativeItemId(ingredient), ingredient.stack, ingredient.quality);

    private static ClickableTextureComponent Cell(int index, int top) => new(new Rectangle(690 + index % 6 * 84, top + index / 6 * 76, 72, 72));

    private void OpenPage(Bundle bundle)
    {
        (currentPageBundle, specificBundlePage) = (bundle, true);
        if (whichArea == Vault)
        {
            purchaseButton = new ClickableTextureComponent(new Rectangle(800, 504, 260, 72));
            return;
        }
        ingredientSlots.AddRange(Enumerable.Range(0, bundle.numberOfIngredientSlots).Select(index => Cell(index, top: 500)));
        foreach (var (slot, given) in ingredientSlots.Zip(bundle.ingredients.Where(ingredient => ingredient.completed)))
            slot.item = Sample(given);
        foreach (var ingredient in bundle.ingredients)
        {
            ClickableTextureComponent shown = Cell(ingredientList.Count, top: 320);
            shown.item = Sample(ingredient);
            (shown.name, shown.hoverText) = ("ingredient_list_slot", shown.item.DisplayName);
            ingredientList.Add(shown);
        }
    }

    /// <summary>A part of an ingredient is handed back first, and the page then needs a second press.</summary>
    private void ClosePage()
    {
        if (partialDonationItem is not null)
            ReturnPartialDonations(to_hand: false);
        else
            takeDownBundleSpecificPage();
    }

    private void ClickOnPage(Bundle bundle, int x, int y)
    {
        if (!bundle.complete && bundle.completionTimer <= 0)
            heldItem = inventory.leftClick(x, y, heldItem);
        if (isReadyToCloseMenuOrBundle() && (backButton.containsPoint(x, y) || upperRightCloseButton!.containsPoint(x, y)))
            ClosePage();
        else if (ingredientSlots.Find(slot => slot.containsPoint(x, y)) is { } clicked)
            ClickOnSlot(bundle, clicked);
        else if (purchaseButton?.containsPoint(x, y) == true && Game1.player.Money >= bundle.ingredients[^1].stack)
            Purchase(bundle);
    }

    private void ClickOnSlot(Bundle bundle, ClickableTextureComponent slot)
    {
        if (heldItem is null)
        {
            if (slot.item == partialDonationItem)
                ReturnPartialDonations();
        }
        else if (partialDonationItem is null && bundle.canAcceptThisItem(heldItem, slot))
        {
            heldItem = bundle.tryToDepositThisItem(heldItem, slot, "", this);
            CheckBundle(bundle);
        }
        else if (slot.item == partialDonationItem)
            HandlePartialDonation(heldItem, slot);
    }

    /// <summary>Only the first of its three flags is set, so a paid bundle never counts in isBundleComplete or numberOfCompleteBundles.</summary>
    private void Purchase(Bundle bundle)
    {
        Game1.player.Money -= bundle.ingredients[^1].stack;
        Center.bundles[bundle.bundleIndex][0] = true;
        ShowAsComplete(bundle);
        Reward(bundle);
    }

    /// <summary>The last ingredient sends what is on the cursor to the bag, and whatever does not fit is lost.</summary>
    private void CheckBundle(Bundle bundle)
    {
        if (ingredientSlots.Any(slot => slot.item is null))
            return;
        if (heldItem is not null)
            Game1.player.addItemToInventory(heldItem);
        Array.Fill(Center.bundles[bundle.bundleIndex], true);
        Center.checkForNewJunimoNotes();
        (heldItem, canClick) = (null, false);
        (bannerTimer, bundle.completionTimer) = (BannerMilliseconds, ClosingMilliseconds);
        Reward(bundle);
    }

    private void ShowAsComplete(Bundle bundle)
    {
        takeDownBundleSpecificPage();
        bundle.complete = true;
    }

    private void Reward(Bundle bundle)
    {
        Center.bundleRewards[bundle.bundleIndex] = true;
        checkForRewards();
        CheckArea();
    }

    private void CheckArea()
    {
        if (bundles.Any(bundle => !bundle.complete && bundle != currentPageBundle))
            return;
        Center.markAreaAsComplete(whichArea);
        Center.areaCompleteReward(whichArea);
        exitFunction = () => Center.restoreAreaCutscene(whichArea);
    }

    /// <summary>Leaving the rewards opens a new note, unless the area is finished: then its cutscene starts.</summary>
    private void OpenRewards()
    {
        var rewards = new List<Item>();
        GetBundleRewards(whichArea, rewards);
        Game1.activeClickableMenu = Center.Offer(rewards!, exitFunction ?? (() => Game1.activeClickableMenu = new JunimoNoteMenu(whichArea, Center.bundlesDict())));
    }
}

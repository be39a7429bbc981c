namespace StardewValley.Menus;

/// <summary>One thing that a bundle takes: an item, or anything of a category. The vault's gold is category -1.</summary>
public partial struct BundleIngredientDescription
{
    public readonly string? id;
    public readonly int? category;
    public readonly int stack, quality;
    public string? preservesId;
    public bool completed;

    public BundleIngredientDescription(string idOrCategory, int stack, int quality, bool completed, string? preservesId = null)
    {
        category = int.TryParse(idOrCategory, out int number) && number < 0 ? number : null;
        id = category is null ? idOrCategory : null;
        (this.stack, this.quality, this.completed, this.preservesId) = (stack, quality, completed, preservesId);
    }
}

/// <summary>A bundle on a note. Its data is name/reward/ingredients/colour/slots/sprite/display name.</summary>
public partial class Bundle : ClickableComponent
{
    public string rewardDescription;
    public List<BundleIngredientDescription> ingredients;
    public int numberOfIngredientSlots, bundleIndex, completionTimer;
    public bool complete;

    public Bundle(int bundleIndex, string rawBundleInfo, bool[] completedIngredientsList, Point position, string textureName, JunimoNoteMenu? menu)
        : base(new Rectangle(position.X, position.Y, 64, 64), "")
    {
        string[] fields = rawBundleInfo.Split('/');
        (this.bundleIndex, name, label, rewardDescription) = (bundleIndex, fields[0], fields[6], fields[1]);
        ingredients = fields[2].Split(' ', StringSplitOptions.RemoveEmptyEntries).Chunk(3)
            .Select((words, index) => new BundleIngredientDescription(words[0], int.Parse(words[1]), int.Parse(words[2]), completedIngredientsList[index])).ToList();
        numberOfIngredientSlots = int.TryParse(fields[4], out int slots) ? slots : ingredients.Count;
        complete = ingredients.Count(ingredient => ingredient.completed) >= Math.Min(numberOfIngredientSlots, ingredients.Count);
    }

    public bool canBeClicked() => !complete;
    public int GetBundleIngredientDescriptionIndexForItem(Item item) => ingredients.FindIndex(ingredient => IsValidItemForThisIngredientDescription(item, ingredient));

    /// <summary>Says nothing of the size of the stack. A dinosaur egg counts as an egg.</summary>
    public bool IsValidItemForThisIngredientDescription(Item? item, BundleIngredientDescription ingredient)
    {
        if (item is null || ingredient.completed || item.Quality < ingredient.quality)
            return false;
        if (ingredient.id is not null)
            return item.QualifiedItemId == ItemRegistry.QualifyItemId(ingredient.id);
        return item.Category == ingredient.category || (ingredient.category == -5 && item.QualifiedItemId == "(O)107");
    }

    public bool canAcceptThisItem(Item item, ClickableTextureComponent? slot) =>
        slot?.item is null && ingredients.Any(ingredient => IsValidItemForThisIngredientDescription(item, ingredient) && item.Stack >= ingredient.stack);

    /// <summary>Gives what is left of the stack. It does not check that the stack is big enough, nor finish the bundle.</summary>
    public Item? tryToDepositThisItem(Item item, ClickableTextureComponent slot, string noteTextureName, JunimoNoteMenu parentMenu)
    {
        int index = GetBundleIngredientDescriptionIndexForItem(item);
        if (index < 0 || slot.item is not null)
            return item;
        ingredients[index] = ingredients[index] with { completed = true };
        item.Stack -= ingredients[index].stack;
        slot.item = JunimoNoteMenu.Sample(ingredients[index]);
        Game1.netWorldState.Value.Bundles[bundleIndex][index] = true;
        return item.Stack > 0 ? item : null;
    }
}

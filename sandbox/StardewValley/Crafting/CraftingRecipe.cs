namespace StardewValley;

public partial class CraftingRecipe
{
    public static Dictionary<string, string> craftingRecipes = new(), cookingRecipes = new();

    public string name, DisplayName;
    public bool isCookingRecipe, bigCraftable;
    public int numberProducedPerCraft;
    public Dictionary<string, int> recipeList;
    public List<string> itemToProduce;

    /// <summary>An unknown name gives the Torch, not an error.</summary>
    public CraftingRecipe(string name, bool isCookingRecipe)
    {
        var book = isCookingRecipe && cookingRecipes.ContainsKey(name) ? cookingRecipes : craftingRecipes;
        (this.name, this.isCookingRecipe) = (book.ContainsKey(name) ? name : "Torch", isCookingRecipe);
        string[] fields = book[this.name].Split('/'), product = fields[2].Split(' ');
        recipeList = fields[0].Split(' ').Chunk(2).ToDictionary(pair => pair[0], pair => int.Parse(pair[1]));
        (itemToProduce, numberProducedPerCraft) = (new() { product[0] }, product.Length > 1 ? int.Parse(product[1]) : 1);
        bigCraftable = !isCookingRecipe && fields[3] == "true";
        DisplayName = createItem().DisplayName;
    }

    /// <summary>An ingredient is an item's id, a negative category, or -777 for any season's wild seeds.</summary>
    public static bool ItemMatchesForCrafting(Item? item, string item_id) =>
        item is not null && ($"{item.Category}" == item_id || item.QualifiedItemId == ItemRegistry.QualifyItemId(item_id)
            || (item_id == "-777" && item.QualifiedItemId is "(O)495" or "(O)496" or "(O)497" or "(O)498"));

    public virtual Item createItem() => ItemRegistry.Create((bigCraftable ? "(BC)" : "(O)") + itemToProduce[0], numberProducedPerCraft);

    public virtual string getNameFromIndex(string item_id) =>
        item_id switch { "-4" => "Fish (Any)", "-5" => "Egg (Any)", "-6" => "Milk (Any)", "-777" => "Wild Seeds (Any)", _ => ItemRegistry.GetDataOrErrorItem(item_id).DisplayName };

    public virtual bool doesFarmerHaveIngredientsInInventory(IList<Item?>? extraToCheck = null) =>
        recipeList.All(need => Game1.player.getItemCount(need.Key) + Game1.player.getItemCountInList(extraToCheck ?? new List<Item?>(), need.Key) >= need.Value);

    /// <summary>Takes what it finds, from the last slot back, whether or not that is enough.</summary>
    public virtual void consumeIngredients(List<IInventory>? additionalMaterials)
    {
        foreach (var (id, count) in recipeList)
        {
            int owed = count;
            foreach (IInventory source in (additionalMaterials ?? new()).Prepend(Game1.player.Items))
                foreach (Item item in source.Reverse().Where(item => ItemMatchesForCrafting(item, id)).OfType<Item>())
                {
                    int taken = Math.Min(owed, item.Stack);
                    owed -= taken;
                    if ((item.Stack -= taken) == 0)
                        source.RemoveButKeepEmptySlot(item);
                }
        }
    }

    [Setup]
    internal static void Register()
    {
        Hooks.NewGame += () => (craftingRecipes, cookingRecipes) = (DataLoader.CraftingRecipes(Game1.content), DataLoader.CookingRecipes(Game1.content));
        Hooks.NewGame += TeachEarnedRecipes;
        Hooks.Overnight += TeachEarnedRecipes;
    }

    /// <summary>A level's recipes come with its menu, at night. Its rule reads "Farming 1" or "s Farming 1".</summary>
    private static void TeachEarnedRecipes()
    {
        string[] skills = { "Farming", "Fishing", "Foraging", "Mining", "Combat" };
        bool IsEarned(string rule) =>
            rule == "default" || (rule.Split(' ') is { Length: >= 2 } words && Array.IndexOf(skills, words[^2]) is >= 0 and var skill
                && int.TryParse(words[^1], out int level) && Game1.player.GetSkillLevel(skill) >= level);
        foreach (var (name, recipe) in craftingRecipes.Where(entry => IsEarned(entry.Value.Split('/')[4])))
            Game1.player.craftingRecipes.TryAdd(name, 0);
        foreach (var (name, recipe) in cookingRecipes.Where(entry => IsEarned(entry.Value.Split('/')[3])))
            Game1.player.cookingRecipes.TryAdd(name, 0);
    }
}

public partial class Farmer
{
    public readonly NetStringDictionary<int, NetInt> craftingRecipes = new(), cookingRecipes = new(), recipesCooked = new();

    public bool knowsRecipe(string name) => craftingRecipes.ContainsKey(RecipeName(name)) || cookingRecipes.ContainsKey(RecipeName(name));
    public int getItemCount(string itemId) => getItemCountInList(Items, itemId);
    public int getItemCountInList(IList<Item?> list, string itemId) => list.Where(item => CraftingRecipe.ItemMatchesForCrafting(item, itemId)).Sum(item => item!.Stack);
    public void cookedRecipe(string itemId) => recipesCooked[itemId] = recipesCooked.GetValueOrDefault(itemId) + 1;

    internal static string RecipeName(string itemName) => itemName.Replace(" Recipe", "");
}

/// <summary>The sandbox has no achievements.</summary>
public partial class Stats
{
    public void checkForCookingAchievements() { }
    public void checkForCraftingAchievements() { }
}

public static partial class DataLoader
{
    public static Dictionary<string, string> CraftingRecipes(LocalizedContentManager content) => Tables.Get<string>("CraftingRecipes");
    public static Dictionary<string, string> CookingRecipes(LocalizedContentManager content) => Tables.Get<string>("CookingRecipes");
    public static Dictionary<string, string> Tv_CookingChannel(LocalizedContentManager content) => Tables.Get<string>("Tv_CookingChannel");
}

"""Recipes, from the game's live data."""

from StardewValley import CraftingRecipe, DataLoader, Game1, Item, ItemRegistry, Object
from StardewValley.GameData.Shops import ShopItemData
from StardewValley.Inventories import IInventory
from StardewValley.Quests import Quest
from System import Func
from System.Collections.Generic import List

from wheatstook.game.bulk import Projection
from wheatstook.game.chests import find_chest
from wheatstook.game.inventory import give
from wheatstook.game.recording import given, static
from wheatstook.game.world import location_named, vector
from wheatstook.model.chests import Chest
from wheatstook.model.crafting import Ingredient, Recipe
from wheatstook.model.geometry import Tile

# The game itself knows it by id alone (Object.placementAction).
GATE = "(O)325"
# pythonnet builds each of these when it is first named, which is thus on the network thread.
Inventories = List[IInventory]
QuestTest = Func[Quest, bool]
RECIPE_ROWS = Projection(
    ShopItemData,
    lambda row: (row.ObjectInternalName, static(ItemRegistry).GetDataOrErrorItem(given(row.ItemId)).InternalName),
    where=lambda row: row.IsRecipe,
)


def _larder(fridge: Chest | None) -> IInventory | None:
    return find_chest(fridge.location, fridge.tile).GetItemsForPlayer() if fridge else None


def _frees_a_slot(recipe: CraftingRecipe) -> bool:
    """CraftingRecipe.consumeIngredients starts from the last matching stack."""
    bag = list(Game1.player.Items)
    for pair in recipe.recipeList:
        last = next((item for item in reversed(bag) if CraftingRecipe.ItemMatchesForCrafting(item, pair.Key)), None)
        if last is not None and last.Stack <= pair.Value:
            return True
    return False


class Crafting:
    def known(self) -> list[tuple[str, bool]]:
        """Each recipe's name, and whether it is cooked. A save can name recipes of a mod that has been removed."""
        player = Game1.player
        crafted = set(CraftingRecipe.craftingRecipes.Keys)
        cooked = set(CraftingRecipe.cookingRecipes.Keys)
        return [
            *((name, False) for name in player.craftingRecipes.Keys if name in crafted),
            *((name, True) for name in player.cookingRecipes.Keys if name in cooked),
        ]

    def everything(self) -> list[tuple[str, bool]]:
        """As `known`, learnt or not."""
        return [
            *((name, False) for name in CraftingRecipe.craftingRecipes.Keys),
            *((name, True) for name in CraftingRecipe.cookingRecipes.Keys),
        ]

    def is_known(self, recipe: Recipe) -> bool:
        player = Game1.player
        return (player.cookingRecipes if recipe.is_cooking else player.craftingRecipes).ContainsKey(recipe.name)

    def rule(self, recipe: Recipe) -> str:
        """The field of its data that says how it is learnt, such as `s Farming 2` or `f Emily 3`."""
        book, field = (CraftingRecipe.cookingRecipes, 3) if recipe.is_cooking else (CraftingRecipe.craftingRecipes, 4)
        fields = book[recipe.name].split("/")
        return fields[field] if field < len(fields) else ""

    def shop_ids(self) -> list[str]:
        return list(DataLoader.Shops(Game1.content).Keys)

    def is_sold_at(self, recipe: Recipe, shop_id: str) -> bool:
        """On any day, whatever the row's condition."""
        rows = DataLoader.Shops(Game1.content)[shop_id].Items
        return rows is not None and any((renamed or name) == recipe.name for renamed, name in RECIPE_ROWS.few(rows))

    def week_on_television(self, recipe: Recipe) -> int | None:
        """Counted from 1, in a programme that repeats every two years."""
        shows = DataLoader.Tv_CookingChannel(Game1.content)
        weeks = (int(show.Key) for show in shows if show.Value.split("/")[0] == recipe.name and show.Key.isdecimal())
        return next(weeks, None) if recipe.is_cooking else None

    def recipe(self, name: str, is_cooking: bool) -> Recipe:
        return Recipe(name, CraftingRecipe(name, is_cooking).DisplayName, is_cooking)

    def product_id(self, recipe: Recipe) -> str:
        return CraftingRecipe(recipe.name, recipe.is_cooking).createItem().QualifiedItemId

    def ingredients(self, recipe: Recipe, fridge: Chest | None = None) -> list[Ingredient]:
        live = CraftingRecipe(recipe.name, recipe.is_cooking)
        player = Game1.player
        larder = _larder(fridge)
        return [
            Ingredient(
                pair.Key,
                live.getNameFromIndex(pair.Key),
                pair.Value,
                player.getItemCount(pair.Key) + (0 if larder is None else player.getItemCountInList(larder, pair.Key)),
                "" if pair.Key.startswith("-") else ItemRegistry.QualifyItemId(pair.Key) or "",
            )
            for pair in live.recipeList
        ]

    def make(self, recipe: Recipe, fridge: Chest | None = None) -> int:
        """Make it once and give how many that made, or 0 if the bag has no room. Mirrors CraftingPage."""
        live = CraftingRecipe(recipe.name, recipe.is_cooking)
        player = Game1.player
        product = live.createItem()
        if not (player.couldInventoryAcceptThisItem(product) or _frees_a_slot(live)):
            return 0
        sources = Inventories()
        if (larder := _larder(fridge)) is not None:
            sources.Add(larder)
        live.consumeIngredients(sources)
        made = product.Stack
        try:
            self._record(live, product)
        finally:
            give(product)
        return made

    def is_placeable(self, slot: int) -> bool:
        item = Game1.player.Items[slot]
        return isinstance(item, Object) and item.isPlaceable()

    def blocks_the_way(self, slot: int) -> bool:
        """Whether the item, once placed, would stop a walk."""
        item = Game1.player.Items[slot]
        return isinstance(item, Object) and not item.isPassable() and item.QualifiedItemId != GATE

    def can_place(self, slot: int, tile: Tile) -> bool:
        """Whether a tile of the current location would take the item, however far away the farmer stands."""
        item = Game1.player.Items[slot]
        location = location_named(None)
        if item is None or not location.isTileOnMap(tile.x, tile.y):
            return False
        return item.canBePlacedHere(location, vector(tile))

    @staticmethod
    def _record(recipe: CraftingRecipe, product: Item) -> None:
        player = Game1.player
        player.NotifyQuests(QuestTest(lambda quest: quest.OnRecipeCrafted(recipe, product, False)), False)
        if recipe.isCookingRecipe:
            player.cookedRecipe(product.ItemId)
            Game1.stats.checkForCookingAchievements()
        else:
            player.craftingRecipes[recipe.name] += recipe.numberProducedPerCraft
            Game1.stats.checkForCraftingAchievements()

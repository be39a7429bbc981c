"""Recipes."""

from typing import NamedTuple

from wheatstook.model.items import Item

ANY_WILD_SEEDS = "-777"
WILD_SEEDS = ("(O)495", "(O)496", "(O)497", "(O)498")


class Ingredient(NamedTuple):
    """`id` is an item's as the recipe spells it, or a negative category, which has no `qualified_id`."""

    id: str
    name: str
    needed: int
    owned: int
    qualified_id: str = ""

    def is_met_by(self, item: Item) -> bool:
        """Mirrors CraftingRecipe.ItemMatchesForCrafting."""
        if self.id == ANY_WILD_SEEDS:
            return item.id in WILD_SEEDS
        return item.id == self.qualified_id or str(item.category) == self.id


class Recipe(NamedTuple):
    name: str
    display_name: str
    is_cooking: bool

    @property
    def names(self) -> tuple[str, str]:
        return self.name, self.display_name

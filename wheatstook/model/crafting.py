"""Recipes."""

from typing import NamedTuple


class Ingredient(NamedTuple):
    """`id` is an item's, or a negative category."""

    id: str
    name: str
    needed: int
    owned: int


class Recipe(NamedTuple):
    name: str
    display_name: str
    is_cooking: bool

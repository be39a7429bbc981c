"""Kinds of item, building and animal, as the game's tables describe them."""

from typing import NamedTuple


class ItemKind(NamedTuple):
    id: str
    name: str
    display_name: str
    is_litter: bool


class BuildingKind(NamedTuple):
    name: str
    builder: str
    cost: int
    days: int
    materials: dict[str, int]
    size: tuple[int, int]
    upgrade_of: str
    animals: int


class AnimalKind(NamedTuple):
    name: str
    display_name: str
    shop_name: str
    price: int
    """0 if it is not for sale."""
    house: str
    days_to_mature: int
    days_to_produce: int
    tool: str
    produce: tuple[str, ...]

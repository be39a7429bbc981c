"""What the farmer keeps: chests, machines, recipes and animals."""

from typing import NamedTuple

from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item, ToolKind

HAY = "(O)178"
ANIMAL_BEDTIME = 1900
"""From then on, petting an animal at rest only opens a dialogue (FarmAnimal.pet)."""


class Place(NamedTuple):
    """A location, by its unique name. `is_home` covers the farm and everything on it."""

    name: str
    label: str
    is_home: bool
    is_live: bool


class Chest(NamedTuple):
    location: str
    tile: Tile
    name: str
    capacity: int
    items: tuple[Item, ...]

    def __str__(self) -> str:
        return f"{self.name} at {self.location} {self.tile}"


class Machine(NamedTuple):
    """It holds its `product` from the moment it is loaded. `last_input` is a qualified id."""

    location: str
    tile: Tile
    name: str
    display_name: str
    ready: bool
    product: str | None
    last_input: str | None
    is_incubator: bool
    takes_input: bool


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


class Animal(NamedTuple):
    id: int
    location: str
    tile: Tile
    name: str
    species: str
    happiness: int
    was_petted: bool
    is_moving: bool
    tool: ToolKind | None
    """What would take its produce now, if it has any."""
    digs: bool
    home: str | None


class AnimalHouse(NamedTuple):
    location: str
    label: str
    residents: int
    outside: str
    door: Tile
    """The animals' own."""
    door_is_open: bool

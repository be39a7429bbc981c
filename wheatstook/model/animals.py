"""Farm animals and their houses."""

from typing import NamedTuple

from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind

HAY = "(O)178"
ANIMAL_CURFEW = 1830
"""From then on, the farmer's arrival in a location sends its animals home (GameLocation.resetLocalState)."""
ANIMAL_BEDTIME = 1900
"""From then on, petting an animal at rest only opens a dialogue (FarmAnimal.pet)."""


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


class Stock(NamedTuple):
    """A farm animal as something to sell."""

    animal: Animal
    price: int
    kinds: tuple[str, ...]
    """What its species may be called, such as White Chicken and Chicken."""


class Pet(NamedTuple):
    id: str
    name: str
    location: str
    tile: Tile
    was_petted: bool

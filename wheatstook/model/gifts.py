"""Gift boxes, such as the one that holds a new farmer's seeds."""

from typing import NamedTuple

from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item
from wheatstook.model.things import GIFT_BOX


class Gift(NamedTuple):
    location: str
    tile: Tile
    items: tuple[Item, ...]

    def __str__(self) -> str:
        contents = ", ".join(f"{item.stack} {item.name}" for item in self.items) or "nothing"
        return f"{GIFT_BOX} at {self.location} {self.tile}, with {contents}"

    @property
    def names(self) -> tuple[str, ...]:
        return (GIFT_BOX, *(name for item in self.items for name in item.names))

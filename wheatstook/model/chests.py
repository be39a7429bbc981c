"""Chests."""

from typing import NamedTuple

from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item


class Chest(NamedTuple):
    location: str
    tile: Tile
    name: str
    capacity: int
    items: tuple[Item, ...]

    def __str__(self) -> str:
        return f"{self.name} at {self.location} {self.tile}"

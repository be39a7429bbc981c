"""A villager's day."""

from typing import NamedTuple

from wheatstook.model.geometry import Tile


class Outing(NamedTuple):
    time: int
    """When the villager sets out."""
    location: str
    tile: Tile

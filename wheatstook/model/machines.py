"""Machines."""

from typing import NamedTuple

from wheatstook.model.geometry import Tile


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

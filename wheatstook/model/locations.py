"""Locations, as lists of them show each."""

from typing import NamedTuple


class Site(NamedTuple):
    """A location, by its unique name. `is_home` covers the farm and everything on it."""

    name: str
    label: str
    is_home: bool
    is_live: bool
    is_field: bool = False
    """Farmland or a greenhouse."""

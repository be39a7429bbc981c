"""What an act is about to cost the player."""

from typing import NamedTuple, TypeAlias

from wheatstook.model.geometry import Area
from wheatstook.model.items import Item
from wheatstook.model.things import Thing


class GoldLoss(NamedTuple):
    amount: int
    purpose: str
    """Such as "3 Parsnip Seeds" or "the bus"."""


class ItemLoss(NamedTuple):
    """Part of a stack in the bag or in a chest. Moving it between the two is no loss."""

    item: Item
    amount: int
    deed: str
    """Such as "sold", "eaten" or "donated"."""


class LandLoss(NamedTuple):
    """A change to what stands on some tiles of a location, given by its unique name."""

    location: str
    area: Area
    deed: str
    """Such as "harvested", "broken", "emptied", "filled" or "built on"."""
    name: str = ""
    """Of what stands there."""
    thing: Thing | None = None
    """With it, the day's record can see whether it went."""

    @classmethod
    def of(cls, location: str, thing: Thing, deed: str) -> "LandLoss":
        return cls(location, thing.area, deed, thing.label, thing)


class UnknownLoss(NamedTuple):
    """It may cost anything, so any limit at all stands in its way."""

    purpose: str
    """Such as "a click on Buy in ShopMenu"."""


Loss: TypeAlias = GoldLoss | ItemLoss | LandLoss | UnknownLoss

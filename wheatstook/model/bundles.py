"""The Community Center's bundles."""

from enum import Enum, auto
from typing import NamedTuple

from wheatstook.model.wants import Want

CENTER = "CommunityCenter"
CRAFTS_ROOM = 1
VAULT = 4
BULLETIN_BOARD = 5
AREAS = range(6)
BUNDLES_BEFORE_NOTE = (1, 0, 1, 2, 4, 3)
"""By area. Mirrors CommunityCenter.shouldNoteAppearInArea."""
MONEY_CATEGORY = -1


class Stage(Enum):
    """How far the farmer has come with the Community Center."""

    LOCKED = auto()
    NOTE_UNSEEN = auto()
    UNREADABLE = auto()
    READABLE = auto()
    SOLD = auto()
    """To Joja."""


NEXT_STEPS = {
    Stage.LOCKED: (
        "The Community Center is locked. From spring 5, Lewis opens it when the host walks into Town from the BusStop"
        " between 8 AM and 1 PM on a dry day. Then call donate."
    ),
    Stage.NOTE_UNSEEN: "The Community Center is open. Call donate to look at the note in it.",
    Stage.UNREADABLE: (
        "The bundles cannot be read yet. The Wizard writes on the morning after the note was found:"
        " read_mail, then travel to WizardHouse."
    ),
    Stage.SOLD: "The Community Center is Joja's warehouse, and has no bundles.",
}


class Bundle(NamedTuple):
    number: int
    area: int
    area_name: str
    name: str
    display_name: str
    wants: tuple[Want, ...]
    """The ingredients that have not been given."""
    slots_left: int
    """How many of them it still takes."""
    has_reward: bool
    """Whether one waits to be collected."""

    @property
    def is_counted(self) -> bool:
        """Whether it brings on new notes once it is finished. The game does not count a paid one."""
        return self.area != VAULT

    @property
    def price(self) -> int:
        """Of a bundle that takes gold."""
        return sum(want.count for want in self.wants if want.category == MONEY_CATEGORY)

    @property
    def needs(self) -> str:
        """Such as `Leek, Daffodil` or `1 of Sandfish, Woodskip`."""
        if self.price:
            return f"{self.price}g"
        choice = f"{self.slots_left} of " if self.slots_left < len(self.wants) else ""
        return choice + ", ".join(map(str, self.wants))

"""Villagers and other players, and what the farmer has promised them."""

from typing import NamedTuple

from wheatstook.model.geometry import Tile
from wheatstook.model.wants import Want

POINTS_PER_HEART = 250
TASTES = {0: "loves", 2: "likes", 4: "dislikes", 6: "hates", 7: "loves", 8: "does not mind"}
"""By the numbers of NPC.getGiftTasteForThisItem."""


class Person(NamedTuple):
    name: str
    display_name: str
    player_id: int | None = None

    @property
    def names(self) -> tuple[str, str]:
        return self.name, self.display_name or self.name

    @property
    def tag(self) -> str:
        """As the HTTP routes name a target."""
        return f"{'npc' if self.player_id is None else 'player'}:{self.name}"


class Whereabouts(NamedTuple):
    location: str
    tile: Tile
    is_live: bool
    """False on a farmhand for a villager elsewhere, of whom it knows only where they once were."""


class Relationship(NamedTuple):
    name: str
    points: int = 0
    gifts_today: int = 0
    gifts_this_week: int = 0
    talked_today: bool = False
    status: str = "Friendly"

    @property
    def hearts(self) -> int:
        return self.points // POINTS_PER_HEART


class Birthday(NamedTuple):
    name: str
    days_away: int


class Quest(NamedTuple):
    id: str
    name: str
    description: str
    objective: str
    is_complete: bool
    days_left: int
    """0 if it has no deadline."""
    reward: int
    handle: int = 0
    """Tells it from others while the game runs. A notice from the board has no id."""
    can_be_dropped: bool = False
    want: Want | None = None
    """What is still to be handed over."""
    people: tuple[str, ...] = ()
    """Who takes the item, waits for a report, or is still to be greeted."""

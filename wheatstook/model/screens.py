"""What the game has put in front of the player: a dialogue, a menu or a cutscene."""

from enum import StrEnum
from typing import NamedTuple


class ScreenKind(StrEnum):
    TEXT = "text"
    QUESTION = "question"
    CONFIRMATION = "confirmation"
    LETTER = "letter"
    LEVEL = "level"
    PROFESSION = "profession"
    NAMING = "naming"
    SHIPPING = "shipping"
    WAITING = "waiting"
    """For the other players, who may never come."""
    PASSING = "passing"
    """It goes on by itself: a save, or a box that is closing."""
    OTHER = "other"


class Option(NamedTuple):
    text: str
    key: str = ""
    """A response's key or a profession's number, the same in every language."""
    detail: str = ""


class Screen(NamedTuple):
    kind: ScreenKind
    type: str
    """The menu's class."""
    text: str = ""
    speaker: str | None = None
    options: tuple[Option, ...] = ()
    topic: str = ""
    """The key of a location's question, or the name of a ready check."""
    level: tuple[int, int] | None = None
    """The skill's index, and the level reached."""
    dialogue: str | None = None
    """A dialogue box's page, exactly as the game holds it."""

    @property
    def line(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text

    @property
    def listing(self) -> str:
        """The line with its options, as in `Go to sleep? [0] Yes  /  [1] No`."""
        options = (
            f"[{index}] {option.text}" + (f" ({option.detail})" if option.detail else "")
            for index, option in enumerate(self.options)
        )
        return f"{self.line} {'  /  '.join(options)}".strip()

    @property
    def replies(self) -> tuple[str, ...]:
        """What can be said to a dialogue's question."""
        return tuple(option.text for option in self.options) if self.kind is ScreenKind.QUESTION else ()

    def index_of(self, key: str) -> int | None:
        return next((index for index, option in enumerate(self.options) if option.key == key), None)


class Cutscene(NamedTuple):
    """Festivals do not count, since the farmer walks freely in them."""

    skippable: bool
    needs_player: bool
    """It has handed the controls back, and waits for the farmer to do something."""


class Letter(NamedTuple):
    id: str
    text: str
    items: tuple[str, ...]
    money: int
    recipe: str
    has_quest: bool

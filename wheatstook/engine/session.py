"""Everything that an action may use."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self, cast

from wheatstook.compat.layer import Compat
from wheatstook.config import Config
from wheatstook.executor.driving import is_humans_farmer
from wheatstook.executor.events import EventLog
from wheatstook.executor.jobs import Jobs
from wheatstook.frames import FrameBudget
from wheatstook.model.snapshot import GameStatus

if TYPE_CHECKING:
    # The tool list is also built outside the game, where .NET cannot be imported.
    from wheatstook.companion.companion import Companion
    from wheatstook.game.parts import Game


@dataclass(eq=False)
class Session:
    """`game` is for the game thread alone. The rest may be read from the network thread too."""

    game: "Game"
    config: Config
    folder: Path
    """The mod's own, with the player's files."""
    jobs: Jobs
    budget: FrameBudget
    events: EventLog = field(init=False)
    status: GameStatus = field(default_factory=GameStatus)
    features: dict[type["Feature"], "Feature"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.events = EventLog(lambda: self.status.clock)

    @cached_property
    def companion(self) -> "Companion":
        """Made on first use, which must be on the game thread."""
        from wheatstook.companion.companion import Companion

        return Companion(self, self.game.host, self.jobs.wake)

    @cached_property
    def compat(self) -> Compat:
        return Compat(self.folder, lambda: self.config)

    @property
    def is_humans_farmer(self) -> bool:
        return is_humans_farmer(self.status, self.config)


class Feature:
    """A part of the mod that keeps state of its own. `Kind.of(session)` gives the session's one instance."""

    def __init__(self, session: Session) -> None:
        self.session = session

    @classmethod
    def of(cls, session: Session) -> Self:
        return cast(Self, session.features.get(cls) or session.features.setdefault(cls, cls(session)))

    def leave_save(self) -> None:
        """Forget what belonged to the save that has just closed. Called on the game thread."""


class Service(Feature):
    """A feature that runs whenever the game enters Python, which is at least three times a second."""

    def can_wait(self) -> bool:
        """Whether one tick in a few is enough, while a job keeps Python running on every tick."""
        return True

    def tick(self) -> bool | None:
        """True asks for the very next tick."""
        raise NotImplementedError

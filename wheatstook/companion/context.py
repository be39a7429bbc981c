"""What the companion needs from the rest of the mod."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from wheatstook.config import Config
from wheatstook.executor.events import EventLog
from wheatstook.executor.jobs import Jobs
from wheatstook.model.snapshot import GameStatus

if TYPE_CHECKING:
    from wheatstook.game.parts import Game


class Shared(Protocol):
    """The part of the session that the companion uses."""

    game: "Game"
    config: Config
    folder: Path
    jobs: Jobs
    events: EventLog
    status: GameStatus

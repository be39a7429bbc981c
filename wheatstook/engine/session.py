"""Everything that an action may use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from wheatstook.compat.layer import Compat
from wheatstook.config import Config
from wheatstook.executor.events import EventLog
from wheatstook.executor.jobs import Jobs
from wheatstook.frames import FrameBudget
from wheatstook.model.cheats import CheatSwitches
from wheatstook.model.night import Vigil
from wheatstook.model.snapshot import GameStatus, Walk

if TYPE_CHECKING:
    # The tool list is also built outside the game, where .NET cannot be imported.
    from wheatstook.companion.companion import Companion
    from wheatstook.engine.dispatcher import Dispatcher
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
    events: EventLog = field(default_factory=EventLog)
    status: GameStatus = field(default_factory=GameStatus)
    walk: Walk | None = None
    workplace: str | None = None
    """Set by a chore that must stop if the farmer is taken from this location, and cleared when it travels or ends."""
    vigil: Vigil = field(default_factory=Vigil)
    services: list[Callable[[], bool | None]] = field(default_factory=list)
    """Called whenever the game enters Python, at least three times a second. True asks for the very next tick."""
    on_leaving_save: list[Callable[[], None]] = field(default_factory=list)
    ports: dict[str, str | None] = field(default_factory=dict)
    """The ports that this game wants, by their setting: None while listening, or else what is wrong."""
    companion: "Companion" = field(init=False)
    cheats: CheatSwitches = field(default_factory=CheatSwitches)
    compat: Compat = field(init=False)
    dispatcher: "Dispatcher" = field(init=False)

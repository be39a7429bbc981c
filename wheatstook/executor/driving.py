"""Whose farmer this game plays."""

from wheatstook.config import Config
from wheatstook.model.snapshot import GameStatus, Role


def is_humans_farmer(status: GameStatus, config: Config) -> bool:
    """Whether the mod must keep its hands off: a co-op host is played by a human, unless hostControl says otherwise."""
    return status.role is Role.HOST and not config.host_control

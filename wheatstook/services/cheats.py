"""Keeps the lasting cheats in force."""

from wheatstook.engine.session import Session
from wheatstook.model.snapshot import Role


def sustain(session: Session) -> None:
    """Keep the lasting cheats in force. Three times a second is enough: the clock's step takes 7 s."""
    cheats = session.cheats
    if not session.config.allow_cheats or (session.status.role is Role.HOST and not session.config.host_control):
        cheats.reset()
    if cheats.time_frozen and session.status.world_ready:
        session.game.cheats.calendar.restart_interval()
    if cheats.infinite_energy and session.status.world_ready:
        session.game.cheats.farmer.set_energy(None)

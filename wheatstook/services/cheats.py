"""Keeps the lasting cheats in force."""

from wheatstook.engine.cheats import CheatSwitches
from wheatstook.engine.session import Service


class LastingCheats(Service):
    def tick(self) -> None:
        """Three times a second is enough: the clock's step takes 7 s."""
        session = self.session
        switches = CheatSwitches.of(self.session)
        if not session.config.allow_cheats or session.is_humans_farmer:
            switches.reset()
        if switches.time_frozen and session.status.world_ready:
            session.game.cheats.calendar.restart_interval()
        if switches.infinite_energy and session.status.world_ready:
            session.game.cheats.farmer.set_energy(None)

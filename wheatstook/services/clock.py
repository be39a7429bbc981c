"""What the mod does in a solo player's place while a client is driving: hold the clock, and play on unfocused."""

from wheatstook.engine.session import Service, Session
from wheatstook.model.snapshot import Role

LATEST_HOLD = 6000
"""Milliseconds into the clock's 7 s step, leaving room for the ticks on which Python is not entered."""


class Steward(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._held_at: int | None = None
        self._overriding: bool | None = None
        """None until a newly loaded save has been looked at."""

    def tick(self) -> None:
        session = self.session
        if not session.status.world_ready:
            self._held_at = self._overriding = None
            return
        game = session.game
        # A key that was down before the client acted raises no new press.
        if session.jobs.driving and session.jobs.farmer_is_idle and session.companion.controls.player_is_walking():
            session.jobs.yield_to_player(None)
        is_solo = session.status.role is Role.SOLO
        is_driven = is_solo and (session.jobs.driving or session.jobs.on_routine)
        if is_solo and session.jobs.driving and session.config.hold_clock and session.jobs.farmer_is_idle:
            self._held_at = min(game.world.hold_clock(self._held_at), LATEST_HOLD)
        else:
            self._held_at = None
        override = is_driven and not game.focus.is_focused()
        if override != self._overriding:
            self._overriding = override
            if override:
                game.focus.keep_running()
            else:
                game.focus.restore()

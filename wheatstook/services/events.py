"""Keeps the session's status fresh, and turns changes worth knowing into events."""

from time import monotonic

from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.save_files import CurrentSave
from wheatstook.engine.session import Service, Session
from wheatstook.model.clock import spoken
from wheatstook.model.snapshot import GameStatus, Role
from wheatstook.steps.night import is_asleep

LATE_HOURS = (2200, 2400, 2500)
LOW_ENERGY = 30
TICKS_BETWEEN_LOOKS = 15
SECONDS_BETWEEN_LOOKS = 0.2
SECONDS_BETWEEN_UNUSED_LOOKS = 2
"""Until a client first calls an action, the mod costs the player as little as it can."""


class Watcher(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_tired = self._is_awaited = False
        self._menu: str | None = None
        self._last_look = (0, 0.0)

    def tick(self) -> None:
        session = self.session
        before = session.status
        now = session.game.world.status()
        if now.world_ready and not before.world_ready:
            CurrentSave.of(session).enter()
        session.status = now
        if before.world_ready and not now.world_ready:
            self._leave_save()
        if session.is_humans_farmer and now.role is not before.role:
            session.jobs.yield_to_player("This game has become a co-op host, played by a human.")
        if before.world_ready and now.world_ready:
            self._notice_time(before, now)
            tick, moment = self._last_look
            seconds = SECONDS_BETWEEN_LOOKS if Dispatcher.of(session).tickets else SECONDS_BETWEEN_UNUSED_LOOKS
            if session.budget.ticks - tick >= TICKS_BETWEEN_LOOKS or monotonic() - moment >= seconds:
                self._last_look = (session.budget.ticks, monotonic())
                self._notice_farmer()
                self._notice_sleepers()

    def _leave_save(self) -> None:
        session = self.session
        session.jobs.cancel_everything("The player left the save.")
        session.events.leave_save()
        session.game.walkability.forget_everything()
        session.game.passages.forget_everything()
        for feature in list(session.features.values()):
            feature.leave_save()

    def _notice_time(self, before: GameStatus, now: GameStatus) -> None:
        if now.clock == before.clock:
            return
        if now.clock.days_played != before.clock.days_played:
            self.session.events.add("day", f"A new day: {now.clock.weekday} {now.clock.season} {now.clock.day}.")
        elif any(before.clock.time < hour <= now.clock.time for hour in LATE_HOURS):
            self.session.events.add("late", f"It is {spoken(now.clock.time)}. The farmer passes out at 2:00 AM.")

    def _notice_sleepers(self) -> None:
        session = self.session
        is_awaited = session.status.role is not Role.SOLO and session.game.bed.players_waiting() > 0
        if is_awaited and not self._is_awaited and not is_asleep(session):
            session.events.add("sleep", "Another player is waiting in bed. The night begins only when all sleep.")
        self._is_awaited = is_awaited

    def _notice_farmer(self) -> None:
        game = self.session.game
        events = self.session.events
        energy = game.farmer.energy()
        if energy < LOW_ENERGY and not self._is_tired:
            events.add("energy", f"Energy is low: {energy:.0f}. Eat or sleep.")
        self._is_tired = energy < LOW_ENERGY
        # A job deals with the menus that it meets, or names them when it stops.
        menu = game.menus.screen() if self.session.jobs.farmer_is_idle else None
        if menu and menu.type != self._menu:
            # By the time a client reads this, the menu may have closed.
            events.add("menu", f"A menu opened ({menu.type}). {(menu.dialogue or '')[:200]}".strip())
        self._menu = menu.type if menu else None

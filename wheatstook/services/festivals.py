"""Takes an AI's farmhand to a festival and home again, since the game lets nobody go in or out alone."""

from collections.abc import Callable

from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.registry import CHORE_SECONDS
from wheatstook.engine.session import Service, Session
from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Job, Refusal, Status, done
from wheatstook.model.passages import Festival
from wheatstook.model.screens import ScreenKind
from wheatstook.model.snapshot import Role
from wheatstook.steps import festivals, travel
from wheatstook.steps.night import is_unattended

TICKS_BETWEEN_LOOKS = 20
STEADY_TICKS = 3 * TICKS_PER_SECOND
"""How long the others must wait, or have stopped waiting, before it counts. The host's tally arrives late."""
RETRY_TICKS = 30 * TICKS_PER_SECOND
Errand = Callable[[Session, Festival], Job]


class Escort(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.leave_save()

    def leave_save(self) -> None:
        self._errand: Errand | None = None
        self._run: Run | None = None
        self._has_set_out = False
        self._look_at = self._act_at = 0

    def tick(self) -> None:
        session = self.session
        if not session.status.world_ready or session.status.role is not Role.FARMHAND:
            return
        if (now := session.game.menus.ticks()) < self._look_at:
            return
        self._look_at = now + TICKS_BETWEEN_LOOKS
        if self._run and self._run.ended:
            self._take_result(self._run, now)
        festival = session.game.festivals.today()
        errand = self._awaited(festival) if festival else None
        if errand is not self._errand:
            self._errand = errand
            self._act_at = now + STEADY_TICKS
        if now < self._act_at:
            return
        if festival is None or errand is None:
            self._stand_down()
        elif self._run is None and self._must_step_in(festival):
            self._set_out(errand, festival)

    def _awaited(self, festival: Festival) -> Errand | None:
        """What the other players are waiting for."""
        game = self.session.game
        own = int(festivals.is_at_the_gate(game.menus.screen()))
        if game.festivals.attending():
            return _leave if game.festivals.waiting_to_end() > own else None
        is_open = festival.starts <= self.session.status.clock.time < festival.ends
        return _join if is_open and game.festivals.waiting_to_start() > own else None

    def _must_step_in(self, festival: Festival) -> bool:
        session = self.session
        game = self.session.game
        is_on_the_way = travel.Heading.of(session).location == festival.site and not game.festivals.attending()
        is_there = festivals.is_at_the_gate(game.menus.screen()) or game.farmer.is_warping()
        return is_unattended(session) and not (is_on_the_way or is_there)

    def _set_out(self, errand: Errand, festival: Festival) -> None:
        session = self.session
        deed = "go in to" if errand is _join else "leave"
        text = f"The other players are waiting to {deed} the {festival.name}, so the farmer goes with them."
        session.jobs.cancel(text)
        session.events.add("festival", text)
        ticket = Ticket("festival", "the other players")
        self._run = Run(ticket, lambda: errand(session, festival), CHORE_SECONDS, moves_farmer=True, unasked=True)
        self._has_set_out = True
        Dispatcher.of(session).submit_own(self._run)

    def _take_result(self, run: Run, now: int) -> None:
        outcome = run.ticket.outcome.result()
        self._run = None
        self.session.events.add("festival", outcome.text)
        self._act_at = now + (STEADY_TICKS if run.gave_way or outcome.status is Status.DONE else RETRY_TICKS)

    def _stand_down(self) -> None:
        """The others may have changed their minds."""
        if not self._has_set_out:
            return
        self._has_set_out = False
        menus = self.session.game.menus
        is_waiting = festivals.is_at_the_gate(menus.screen())
        if self._run and (is_waiting or not self.session.game.festivals.attending()):
            self.session.jobs.withdraw(self._run.ticket, "Nobody is waiting at the festival any more.")
        if is_waiting:
            menus.close()


def _join(session: Session, festival: Festival) -> Job:
    _put_menu_away(session)
    yield from travel.travel_to(session, festival.site, skip_cutscenes=True)
    if not session.game.festivals.attending():
        raise Refusal(f"The farmer got to {festival.site} too late for the {festival.name}.")
    return done(f"The farmer is at the {festival.name}. talk and shop work here.")


def _leave(session: Session, festival: Festival) -> Job:
    _put_menu_away(session)
    yield from festivals.leave(session)
    return done(f"Left the {festival.name}.")


def _put_menu_away(session: Session) -> None:
    """Such as a shop, or the wait in bed. A question is left to whoever answers questions."""
    menus = session.game.menus
    screen = menus.screen()
    if screen and screen.kind in (ScreenKind.OTHER, ScreenKind.WAITING):
        menus.close()

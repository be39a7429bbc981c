"""Runs each routine once a day, whenever no client needs the farmer."""

import logging
from dataclasses import dataclass

from wheatstook.companion import phrases
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.queues import MAXIMUM_STEPS, Agenda, prepare_all
from wheatstook.engine.registry import CHORE_SECONDS
from wheatstook.engine.routines import Routine, Routines
from wheatstook.engine.session import Service, Session
from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.files import FileError
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Job, Outcome, Progress, Status, noting_progress
from wheatstook.steps.night import is_asleep

logger = logging.getLogger(__name__)
PAUSE_AFTER_A_CLIENT = 3 * TICKS_PER_SECOND
"""A client that sends single steps in a row expects the farmer to stay put between them."""


@dataclass
class DailyRun:
    """Today's run of one routine, which may take several jobs."""

    routine: Routine
    day: int
    agenda: Agenda | None = None
    run: Run | None = None
    deeds: int = 0
    """Of the step under way."""
    gold: int = 0
    """When that step began."""


class RoutineRunner(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._routines = Routines.of(session)
        self.leave_save()

    def leave_save(self) -> None:
        self._known: list[Routine] | None = None
        self._known_at = 0
        """The time of day at which that was last seen."""
        self._settled: dict[str, int] = {}
        """The last day on which each routine was begun, or was set too late to run."""
        self._owed: dict[str, int] = {}
        """The day of each routine whose time has come, until it ends."""
        self._round: DailyRun | None = None
        self._problem = ""
        self._resume_at = 0
        self.session.jobs.on_routine = False

    def tick(self) -> None:
        session = self.session
        jobs = self.session.jobs
        if not session.status.world_ready:
            return
        if self._round and (run := self._round.run):
            if not run.ended:
                return
            self._take_result(self._round, run)
        routines = self._read()
        if jobs.on_routine and self._is_up_and_free():
            # The night that a routine began is over.
            jobs.on_routine = False
        if not routines and not self._round:
            return
        self._tell_of_missed(routines)
        if not jobs.farmer_is_idle:
            self._resume_at = session.game.menus.ticks() + PAUSE_AFTER_A_CLIENT
        elif (due := self._due(routines)) and self._may_start():
            self._start(due)

    def _read(self) -> list[Routine]:
        try:
            routines = self._routines.all()
        except FileError as error:
            if str(error) != self._problem:
                self._problem = str(error)
                logger.warning("No routine runs until its file is mended. %s", error)
                self.session.companion.announce(phrases.FILE_TROUBLE.fill(problem=error), forward=False)
            return []
        clock = self.session.status.clock
        if self._known is not None and routines != self._known:
            for routine in routines:
                if routine in self._known:
                    continue
                self._owed.pop(routine.name, None)
                if routine.at <= min(self._known_at, clock.time):
                    self._settled[routine.name] = clock.days_played
                else:
                    self._settled.pop(routine.name, None)
        self._known = routines
        self._known_at = clock.time
        self._problem = ""
        return routines

    def _tell_of_missed(self, routines: list[Routine]) -> None:
        """A client that keeps the farmer busy until bed would otherwise take the day's work for done."""
        session = self.session
        clock = session.status.clock
        for routine in routines:
            name = routine.name
            if self._owed.get(name, clock.days_played) != clock.days_played:
                del self._owed[name]
                text = f"The routine {name} did not finish yesterday, because the farmer was never free for it."
                session.events.add("routine", text, name=name, status=Status.CANCELLED.value, needs_model=False)
                logger.info("%s", text)
            is_waiting = routine.at <= clock.time and self._settled.get(name) != clock.days_played
            if is_waiting and name not in self._owed and not session.is_humans_farmer and self._is_up_and_free():
                self._owed[name] = clock.days_played

    def _due(self, routines: list[Routine]) -> DailyRun | None:
        clock = self.session.status.clock
        if self._round and (self._round.day != clock.days_played or self._round.routine not in routines):
            self._round = None
        waiting = (each for each in routines if self._settled.get(each.name) != clock.days_played)
        due = (DailyRun(each, clock.days_played) for each in waiting if each.at <= clock.time)
        return self._round or next(due, None)

    def _is_up_and_free(self) -> bool:
        return self.session.game.farmer.is_free() and not is_asleep(self.session)

    def _may_start(self) -> bool:
        session = self.session
        if session.jobs.held or session.is_humans_farmer or session.companion.panel.is_open:
            return False
        if session.companion.controls.player_is_walking():
            return False
        return session.game.menus.ticks() >= self._resume_at and self._is_up_and_free()

    def _start(self, due: DailyRun) -> None:
        session = self.session
        name = due.routine.name
        if due is not self._round:
            self._round = due
            self._settled[name] = due.day
            session.companion.announce(phrases.ROUTINE_BEGUN.fill(name=name), forward=False)
        ticket = Ticket("routine", f"routine {name}")
        due.run = Run(ticket, lambda: self._job(due), MAXIMUM_STEPS * CHORE_SECONDS, moves_farmer=True, unasked=True)
        Dispatcher.of(session).submit_own(due.run)

    def _job(self, due: DailyRun) -> Job:
        session = self.session
        if due.agenda is None:
            due.agenda = Agenda((yield from prepare_all(session, due.routine.steps)), is_unattended=True)
        due.deeds = 0
        due.gold = session.game.farmer.money()

        def note(progress: Progress) -> None:
            if progress.name == "steps_done":
                due.deeds = 0
                due.gold = session.game.farmer.money()
            else:
                due.deeds += progress.amount

        return (yield from noting_progress(due.agenda.run(session), note))

    def _take_result(self, due: DailyRun, run: Run) -> None:
        session = self.session
        outcome = run.ticket.outcome.result()
        due.run = None
        if outcome.status is Status.CANCELLED and (run.gave_way or session.jobs.held):
            self._resume_at = session.game.menus.ticks() + PAUSE_AFTER_A_CLIENT
            if due.agenda and self._would_overdo(due, due.agenda):
                due.agenda.end_step(Outcome(Status.PARTIAL, "It was interrupted, and not begun again."))
            return
        self._round = None
        name = due.routine.name
        self._owed.pop(name, None)
        text = f"The routine {name} ended, {outcome.status}. {outcome.text}"
        steps = due.agenda.outcomes.values() if due.agenda else [outcome]
        is_stuck = any(step.status in (Status.REFUSED, Status.FAILED) for step in steps)
        session.events.add("routine", text, name=name, status=outcome.status.value, needs_model=is_stuck)
        logger.info("%s", text)
        ending = phrases.ROUTINE_DONE if outcome.status is Status.DONE else phrases.ROUTINE_SHORT
        session.companion.announce(ending.fill(name=name), forward=False)

    def _would_overdo(self, due: DailyRun, agenda: Agenda) -> bool:
        """Whether the interrupted step, begun again, would buy, make or take more than was asked for."""
        if agenda.current is None:
            return False
        _, arguments = agenda.planned[agenda.current]
        is_counted = bool(arguments.get("count") or arguments.get("amount"))
        return (is_counted and due.deeds > 0) or self.session.game.farmer.money() != due.gold

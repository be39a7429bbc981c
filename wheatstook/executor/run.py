"""One job being stepped."""

from collections.abc import Callable
from dataclasses import dataclass, field

from wheatstook.executor import faults
from wheatstook.executor.ticket import Ticket
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Job, Outcome, Progress, Refusal, Started, Status


@dataclass(eq=False)
class Run:
    ticket: Ticket
    begin: Callable[[], Outcome | Job]
    seconds: int | None
    """The deadline, counted in ticks so that a blocked game uses none of it. None only for what ends by `stop`."""
    moves_farmer: bool = False
    replaceable: bool = False
    """Whether it gives way to the next job of the same action, rather than making it wait."""
    gives_way: bool = False
    """Whether it does so to any next job that moves the farmer."""
    unasked: bool = False
    """Begun by the mod itself, as a routine is. It waits behind the clients' jobs, and any new one ends it."""
    is_long: bool = False
    """For a read that takes many ticks: it gets the time that the others leave."""
    gets_head_start: bool = True
    """Not a cheat, which has no plan for the farmer to wait for."""
    gave_way: bool = field(default=False, init=False)
    _job: Job | None = field(default=None, init=False)
    ticks: int = field(default=0, init=False)
    _is_stepping: bool = field(default=False, init=False)

    @property
    def ended(self) -> bool:
        return self.ticket.outcome.done()

    def step(self) -> None:
        """Advance to the job's next wait."""
        self.ticks += 1
        if self.seconds is not None and self.ticks > self.seconds * TICKS_PER_SECOND:
            self.abandon(Status.FAILED, f"{self.ticket.action} did not end within its {self.seconds} s.")
            return
        self._is_stepping = True
        try:
            self._advance()
        except StopIteration as end:
            self.ticket.finish(end.value)
        except Refusal as refusal:
            self._finish(refusal.outcome(progressed=any(self.ticket.progress.values())))
        except Exception as error:
            self._finish(faults.report(self.ticket.action, error))
        finally:
            self._is_stepping = False

    def abandon(self, status: Status, reason: str) -> None:
        """Closing the generator runs its `finally` blocks, which release keys, locks and tools."""
        try:
            if self._job is not None and not self._is_stepping:
                self._job.close()
        except Exception as error:
            faults.report(f"Ending {self.ticket.action}", error)
        so_far = ", ".join(f"{name} {count}" for name, count in self.ticket.progress.items())
        self._finish(Outcome(status, f"{reason} So far: {so_far}." if so_far else reason))

    def _advance(self) -> None:
        ticket = self.ticket
        if self._job is None:
            ticket.running = True
            begun = self.begin()
            if isinstance(begun, Outcome):
                ticket.finish(begun)
                return
            self._job = begun
        while (step := next(self._job)) is not None:
            match step:
                case Progress(name, amount):
                    ticket.progress = {**ticket.progress, name: ticket.progress.get(name, 0) + amount}
                case Started(data):
                    ticket.accept(data)
        # Planning can take a few ticks, and a job that never says `Started` must still be acknowledged.
        if self.ticks > TICKS_PER_SECOND:
            ticket.accept({})

    def _finish(self, outcome: Outcome) -> None:
        self.ticket.finish(outcome.adding(**self.ticket.progress))

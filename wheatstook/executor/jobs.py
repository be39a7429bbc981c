"""The tick queue: one job moves the farmer, and reads never wait behind it."""

from collections import deque
from collections.abc import Callable
from time import monotonic

from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.frames import SECONDS_PER_TICK, FrameBudget
from wheatstook.model.outcome import Refusal, Status

MAXIMUM_QUEUED = 64
MAXIMUM_SIDE_JOBS = 1024
SHARE_FOR_READS = 0.5
SHARE_TO_GO_ON = 0.2
MOST_TICKS_WITHOUT_READS = 2
"""So many in a row are left to a job that has used up their time."""
TURN_OF_LONG_READS = 8
"""On one tick in so many they go first, so that short ones cannot starve them."""
LATE_TICKS = range(5, 10)
SHARE_WHEN_LATE = 0.6
"""A short read that is still going in those of its ticks, as the day's first look is, gets that much more of them."""
HEAD_START_GROWTH = 0.5
MOST_HEAD_START = 3
HEAD_START_TICKS = 30
"""A new job may take more of its first ticks, and more the longer the farmer has stood waiting for its plan."""


def _head_start(run: Run) -> float:
    """As a share of a tick's usual time."""
    if not run.gets_head_start or run.ticks >= HEAD_START_TICKS:
        return 0
    return min((run.ticks + 1) * HEAD_START_GROWTH, MOST_HEAD_START)


class Jobs:
    """`submit` and the plain attributes are for any thread; the other methods are for the game thread."""

    def __init__(self, wake: Callable[[], None], budget: FrameBudget) -> None:
        self.wake = wake
        self._budget = budget
        self._arrivals: deque[Run] = deque()
        self._queue: deque[Run] = deque()
        self._side: deque[Run] = deque()
        self._body: Run | None = None
        self._ticks_without_reads = 0
        self.driving = False
        """True from a client's first action until the player's next input."""
        self.on_routine = False
        """True while the mod plays by itself, and through a night that it began. It never holds the clock."""
        self.player_acted: float | None = None
        """When the player last gave input, in `monotonic` seconds."""
        self.held: str | None = None
        """Why the player has forbidden actions for now."""
        self.deferring: set[str] = set()
        """The clients whose jobs end when any other client wants the farmer."""

    @property
    def current(self) -> Ticket | None:
        """The job that holds the farmer."""
        body = self._body
        return body.ticket if body and not body.ended else None

    @property
    def farmer_is_idle(self) -> bool:
        return self.current is None and not self._queue

    @property
    def is_under_way(self) -> bool:
        """Whether the job that holds the farmer has done so since an earlier tick."""
        return self._body is not None and self._body.ticks > 1 and not self._body.ended

    @property
    def busy(self) -> bool:
        return bool(self._arrivals or self._side) or not self.farmer_is_idle

    def submit(self, run: Run) -> None:
        if len(self._arrivals) + len(self._side) >= MAXIMUM_SIDE_JOBS:
            raise Refusal(f"Too many requests are waiting for the game: the limit is {MAXIMUM_SIDE_JOBS}.")
        self._arrivals.append(run)
        self.wake()

    def tick(self) -> None:
        while self._arrivals:
            self._admit(self._arrivals.popleft())
        if self.current is None:
            self._body = self._queue.popleft() if self._queue else None
        if self._body:
            # Planning can take many whole ticks, and must not keep the reads waiting that long.
            for_reads = SHARE_FOR_READS if self._side else 0
            head_start = _head_start(self._body)
            self._budget.reserve(for_reads - head_start)
            self._body.step()
            # The reads get their share back, and none of a head start that went unused.
            unused = min(head_start, max(0, self._budget.seconds_left / SECONDS_PER_TICK))
            self._budget.reserve(unused - for_reads)
        if self._body and self._budget.pause() and self._ticks_without_reads < MOST_TICKS_WITHOUT_READS:
            self._ticks_without_reads += 1
        else:
            self._ticks_without_reads = 0
            self._step_reads()

    def _step_reads(self) -> None:
        """At least one advances, and those that miss their turn go first in the next."""
        if any(run.ticks in LATE_TICKS and not run.is_long for run in self._side):
            self._budget.reserve(-SHARE_WHEN_LATE)
        is_turn_of_long = self._budget.ticks % TURN_OF_LONG_READS == 0
        for run in sorted(self._side, key=lambda run: run.is_long != is_turn_of_long):
            if not self._side:
                # One of those before it has ended them all.
                continue
            self._side.remove(run)
            run.step()
            if not run.ended:
                self._side.append(run)
            if self._budget.pause(needed=SHARE_TO_GO_ON):
                break

    def cancel(self, reason: str) -> list[Ticket]:
        """End the job that holds the farmer and those queued behind it."""
        runs = [run for run in (self._body, *self._queue) if run and not run.ended]
        self._queue.clear()
        self._body = None
        for run in runs:
            run.abandon(Status.CANCELLED, reason)
        return [run.ticket for run in runs]

    def withdraw(self, ticket: Ticket, reason: str) -> None:
        """End one job, whether it holds the farmer or is queued."""
        for run in (self._body, *self._queue):
            if run and run.ticket is ticket and not run.ended:
                run.abandon(Status.CANCELLED, reason)
                if run in self._queue:
                    self._queue.remove(run)

    def cancel_everything(self, reason: str) -> None:
        """Also end the reads, as on leaving the save or quitting."""
        self.cancel(reason)
        for waiting in (self._side, self._arrivals):
            while waiting:
                waiting.popleft().abandon(Status.CANCELLED, reason)
        self.driving = self.on_routine = False

    def take_the_wheel(self) -> None:
        """Note who is playing, as an action that drives begins."""
        self.on_routine = self._body is not None and not self._body.ended and self._body.unasked
        self.driving = not self.on_routine

    def yield_to_player(self, reason: str | None) -> None:
        """The player gave input: no client is driving any more. With a reason, the jobs end too."""
        self.player_acted = monotonic()
        if reason:
            self.cancel(reason)
        if self.farmer_is_idle:
            self.driving = self.on_routine = False

    def hold(self, reason: str | None) -> None:
        """Stop everything and refuse actions with this reason, until called with None."""
        self.held = reason
        if reason:
            self.yield_to_player(reason)

    def _admit(self, run: Run) -> None:
        if not run.moves_farmer:
            self._side.append(run)
            return
        if not run.unasked:
            self._clear_the_way(run)
        if not run.unasked and run.ticket.client not in self.deferring:
            for own in (self._body, *self._queue):
                if own and own.ticket.client in self.deferring:
                    self.withdraw(own.ticket, f"{run.ticket.client} took over the farmer.")
        ahead = [other for other in (self._body, *self._queue) if other and not other.ended]
        holder = next((other.ticket for other in ahead if other.ticket.client != run.ticket.client), None)
        if holder and not run.unasked:
            message = f"{holder.client} holds the farmer with job {holder.id} ({holder.action})."
            refusal = Refusal(message, "Wait for that job, or call stop.", holder=holder.client, job=holder.id)
            run.ticket.finish(refusal.outcome())
        elif len(self._queue) >= MAXIMUM_QUEUED:
            run.ticket.finish(Refusal(f"The queue is full: the limit is {MAXIMUM_QUEUED} jobs.").outcome())
        else:
            # A walk gives way to a new walk only, so that "move, then use the tool" still happens in that order.
            for other in [] if run.unasked else ahead[-1:]:
                if other.gives_way or (other.replaceable and other.ticket.action == run.ticket.action):
                    other.abandon(Status.CANCELLED, f"Replaced by job {run.ticket.id} ({run.ticket.action}).")
                    if other in self._queue:
                        self._queue.remove(other)
            if not self.farmer_is_idle:
                run.ticket.accept({})
            self._queue.append(run)

    def _clear_the_way(self, run: Run) -> None:
        for other in [each for each in (self._body, *self._queue) if each and each.unasked and not each.ended]:
            other.gave_way = True
            self.withdraw(other.ticket, f"Gave way to job {run.ticket.id} ({run.ticket.action}).")

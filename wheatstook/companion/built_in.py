"""How the mod's own model stands, for the panel, the live view and the self-test. Any thread may read it."""

from time import monotonic

from wheatstook.companion.channels import model_channel
from wheatstook.companion.context import Shared
from wheatstook.companion.spending import Spending
from wheatstook.executor.events import LISTENING_SECONDS
from wheatstook.executor.ticket import Ticket
from wheatstook.languages import Phrase

CLIENT = "WheatStook's model"


class Attendance:
    """Whether a client is still at something: during its call, and for as long after as a model may think."""

    def __init__(self) -> None:
        self._calls: set[Ticket] = set()
        self._until = 0.0

    @property
    def is_going_on(self) -> bool:
        return bool(self._calls) or monotonic() < self._until

    def note(self, ticket: Ticket) -> None:
        def ended(_: object) -> None:
            self._until = monotonic() + LISTENING_SECONDS
            self._calls.discard(ticket)

        self._calls.add(ticket)
        ticket.outcome.add_done_callback(ended)


class BuiltInModel:
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self.spending = Spending(shared.folder)
        self.is_working = False
        self.trouble: Phrase | None = None
        """Why the last request failed."""
        self.saves_left = 0
        self._driving = Attendance()
        self._waiting = Attendance()
        shared.jobs.deferring.add(CLIENT)

    @property
    def is_set(self) -> bool:
        return bool(model_channel(self._shared.config))

    @property
    def tokens_today(self) -> int:
        return self.spending.today

    @property
    def tokens_allowed(self) -> int:
        """0 is no limit."""
        return self._shared.config.llm_daily_tokens

    @property
    def yields(self) -> bool:
        """Whether a connected client is driving, or is waiting for the players to speak. It answers them instead."""
        return self._waiting.is_going_on or (self._shared.jobs.driving and self._driving.is_going_on)

    def note_call(self, ticket: Ticket, *, drives: bool) -> None:
        if ticket.client != CLIENT and (drives or ticket.action == "wait"):
            (self._driving if drives else self._waiting).note(ticket)
        elif drives and not self._shared.jobs.driving:
            # The player has taken the farmer back from the last client, and the driving that follows is the model's.
            self._driving = Attendance()

    def leave_save(self) -> None:
        self.saves_left += 1
        self.trouble = None
        self._driving = Attendance()
        self._waiting = Attendance()

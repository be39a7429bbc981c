"""Running several actions in order, for a queue, a routine or a plugin."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, JsonValue, field_validator, model_validator
from pydantic_core import from_json

from wheatstook.engine.arguments import Arguments, Name
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.registry import Action, Lane
from wheatstook.engine.session import Session
from wheatstook.model.outcome import BadRequest, Job, Outcome, Progress, Refusal, Status, Stop, Task

MAXIMUM_STEPS = 30
DAILY_CARE = ("water", "tend_animals", "sleep")
"""Steps that are right whatever failed before them. Any other, such as `ship`, may count on an earlier one."""
CLIENTS_PREFIX = re.compile(r"^(?:mcp_+\w+__|mcp_+wheatstook_|wheatstook_+|\w+[.:])")
"""What clients put before a tool's name when they show it to a model."""


class QueuedCall(Arguments):
    tool: Name
    arguments: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, step: object) -> object:
        if isinstance(step, str):
            step = from_json(step, allow_inf_nan=False) if step.startswith("{") else {"tool": step}
        return {str(key).lower(): value for key, value in step.items()} if isinstance(step, dict) else step

    @field_validator("arguments", mode="before")
    @classmethod
    def _from_text_or_nothing(cls, arguments: object) -> object:
        if isinstance(arguments, str) and arguments.strip():
            arguments = from_json(arguments, allow_inf_nan=False)
        return {} if arguments in (None, "") else arguments


Steps = Annotated[list[QueuedCall], Field(min_length=1, max_length=MAXIMUM_STEPS)]
Planned = tuple[Action, dict[str, object]]


def prepare(session: Session, step: QueuedCall) -> Planned:
    """The step's action with its checked arguments, or `BadRequest`."""
    dispatcher = Dispatcher.of(session)
    name = step.tool if step.tool in dispatcher.actions else CLIENTS_PREFIX.sub("", step.tool)
    chosen = dispatcher.lookup("pass_time" if name == "wait" else name)
    if chosen.lane is Lane.NETWORK or chosen.name in ("queue", "stop"):
        raise BadRequest(f"{chosen.name} cannot be queued.", "Call it by itself.")
    return chosen, chosen.validate(step.arguments)


def prepare_numbered(session: Session, number: int, step: QueuedCall) -> Planned:
    try:
        return prepare(session, step)
    except BadRequest as error:
        raise BadRequest(f"Step {number}: {error.message}", error.hint) from None


def prepare_all(session: Session, steps: list[QueuedCall]) -> Task[list[Planned]]:
    planned = []
    for number, step in enumerate(steps, 1):
        planned.append(prepare_numbered(session, number, step))
        yield from session.budget.pause()
    return planned


def perform(session: Session, action: Action, arguments: dict[str, object]) -> Job:
    """Run one action within the current job. A refusal comes back as its outcome."""
    try:
        begun = Dispatcher.of(session).begin(action, arguments)
        return begun if isinstance(begun, Outcome) else (yield from begun)
    except Refusal as refusal:
        return refusal.outcome()


def _went_well(outcome: Outcome) -> bool:
    # A chore that had to leave all of its work, say for a limit, is no worse than one that left most of it.
    left_it_all = "left" in outcome.data and "stopped" not in outcome.data
    return outcome.succeeded or left_it_all


@dataclass
class Agenda:
    """Steps, and how those begun so far have ended. After an interruption, `run` goes on with the unfinished one."""

    planned: list[Planned]
    is_unattended: bool = False
    """Whether the daily care still runs after a refusal, since nobody is there to ask for it again."""
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    current: int | None = 0

    def run(self, session: Session) -> Job:
        while self.current is not None:
            action, arguments = self.planned[self.current]
            if ticket := session.jobs.current:
                ticket.doing = action.name
            outcome = yield from perform(session, action, arguments)
            self.end_step(outcome)
            if outcome.succeeded:
                yield Progress("steps_done")
                yield None
        return self._summary()

    def end_step(self, outcome: Outcome) -> None:
        assert self.current is not None
        self.outcomes[self.current] = outcome
        later = range(self.current + 1, len(self.planned))
        only_care_is_left = self.is_unattended and not all(map(_went_well, self.outcomes.values()))
        if _went_well(outcome) and not only_care_is_left:
            self.current = next(iter(later), None)
        elif outcome.data.get("stopped") == Stop.BEDTIME:
            self.current = self._first_of(("sleep",), later)
        elif self.is_unattended:
            self.current = self._first_of(DAILY_CARE, later)
        else:
            self.current = None

    def _first_of(self, names: tuple[str, ...], indices: range) -> int | None:
        return next((index for index in indices if self.planned[index][0].name in names), None)

    def _summary(self) -> Outcome:
        lines = []
        results = []
        for index, outcome in self.outcomes.items():
            name = self.planned[index][0].name
            lines.append(f"{index + 1}. {name}, {outcome.status}: {outcome.text}")
            results.append({"tool": name, "status": outcome.status.value, **outcome.data})
        statuses = [outcome.status for outcome in self.outcomes.values()]
        status = statuses[0] if len(statuses) == 1 or set(statuses) == {Status.DONE} else Status.PARTIAL
        skipped = len(self.planned) - len(self.outcomes)
        hint = f"The {skipped} steps after the one that stopped were not run." if skipped else None
        return Outcome(status, "\n".join(lines), {"steps": results}, hint)

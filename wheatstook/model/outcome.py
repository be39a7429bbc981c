"""How an action ends, and what a job says on the way."""

from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias, TypeVar, cast

from wheatstook.errors import WheatStookError

Result = TypeVar("Result")


class Status(StrEnum):
    DONE = "done"
    PARTIAL = "partial"
    REFUSED = "refused"
    CANCELLED = "cancelled"
    FAILED = "failed"


class Stop(StrEnum):
    """Why a chore stopped early, as `stopped` in its data."""

    ENERGY = "energy"
    BEDTIME = "bedtime"
    BAG = "bag"
    NONE_LEFT = "none left"
    WATER = "water"
    SUPPLIES = "supplies"
    ITEMS = "items"
    CHESTS = "chests"
    INGREDIENTS = "ingredients"
    CLOSED = "closed"
    MONEY = "money"
    BARTER = "barter"
    KNOCKED_OUT = "knocked_out"
    HURT = "hurt"
    PROTECTED = "protected"


@dataclass(frozen=True, slots=True)
class Outcome:
    """What the game showed afterwards. `message` carries the facts, `data` is plain JSON, `hint` says what to try."""

    status: Status
    message: str
    data: Mapping[str, object] = field(default_factory=dict)
    hint: str | None = None
    cause: "type[Refusal] | None" = field(default=None, compare=False)
    """The kind of refusal that it came from, so that no code has to compare sentences."""

    @property
    def succeeded(self) -> bool:
        """Whether something was achieved, as the older protocols' `ok` and `success` mean it."""
        return self.status in (Status.DONE, Status.PARTIAL)

    @property
    def text(self) -> str:
        return with_hint(self.message, self.hint)

    def adding(self, **data: object) -> "Outcome":
        return replace(self, data={**self.data, **data})

    def as_json(self) -> dict[str, object]:
        return {"status": self.status.value, "message": self.message, "data": dict(self.data), "hint": self.hint}


def with_hint(message: str, hint: str | None) -> str:
    """The older protocols' exact errors, such as `World not ready`, have no full stop of their own."""
    stop = "." if message[-1:].isalnum() or message.endswith("'") else ""
    return f"{message}{stop} {hint}" if hint else message


def done(message: str, /, **data: object) -> Outcome:
    return Outcome(Status.DONE, message, data)


def partial(message: str, hint: str | None = None, /, **data: object) -> Outcome:
    return Outcome(Status.PARTIAL, message, data, hint)


class Refusal(WheatStookError):  # noqa: N818 - an ordinary answer, not a fault
    """The game's rules or state do not allow going on. A job ends `refused`, or `partial` after progress."""

    def __init__(self, message: str, hint: str | None = None, /, **data: object) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.data = data

    def outcome(self, *, progressed: bool = False) -> Outcome:
        status = Status.PARTIAL if progressed else Status.REFUSED
        return Outcome(status, self.message, self.data, self.hint, type(self))


class NoWorld(Refusal):
    def __init__(self) -> None:
        super().__init__("World not ready", "Load a save first.")


class BadRequest(Refusal):
    """The call itself is wrong, whatever the game's state."""


class UnknownAction(BadRequest):
    """No action has that name."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Yielded by a job to add to one of its tallies, such as "watered". It takes no tick."""

    name: str
    amount: int = 1


@dataclass(frozen=True, slots=True)
class Started:
    """Yielded by a job once its checks have passed, with what routes that answer at once can say. It takes no tick."""

    data: Mapping[str, object] = field(default_factory=dict)


Step: TypeAlias = Progress | Started | None
Task: TypeAlias = Generator[Step, None, Result]
"""Work spread over ticks: `yield None` waits for the next one."""
Sliced: TypeAlias = Generator[None, None, Result]
"""Work that yields wherever it may be paused. `FrameBudget.paced` makes a task of it."""
Job: TypeAlias = Generator[Step, None, Outcome]


def noting_progress(task: Task[Result], note: Callable[[Progress], None]) -> Task[Result]:
    """Run a task, and pass each of its `Progress` to `note` as well as on."""
    with closing(task):
        while True:
            try:
                step = next(task)
            except StopIteration as end:
                return cast(Result, end.value)
            if isinstance(step, Progress):
                note(step)
            yield step

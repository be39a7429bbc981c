"""The standing routines of the current save."""

from typing import Annotated

from pydantic import Field, ValidationError, field_validator

from wheatstook.engine.arguments import Name, Time
from wheatstook.engine.queues import QueuedCall, Steps, prepare_numbered
from wheatstook.engine.save_files import Entry, SaveFile, Stored, off_thread
from wheatstook.engine.session import Feature, Session
from wheatstook.model import names
from wheatstook.model.clock import spoken
from wheatstook.model.outcome import BadRequest, Refusal

FILE_NAME = "routines.json"
MAXIMUM_ROUTINES = 20
WAKING = 600


class Routine(Entry):
    name: Name
    steps: Steps
    at: Time = WAKING

    @field_validator("at", mode="before")
    @classmethod
    def _from_a_clock_face(cls, at: object) -> object:
        return at.replace(":", "") if isinstance(at, str) else at

    @field_validator("at")
    @classmethod
    def _is_a_time(cls, at: int) -> int:
        if at % 100 >= 60:
            raise ValueError(f"{at} is not a time. Write 6:30 PM as 1830")
        return at

    @property
    def when(self) -> str:
        return "on waking" if self.at == WAKING else f"at {spoken(self.at)}"

    def __str__(self) -> str:
        return f"{self.name}, {self.when}: {', '.join(step.tool for step in self.steps)}"


class RoutineFile(Stored):
    routines: Annotated[tuple[Routine, ...], Field(max_length=MAXIMUM_ROUTINES)] = ()

    @field_validator("routines")
    @classmethod
    def _named_once(cls, routines: tuple[Routine, ...]) -> tuple[Routine, ...]:
        if len({routine.name.casefold() for routine in routines}) < len(routines):
            raise ValueError("two routines have the same name")
        return routines


class Routines(Feature):
    """`all` is for any thread, and the rest for the network thread."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.file = SaveFile(session, FILE_NAME, RoutineFile)

    def all(self) -> list[Routine]:
        """Earliest first. Raises FileError while the file cannot be read."""
        return sorted(self.file.read().routines, key=lambda routine: routine.at)

    async def set(self, name: str, steps: list[QueuedCall], at: int = WAKING) -> Routine:
        """Add a routine, or replace the one of that name."""
        try:
            routine = Routine(name=name, steps=steps, at=at)
        except ValidationError as error:
            raise BadRequest(f"{error.errors()[0]['msg'].removeprefix('Value error, ')}.") from None
        for number, step in enumerate(routine.steps, 1):
            action, _ = prepare_numbered(self.session, number, step)
            if action.seconds is None:
                raise BadRequest(f"Step {number}: {action.name} never ends, so a routine cannot hold it.")
            if action.name == "sleep" and number < len(routine.steps):
                raise BadRequest("sleep can only be a routine's last step.", "Put the rest in another routine.")

        def with_it(stored: RoutineFile) -> RoutineFile:
            others = [each for each in stored.routines if each.name.casefold() != name.casefold()]
            if len(others) >= MAXIMUM_ROUTINES:
                raise Refusal(f"The limit is {MAXIMUM_ROUTINES} routines.", "Remove one first.")
            return RoutineFile(routines=(*others, routine))

        await off_thread(lambda: self.file.change(with_it))
        return routine

    async def remove(self, name: str) -> Routine:
        routine = await self.named(name)

        def without_it(stored: RoutineFile) -> RoutineFile:
            return RoutineFile(routines=tuple(each for each in stored.routines if each.name != routine.name))

        await off_thread(lambda: self.file.change(without_it))
        return routine

    async def named(self, name: str) -> Routine:
        routines = await off_thread(self.all)
        exact = next((each for each in routines if each.name.casefold() == name.casefold()), None)
        return exact or names.find(name, routines, lambda each: (each.name,), "routine", by_part=False)

"""What the agent needs of the mod, whether it runs inside the game or connects to it."""

from dataclasses import dataclass
from typing import Protocol

from wheatstook.agent.endpoint import Json


@dataclass(frozen=True)
class Observation:
    """A tool's result: `text` for the model, and `fields` (status, message, data, hint, events) for the agent."""

    text: str
    fields: Json

    @classmethod
    def failure(cls, message: str) -> "Observation":
        return cls(message, {"status": "failed", "message": message})

    @property
    def status(self) -> str:
        return str(self.fields.get("status", "done"))

    @property
    def message(self) -> str:
        return str(self.fields.get("message", self.text))

    @property
    def running_job(self) -> object:
        """The handle of a job that has outlasted the call, or None."""
        data = self.fields.get("data") or {}
        return self.fields.get("job", data.get("job")) if self.status == "running" or data.get("running") else None

    @property
    def heard(self) -> list[str]:
        """What players said since the last call."""
        return [str(event["text"]) for event in self.fields.get("events", ()) if event["kind"] == "chat"]


@dataclass(frozen=True)
class Condition:
    """What the agent watches by itself. `time` is HHMM, up to 2600."""

    day: str
    time: int
    energy: float


class Link(Protocol):
    tools: list[Json]
    """As OpenAI functions."""
    unlisted: list[str]
    """The single steps that the list leaves out to save tokens. A model that knows them may call them."""

    async def call(self, name: str, arguments: Json) -> Observation: ...

    async def vitals(self) -> Condition: ...

    async def has_own_farmer(self) -> bool:
        """Whether the farmer is the AI's, and not one that a player has lent it."""

    async def until_spoken_to(self) -> None:
        """Return when a player speaks. The line comes with the next call's result."""

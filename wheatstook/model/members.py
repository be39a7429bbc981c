"""The game's members that the mod uses. `wheatstook package` lists them; doctor and the mod's start check the list."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from wheatstook.errors import WheatStookError

MEMBERS_FILE = "members.json"


@dataclass(frozen=True, order=True)
class Member:
    """`type` is the declaring type's name in reflection. An empty `name` stands for the type itself."""

    assembly: str
    type: str
    name: str
    actions: tuple[str, ...] = ()
    is_reflected: bool = False
    """Whether the mod reads it by reflection, so that it may be private."""

    def __str__(self) -> str:
        return f"{self.type}.{self.name}" if self.name else self.type

    def describe_loss(self) -> str:
        if not self.actions:
            return f"The game lacks {self}, which the mod uses outside its actions."
        return f"The game lacks {self}, which turns off: {', '.join(self.actions)}."


def parse_members(document: object) -> list[Member]:
    try:
        return TypeAdapter(list[Member]).validate_python(document)
    except ValidationError:
        raise WheatStookError(f"{MEMBERS_FILE} is damaged.") from None


def disabled_actions(missing: Iterable[Member]) -> dict[str, str]:
    """Why each action that needs a missing member cannot run."""
    return {action: f"this version of the game lacks {member}" for member in missing for action in member.actions}

"""Actions are typed functions. Validation, schemas and the tool reference all derive from them."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError, create_model

from wheatstook.engine import slips
from wheatstook.engine.arguments import Arguments
from wheatstook.model.outcome import BadRequest
from wheatstook.registry import Registry

Function = TypeVar("Function", bound=Callable[..., Any])
BASIC_SECONDS = 120
CHORE_SECONDS = 1200
"""Longer than a day in the game."""
TOO_MANY_PROBLEMS = f"More than {slips.MAXIMUM_PROBLEMS} parameters are invalid."


class Lane(Enum):
    BODY = auto()
    """Moves the farmer, so these run one at a time, in order."""
    INSTANT = auto()
    """Runs on the game thread beside whatever the farmer is doing."""
    NETWORK = auto()
    """An `async` function on the network thread, which must not touch `session.game`."""


class Cheat(NamedTuple):
    hosts_own: str = ""
    """What it changes that only the host controls, if anything."""


@dataclass(frozen=True)
class Action:
    function: Callable[..., Any]
    lane: Lane
    read_only: bool
    destructive: bool
    drives: bool
    chore: bool
    needs_world: bool
    replaceable: bool
    gives_way: bool
    seconds: int | None
    cheat: Cheat | None = None
    plugin: str | None = None
    """The file that it comes from, unless it is the mod's own."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        """The docstring's first paragraph, which models read. Further ones appear only in the tool reference."""
        return " ".join(self.documentation.split("\n\n")[0].split())

    @property
    def documentation(self) -> str:
        return inspect.getdoc(self.function) or ""

    @cached_property
    def model(self) -> type[Arguments]:
        parameters = list(inspect.signature(self.function, eval_str=True).parameters.values())[1:]
        fields: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default) for each in parameters
        }
        return create_model(self.name, __base__=Arguments, **fields)

    def validate(self, arguments: Mapping[str, object]) -> dict[str, object]:
        """The function's keyword arguments, or `BadRequest` naming what is wrong."""
        if len(arguments) > slips.MAXIMUM_PROBLEMS:
            raise self._bad_request(TOO_MANY_PROBLEMS)
        try:
            return dict(slips.understood(self.model, arguments))
        except ValidationError as error:
            if error.error_count() > slips.MAXIMUM_PROBLEMS:
                raise self._bad_request(TOO_MANY_PROBLEMS) from None
            problems = []
            for problem in error.errors()[:5]:
                path = ascii(".".join(map(str, problem["loc"]))[:80])[1:-1]
                if problem["type"] == "missing":
                    problems.append(f"Missing parameter: {path}")
                elif problem["type"] == "extra_forbidden":
                    problems.append(f"Invalid parameter {path}: there is no such name")
                else:
                    reason = problem["msg"][:300].encode(errors="replace").decode()
                    problems.append(f"Invalid parameter {path}: {reason}")
            raise self._bad_request("; ".join(problems)) from None

    def _bad_request(self, message: str) -> BadRequest:
        return BadRequest(message, f"{self.name} takes {', '.join(self.model.model_fields) or 'no arguments'}.")


ACTIONS = Registry[str, Action]("actions", "wheatstook.actions")


def action(
    lane: Lane = Lane.BODY,
    *,
    read_only: bool = False,
    destructive: bool = False,
    drives: bool = False,
    chore: bool = False,
    needs_world: bool = True,
    replaceable: bool = False,
    gives_way: bool = False,
    endless: bool = False,
    seconds: int | None = None,
    cheat: Cheat | None = None,
) -> Callable[[Function], Function]:
    """Register `function(session, ...)`, which returns an `Outcome` or is a `Job`. It stays callable as it is.

    - `drives`: it plays in the player's place, as all of the BODY lane does. The stop key and a co-op host forbid it.
    - `chore`: its outcome gains its tallies and what it cost and gained, and it has a day-long deadline.
    - `replaceable`: the same action, called again, cancels it rather than waiting.
    - `gives_way`: any next job cancels it.
    - `endless`: it has no deadline, and gives way.
    - `cheat`: it needs cheat mode.
    """
    if callable(lane):
        raise TypeError("Write @action() with its brackets.")

    def register(function: Function) -> Function:
        defined = Action(
            function=function,
            lane=lane,
            read_only=read_only,
            destructive=destructive,
            drives=drives or lane is Lane.BODY,
            chore=chore,
            needs_world=needs_world,
            replaceable=replaceable,
            gives_way=gives_way or endless,
            seconds=None if endless else seconds or (CHORE_SECONDS if chore else BASIC_SECONDS),
            cheat=cheat,
        )
        ACTIONS.add(defined.name, defined)
        return function

    return register


def all_actions() -> Mapping[str, Action]:
    """Every action, by name."""
    return ACTIONS

"""What a task is."""

import inspect
import re
from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal

from wheatstook.agent.player import Player
from wheatstook.errors import WheatStookError
from wheatstook.registry import Registry
from wheatstook.sandbox import Sandbox

Category = Literal["farming", "crafting", "exploration", "combat", "social"]


PACKAGE = "wheatstook.scoring.tasks"
TASKS = Registry[str, type["ScoredTask"]]("tasks", PACKAGE)


class ScoredTask(ABC):
    """A subclass's docstring is its goal, in which `{name}` stands for an attribute that `set_up` has set."""

    category: ClassVar[Category]
    calls: ClassVar[int]
    """The most tool calls allowed."""
    empty: ClassVar[bool] = False
    """Whether the farm starts without debris."""
    tools: ClassVar[str] = "default"
    """The tool set that the reference solution is held to."""

    def __init_subclass__(cls) -> None:
        if cls.__module__.startswith(PACKAGE):
            TASKS.add(cls.__name__, cls)

    @classmethod
    def name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @property
    def goal(self) -> str:
        return " ".join((type(self).__doc__ or "").split()).format_map(vars(self))

    def begin(self, sandbox: Sandbox, seed: int) -> None:
        """Start the game that the task is played in."""
        sandbox.reset(seed=seed, empty=self.empty)

    def set_up(self, sandbox: Sandbox) -> None:  # noqa: B027 - a new game is enough for some
        """Arrange the world, after a new game has begun."""

    @abstractmethod
    def solve(self, player: Player) -> None:
        """The reference solution. It may use what the goal says and what the tools return, and nothing else."""

    @abstractmethod
    def is_achieved(self, sandbox: Sandbox) -> bool:
        """From the sandbox's own state. It must be false before anything is done."""


class GaveUp(WheatStookError):  # noqa: N818 - named for what happened
    """A scripted solution has found no way on."""


def plot(sandbox: Sandbox, width: int, height: int) -> dict[str, Any]:
    """Clear the diggable area nearest to the house, on any farm, and give its x, y, width and height."""
    corner = sandbox.control("open_plot", width=width, height=height)
    if corner is None:
        sandbox.control("clear", location="Farm")
        corner = sandbox.control("open_plot", width=width, height=height)
    if corner is None:
        raise WheatStookError(f"The farm has no free plot of {width} by {height}.")
    return {"x": corner[0], "y": corner[1], "width": width, "height": height}


def all_tasks() -> list[type[ScoredTask]]:
    found = [task for task in TASKS.values() if not inspect.isabstract(task)]
    return sorted(found, key=lambda task: task.category)

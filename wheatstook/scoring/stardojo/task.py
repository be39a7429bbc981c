"""A task file's entries as tasks that can be scored."""

from pathlib import Path
from typing import ClassVar

from wheatstook.agent.player import Player
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.stardojo.checkers import checker
from wheatstook.scoring.stardojo.files import Entry, Goal, find_save, read_entries, task_files
from wheatstook.scoring.stardojo.set_up import commands
from wheatstook.scoring.stardojo.solvers import solve
from wheatstook.scoring.task import ScoredTask

CALLS = {"easy": 40, "medium": 80, "hard": 160}
SETTLING_TICKS = 60
"""For a warp's fade to end, and for villagers to notice a clock that was set."""


class OutsideTask(ScoredTask):
    tools = "chores"
    title: ClassVar[str]
    entry: ClassVar[Entry]
    saves: ClassVar[Path]

    @classmethod
    def name(cls) -> str:
        return cls.title

    @property
    def goal(self) -> str:
        return str(type(self).__doc__)

    def begin(self, sandbox: Sandbox, seed: int) -> None:
        sandbox.reset(seed=seed, empty=False, save=find_save(self.saves, self.entry.save))

    def set_up(self, sandbox: Sandbox) -> None:
        self.checker = checker(self.entry)
        for line in self.entry.init_commands or []:
            commands.run(sandbox, line)
        sandbox.step(SETTLING_TICKS)
        self.checker.start(sandbox)

    def solve(self, player: Player) -> None:
        solve(player, Goal(**self.entry.model_dump()), self.calls)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.checker.is_met(sandbox)


def outside_tasks(suite: Path, saves: Path) -> list[type[ScoredTask]]:
    """A file's name gives its tasks' category: those of farming_lite.yaml are `farming`."""
    tasks: list[type[ScoredTask]] = []
    for path in task_files(suite):
        for title, entry in read_entries(path).items():
            members = {
                "__doc__": f"{title[:1].upper()}{title[1:].replace('_', ' ')}.",
                "title": title,
                "entry": entry,
                "saves": saves,
                "category": path.stem.split("_")[0].lower(),
                "calls": CALLS.get(entry.difficulty, CALLS["hard"]),
            }
            tasks.append(type("OutsideTask", (OutsideTask,), members))
    return tasks

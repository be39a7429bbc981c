"""One scripted solver for each kind of evaluator. They know the goal and what the tools return, and nothing else."""

from wheatstook.agent.player import Player
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.solvers.play import SOLVERS, Play


def solve(player: Player, goal: Goal, calls: int) -> None:
    SOLVERS[goal.evaluator](Play(player, calls), goal)

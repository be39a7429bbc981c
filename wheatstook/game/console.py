"""The SMAPI console."""

from collections.abc import Callable, Iterable

from StardewModdingAPI import IModHelper
from System import Action, Array


def add_command(helper: IModHelper, name: str, documentation: str, run: Callable[[str, list[str]], None]) -> None:
    """Have SMAPI call `run`, on the game thread, with the command's name and the words typed after it."""

    def typed(_: str, words: Iterable[str]) -> None:
        run(name, list(words))

    helper.ConsoleCommands.Add(name, documentation, Action[str, Array[str]](typed))

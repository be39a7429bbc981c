"""Running a line of a task's set-up, and what the commands share."""

import ast
import inspect
import json
from collections.abc import Callable
from typing import TypeVar

from wheatstook.errors import WheatStookError
from wheatstook.registry import Registry
from wheatstook.sandbox import Sandbox

Command = TypeVar("Command", bound=Callable[..., None])
COMMANDS = Registry[str, Callable[..., None]]("set-up commands", "wheatstook.scoring.stardojo.set_up")
FARMER = "Game1.player"


def run(sandbox: Sandbox, line: str) -> None:
    """Carry out a line such as `add_item_by_name("Wood", 50)`. It is parsed, and never evaluated."""
    try:
        parsed = ast.parse(line.strip(), mode="eval").body
        if not (isinstance(parsed, ast.Call) and isinstance(parsed.func, ast.Name) and parsed.func.id in COMMANDS):
            raise WheatStookError("The sandbox has no such command.")
        function = COMMANDS[parsed.func.id]
        keywords = {str(each.arg): ast.literal_eval(each.value) for each in parsed.keywords}
        bound = inspect.signature(function).bind(sandbox, *map(ast.literal_eval, parsed.args), **keywords)
        function(*bound.args, **bound.kwargs)
    except (SyntaxError, ValueError, TypeError, LookupError, WheatStookError) as error:
        raise WheatStookError(f"{line}: {error}") from error


def command(function: Command) -> Command:
    COMMANDS.add(function.__name__, function)
    return function


def call(sandbox: Sandbox, method: str, *arguments: object) -> None:
    sandbox.read(f"{method}({', '.join(map(json.dumps, arguments))})")


def full_name(sandbox: Sandbox, kind: str, name: str) -> str:
    return str(sandbox.control("full_name", kind=kind, name=name))


def tile_of(sandbox: Sandbox, x: int | None, y: int | None) -> dict[str, int]:
    """Without one, the tile to the farmer's right."""
    if x is not None and y is not None:
        return {"x": int(x), "y": int(y)}
    farmer = sandbox.control("farmer")
    return {"x": farmer["x"] + 1, "y": farmer["y"]}

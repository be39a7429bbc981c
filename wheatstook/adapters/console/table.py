"""The table of console commands, and running one."""

import inspect
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeVar

from wheatstook.engine.session import Session
from wheatstook.errors import WheatStookError
from wheatstook.executor import faults
from wheatstook.model.outcome import Refusal
from wheatstook.registry import Registry

logger = logging.getLogger(__name__)

Handler = Callable[[Session, list[str]], Awaitable[Iterable[str]]]
Registered = TypeVar("Registered", bound=Handler)


class ConsoleCommand(NamedTuple):
    usage: str
    summary: str
    handler: Handler


COMMANDS = Registry[str, ConsoleCommand]("console commands", "wheatstook.adapters.console")


def command(name: str, arguments: str = "") -> Callable[[Registered], Registered]:
    """Register `async def handler(session, words)`, which runs on the network thread and returns the lines to print.

    Its docstring is its help. A name of two words, such as "wheatstook_selftest live", is a subcommand.
    """

    def register(handler: Registered) -> Registered:
        summary = " ".join((inspect.getdoc(handler) or "").split("\n\n")[0].split())
        COMMANDS.add(name, ConsoleCommand(f"{name} {arguments}".strip(), summary, handler))
        return handler

    return register


def documentation() -> dict[str, str]:
    """What SMAPI's `help` says of each command that it is given. A subcommand is part of its command."""
    texts: dict[str, str] = {}
    for name, each in sorted(COMMANDS.items()):
        word = name.split()[0]
        texts[word] = f"{texts.get(word, '')}\n\n{each.summary}\nUsage: {each.usage}".strip()
    return texts


async def run(session: Session, name: str, words: list[str]) -> None:
    """Run what the player typed, and print the result."""
    if words and (subcommand := f"{name} {words[0].lower()}") in COMMANDS:
        name = subcommand
        words = words[1:]
    try:
        logger.info("%s", "\n".join(await COMMANDS[name].handler(session, words)))
    except Refusal as refusal:
        logger.warning("%s", refusal.outcome().text)
    except WheatStookError as error:
        logger.warning("%s", error)
    except Exception as error:
        logger.warning("%s", faults.report(name, error).text)
    logger.debug("%s has finished.", name)

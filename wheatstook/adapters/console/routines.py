"""`wheatstook_routine`."""

import re

from wheatstook.adapters.console.table import COMMANDS, command
from wheatstook.adapters.diagnostics.acting import act
from wheatstook.engine.routines import Routines
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Refusal


@command("wheatstook_routine", "[set NAME [HH:MM] TOOL... | remove NAME]")
async def routine(session: Session, words: list[str]) -> list[str]:
    """List this save's routines, set one, or remove one. For example: wheatstook_routine set morning water harvest"""
    match [word.lower() for word in words[:1]], words[1:]:
        case [] | ["list"], []:
            outcome = await act(session, "routine")
            return [outcome.message, f"Steps with arguments can be written in {Routines.of(session).file.path}"]
        case ["remove"], [_, *_] as name:
            outcome = await act(session, "routine", name=" ".join(name), remove=True)
        case ["set"], [name_word, time, *tools] if re.fullmatch(r"\d?\d:?\d\d", time):
            at = int(time.replace(":", ""))
            outcome = await act(session, "routine", name=name_word, at=at, steps=_steps(tools) or None)
        case ["set"], [name_word, *tools] if tools:
            outcome = await act(session, "routine", name=name_word, steps=_steps(tools))
        case _:
            raise Refusal(f"Usage: {COMMANDS['wheatstook_routine'].usage}")
    return [outcome.message]


def _steps(words: list[str]) -> list[str]:
    return re.findall(r"\w+", " ".join(words).lower())

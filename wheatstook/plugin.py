"""Everything that a plugin needs. The mod's own actions are made of the same pieces; docs/plugins.md explains them."""

from collections.abc import Callable
from typing import Concatenate, Never, ParamSpec

from pydantic import JsonValue

from wheatstook.companion.layout import Tone
from wheatstook.engine import queues
from wheatstook.engine.arguments import Coordinate, Corners, Count, Name, Names, Text, Time
from wheatstook.engine.plugins import on
from wheatstook.engine.policy import allow
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.executor.events import Event
from wheatstook.languages import Phrase
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import Item, ToolKind
from wheatstook.model.losses import GoldLoss, ItemLoss, LandLoss
from wheatstook.model.outcome import Job, Outcome, Progress, Refusal, Task, done, partial
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import chores, reserves, things
from wheatstook.steps.bag import take_tool
from wheatstook.steps.chores import Chore, Farmland
from wheatstook.steps.hands import swing, touch
from wheatstook.steps.things import pick
from wheatstook.steps.waiting import wait_ticks, wait_until
from wheatstook.steps.walking import approach

__all__ = [
    "Area",
    "Chore",
    "Coordinate",
    "Corners",
    "Count",
    "Event",
    "Farmland",
    "GoldLoss",
    "Item",
    "ItemLoss",
    "Job",
    "Kind",
    "LandLoss",
    "Lane",
    "Name",
    "Names",
    "Outcome",
    "Progress",
    "Refusal",
    "Session",
    "Task",
    "Text",
    "Thing",
    "Tile",
    "Time",
    "ToolKind",
    "action",
    "allow",
    "announce",
    "approach",
    "call",
    "chore",
    "done",
    "on",
    "partial",
    "pick",
    "remove",
    "swing",
    "take_tool",
    "touch",
    "wait_ticks",
    "wait_until",
]

_Arguments = ParamSpec("_Arguments")


def chore(
    *bare: Never, destructive: bool = False
) -> Callable[[Callable[Concatenate[Chore, _Arguments], Task[str]]], Callable[Concatenate[Session, _Arguments], Job]]:
    """Register `function(work: Chore, ...)` as an action. It yields `Progress` for each deed, and gives a summary."""
    if bare:
        raise TypeError("Write @chore() with its brackets, and name any argument.")
    return chores.chore(destructive=destructive)


def call(session: Session, tool: str, /, **arguments: JsonValue) -> Job:
    """Run any action that a queue can hold, and give its outcome. One that is refused or fails raises `Refusal`."""
    step = queues.QueuedCall.model_construct(tool=tool, arguments=arguments)
    outcome = yield from queues.perform(session, *queues.prepare(session, step))
    if not outcome.succeeded:
        raise Refusal(outcome.message, outcome.hint, **outcome.data)
    return outcome


def remove(session: Session, thing: Thing, tile: Tile) -> Task[bool]:
    """Break a thing from beside one of its tiles, keeping the energy reserve. Gives whether it has gone."""
    return (yield from things.remove(session, thing, tile, reserves.check_energy))


def announce(session: Session, text: str) -> None:
    """Show a line in the chat panel."""
    session.companion.conversation.show(Phrase.verbatim(text), Tone.NOTICE)

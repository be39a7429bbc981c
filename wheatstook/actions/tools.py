"""Single acts with the held item, each reporting what it changed."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.items import Item, ToolKind
from wheatstook.model.outcome import Job, Progress, Refusal, Started, done
from wheatstook.steps import bag, hands, things, waiting
from wheatstook.steps.ahead import changes_since, interact_ahead, look_at


@action()
def interact(session: Session) -> Job:
    """Act on the tile ahead: talk, harvest, open, load a machine, or sow the held seeds.

    It never gives the held item to a villager.
    """
    return (yield from interact_ahead(session))


@action(destructive=True)
def use_tool(session: Session, name: Name | None = None) -> Job:
    """Swing the held or named tool once at the tile ahead."""
    if tool := tool_called(session, name):
        yield from waiting.settle(session)
        session.game.inventory.select(tool.slot)
    return (yield from _swing_ahead(session, 1))


@action(destructive=True, seconds=300)
def use_tool_repeat(session: Session, count: Annotated[int, Field(ge=1, le=100)] = 1) -> Job:
    """Swing the held tool several times at the tile ahead."""
    return (yield from _swing_ahead(session, count))


@action(destructive=True)
def hold_tool(session: Session, ticks: Annotated[int, Field(ge=30, le=180)] = 60) -> Job:
    """Charge an upgraded hoe or can for this many ticks (38 a level), then release it."""
    tool = _held_tool(session)
    chargeable = tool.tool in (ToolKind.HOE, ToolKind.CAN)
    power = min(ticks // hands.TICKS_PER_CHARGE, tool.level) if chargeable else 0
    return (yield from _swing_ahead(session, 1, power)).adding(ticks=ticks, power=power)


def tool_called(session: Session, name: str | None) -> Item | None:
    """None stands for the one in hand."""
    if name is None or name.casefold() == "current":
        return None
    tool = bag.carried(session, name, by_part=False)
    if tool.tool is None:
        raise Refusal(f"{tool.name} is not a tool.")
    return tool


def _held_tool(session: Session) -> Item:
    held = session.game.inventory.held()
    if held is None or held.tool is None:
        raise Refusal("No tool is in hand.", "Call select_item first.")
    if held.tool is ToolKind.ROD:
        raise Refusal("A rod is not swung.", "Call fish.")
    return held


def _swing_ahead(session: Session, count: int, power: int = 0) -> Job:
    game = session.game
    yield from waiting.settle(session)
    tool = _held_tool(session)
    ahead = game.farmer.tile().step(game.farmer.facing())
    before = look_at(session, ahead)
    for _ in range(count):
        things.check_not_exhausting(session, tools.energy_cost(tool.tool or ToolKind.OTHER, power))
        if (
            tool.tool is ToolKind.CAN
            and bag.in_slot(session, tool.slot).water <= 0
            and not game.tools.can_refill(ahead)
        ):
            raise Refusal("The can is empty.", "Use it on water.")
        yield Started({"tool": tool.name})
        yield from hands.swing(session, ahead, power)
        yield Progress("swings")
    note = changes_since(session, before) or f"Nothing changed at {ahead}."
    energy = game.farmer.energy()
    message = f"Swung the {tool.name}{f' {count} times' if count > 1 else ''}. {note} Energy {energy:.0f}."
    return done(message, swings=count, tool=tool.name, energy=energy, note=note)

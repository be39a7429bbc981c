"""Single acts with the held item, each reporting what it changed."""

from typing import Annotated, NamedTuple

from pydantic import Field

from wheatstook.actions import breaking, hands, ledger
from wheatstook.actions.arguments import Name
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model import work
from wheatstook.model.geometry import Tile
from wheatstook.model.items import FERTILIZER_CATEGORY, Item, ToolKind
from wheatstook.model.outcome import Job, Progress, Refusal, Started, done
from wheatstook.model.snapshot import Menu
from wheatstook.model.things import CharacterKind, Thing


class Sight(NamedTuple):
    """What an act on a tile could change."""

    tile: Tile
    location: str
    things: list[Thing]
    menu: Menu | None
    water: int
    balance: ledger.Balance


def look_at(session: Session, tile: Tile) -> Sight:
    game = session.game
    water = sum(item.water for item in game.inventory.items())
    return Sight(tile, game.world.here(), game.things.at(tile), game.world.menu(), water, ledger.balance(session))


def changes_since(session: Session, before: Sight) -> str:
    """In sentences, or nothing."""
    after, changes = look_at(session, before.tile), []
    if after.location != before.location:
        changes.append(f"Entered {after.location}.")
    elif after.things != before.things:
        changes.append(f"{before.tile} held {describe(before.things)}, and now holds {describe(after.things)}.")
    if gained := after.balance.items - before.balance.items:
        changes.append(f"Got {ledger.listed(gained)}.")
    if used := before.balance.items - after.balance.items:
        changes.append(f"Used {ledger.listed(used)}.")
    if after.water > before.water:
        changes.append("The can is full.")
    if after.menu and after.menu != before.menu:
        changes.append(f"{after.menu.type} opened. {after.menu.dialogue or ''}".strip())
    return " ".join(changes)


def describe(things: list[Thing]) -> str:
    def one(thing: Thing) -> str:
        marks = {"ripe": thing.ready, "watered": thing.watered, f"health {thing.health:g}": thing.health > 1}
        traits = ", ".join(mark for mark, applies in marks.items() if applies)
        return f"{thing.label} ({traits})" if traits else thing.label

    return " and ".join(map(one, things)) or "nothing"


@action()
def interact(session: Session) -> Job:
    """Act on the tile ahead: talk, harvest, open, load a machine, or sow the held seeds.

    It never gives the held item to a villager.
    """
    game = session.game
    yield from hands.settle(session)
    yield Started()
    standing = game.farmer.tile()
    ahead = standing.step(game.farmer.facing())
    people = (CharacterKind.VILLAGER, CharacterKind.PLAYER)
    # A villager's box can reach into the next tile.
    if any(each.kind in people and each.tile.distance(ahead) <= 1 for each in game.surroundings.characters()):
        hands.empty_hands(session)
    before, held = look_at(session, ahead), game.inventory.held()
    responded = game.farmer.interact(ahead)
    if not responded and held and (held.is_seed or held.category == FERTILIZER_CATEGORY):
        game.inventory.place_held(ahead)
    yield None
    yield from hands.come_to_rest(session)
    changes = changes_since(session, before)
    facts = {"x": standing.x, "y": standing.y, "location": game.world.here(), "triggered": bool(responded or changes)}
    if not (responded or changes):
        raise Refusal(f"Nothing happened at {ahead}, which holds {describe(before.things)}.", None, note="", **facts)
    note = changes or f"Something at {ahead} responded, and nothing changed."
    return done(note, note=note, **facts)


@action(destructive=True)
def use_tool(session: Session, name: Name | None = None) -> Job:
    """Swing the held or named tool once at the tile ahead."""
    if tool := tool_called(session, name):
        yield from hands.settle(session)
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
    tool = hands.carried(session, name, by_part=False)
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
    yield from hands.settle(session)
    tool = _held_tool(session)
    ahead = game.farmer.tile().step(game.farmer.facing())
    before = look_at(session, ahead)
    for _ in range(count):
        breaking.check_not_exhausting(session, work.energy_cost(tool.tool or ToolKind.OTHER, power))
        if (
            tool.tool is ToolKind.CAN
            and hands.in_slot(session, tool.slot).water <= 0
            and not game.tools.can_refill(ahead)
        ):
            raise Refusal("The can is empty.", "Use it on water.")
        yield Started({"tool": tool.name})
        yield from hands.swing(session, ahead, power)
        yield Progress("swings")
    note, energy = changes_since(session, before) or f"Nothing changed at {ahead}.", game.farmer.energy()
    message = f"Swung the {tool.name}{f' {count} times' if count > 1 else ''}. {note} Energy {energy:.0f}."
    return done(message, swings=count, tool=tool.name, energy=energy, note=note)

"""The small steps that chores are made of: waiting, holding, facing, swinging and touching."""

from collections.abc import Callable

from wheatstook.actions.session import Session
from wheatstook.model import names
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item, ToolKind
from wheatstook.model.outcome import Refusal, Task

TICKS_BETWEEN_SWINGS = 30
TICKS_PER_CHARGE = 38
"""A charge of one level takes a player 600 ms, so it takes the AI as long."""
LONGEST_ANIMATION = 20 * TICKS_PER_SECOND
MENU_HINT = "Call menu to read or close it."


def wait_ticks(ticks: int) -> Task[None]:
    for _ in range(ticks):
        yield None


def wait_until(condition: Callable[[], object], ticks: int) -> Task[bool]:
    """Whether the condition came true within that many ticks."""
    for _ in range(ticks):
        if condition():
            return True
        yield None
    return bool(condition())


def check_unobstructed(session: Session) -> None:
    if reason := session.game.farmer.obstruction():
        raise Refusal(reason, MENU_HINT)


def settle(session: Session) -> Task[None]:
    """Wait out an animation or a fade. Refuses when a menu or a cutscene holds the farmer instead."""
    for _ in range(LONGEST_ANIMATION):
        if session.game.farmer.is_free():
            return
        check_unobstructed(session)
        yield None
    raise Refusal("The farmer is busy and cannot move.", "Try again shortly.")


def come_to_rest(session: Session) -> Task[None]:
    """As `settle`, but a menu or a cutscene simply ends the wait."""
    farmer = session.game.farmer
    yield from wait_until(lambda: farmer.is_free() or farmer.obstruction(), LONGEST_ANIMATION)


def carried(session: Session, name: str, *, by_part: bool = True) -> Item:
    """The first stack of that name."""
    return names.find(name, session.game.inventory.items(), lambda item: item.names, "carried item", by_part=by_part)


def in_slot(session: Session, slot: int) -> Item:
    item = next((item for item in session.game.inventory.items() if item.slot == slot), None)
    if item is None:
        raise Refusal(f"Slot {slot} is empty.")
    return item


def best_tool(session: Session, kind: ToolKind) -> Item | None:
    tools = (item for item in session.game.inventory.items() if item.tool is kind)
    return max(tools, key=lambda item: item.level, default=None)


def take_tool(session: Session, kind: ToolKind) -> Item:
    """Select the best tool of a kind."""
    tool = best_tool(session, kind)
    if tool is None:
        or_buy = ", or buy one from Willy" if kind is ToolKind.ROD else ""
        raise Refusal(f"The farmer carries no {kind.value}.", f"Fetch one from a chest{or_buy}.")
    session.game.inventory.select(tool.slot)
    return tool


def empty_hands(session: Session) -> None:
    """Select a tool or an empty slot, so that touching something cannot gift or load the held item."""
    inventory = session.game.inventory
    items = {item.slot: item for item in inventory.items()}
    # A scythe would start a swing on some crops.
    harmless = (
        slot
        for slot in (inventory.selected(), *range(inventory.capacity()))
        if slot not in items or items[slot].tool not in (None, ToolKind.SCYTHE)
    )
    slot = next(harmless, next((item.slot for item in items.values() if item.tool), None))
    if slot is None:
        raise Refusal("The bag holds no tool and has no empty slot, so the held item could be given away.")
    inventory.select(slot)


def face(session: Session, tile: Tile) -> None:
    farmer = session.game.farmer
    if (standing := farmer.tile()) != tile:
        farmer.face(standing.towards(tile))


def get_off_horse(session: Session) -> Task[None]:
    farmer = session.game.farmer
    yield from settle(session)
    session.game.places.dismount()
    yield from wait_until(lambda: not farmer.is_riding(), LONGEST_ANIMATION)
    yield from settle(session)
    if farmer.is_riding():
        raise Refusal("The farmer could not dismount.")


def swing(session: Session, tile: Tile, power: int = 0) -> Task[None]:
    """Use the held tool on the next tile, and wait until the farmer is free or a menu has opened."""
    tools, budget = session.game.tools, session.budget
    slot, here = session.game.inventory.selected(), session.game.world.here()
    while budget.ticks - tools.last_swing < TICKS_BETWEEN_SWINGS:
        yield None
    yield from _settle_in(session, here)
    if session.game.farmer.is_riding() and not session.game.farmer.read().riding_tractor:
        standing = session.game.farmer.tile()
        yield from get_off_horse(session)
        if session.game.farmer.tile() != standing:
            raise Refusal("The farmer dismounted to use a tool, and now stands elsewhere.", "Call this again.")
    # The player's mouse wheel may have changed it meanwhile, and a pickaxe on a crop cannot be undone.
    session.game.inventory.select(slot)
    if reason := tools.hindrance():
        raise Refusal(reason)
    face(session, tile)
    tools.last_swing = budget.ticks
    tools.begin(tile)
    try:
        yield from wait_ticks(max(1, power * TICKS_PER_CHARGE))
        if tools.is_raised():
            tools.release(power)
        yield None
    finally:
        if tools.is_raised():
            tools.release()
    yield from come_to_rest(session)


def touch(session: Session, tile: Tile) -> Task[bool]:
    """The action button on the next tile, with empty hands. Gives whether anything there responded."""
    yield from _settle_in(session, session.game.world.here())
    empty_hands(session)
    face(session, tile)
    responded = session.game.farmer.interact(tile)
    yield None
    yield from come_to_rest(session)
    return responded


def _settle_in(session: Session, location: str) -> Task[None]:
    """A warp that was under way would turn the act on whatever lies ahead in another place."""
    yield from settle(session)
    if (here := session.game.world.here()) != location:
        raise Refusal(f"The farmer was taken to {here}.")

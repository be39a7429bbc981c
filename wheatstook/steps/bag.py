"""Finding, holding and eating what the farmer carries."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.items import Item, ToolKind
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Refusal, Stop, Task
from wheatstook.steps import waiting

CARRIED = "carried item"
MAKE_ROOM = "Ship or store something, or discard trash with bag(op='discard'). Then call this again."
TRAINING_ROD = "(T)TrainingRod"


def cheapest_food(session: Session) -> Item | None:
    """For its energy, among those that may be eaten. A dear one comes last."""
    foods = [item for item in session.game.inventory.items() if item.edibility > 0]
    foods.sort(key=lambda item: (item.is_dear, item.price / item.edibility))
    return next((food for food in foods if not policy.objection(session, ItemLoss(food, 1, "eaten"))), None)


def eat(session: Session, food: Item) -> Task[None]:
    inventory = session.game.inventory
    yield from waiting.settle(session)
    held_before = inventory.selected()
    stock = inventory.count(food.id)
    policy.allow(session, ItemLoss(still_carried(session, food), 1, "eaten"))
    inventory.select(food.slot)
    inventory.eat_held()
    if inventory.count(food.id) == stock:
        raise Refusal(f"The farmer would not eat {food.name}.")
    yield None
    yield from waiting.come_to_rest(session)
    inventory.select(held_before)


def discard(session: Session, item: Item, count: int) -> int:
    """Put some of a stack in the trash can, and give how many the game let go."""
    inventory = session.game.inventory
    before = inventory.count_same(item)
    policy.allow(session, ItemLoss(still_carried(session, item), count, "discarded"))
    inventory.trash(item.slot, count)
    return before - inventory.count_same(item)


def carried(session: Session, name: str, *, by_part: bool = True) -> Item:
    """The first stack of that name."""
    return stacks.named(name, session.game.inventory.items(), CARRIED, by_part=by_part)[0]


def all_to_spend(session: Session, name: str, quality: str | None = None) -> list[Item]:
    """Every stack of that whole name, lowest quality first. For whatever takes items from the player."""
    found = stacks.named(name, session.game.inventory.items(), CARRIED, quality)
    return sorted(found, key=lambda item: item.quality)


def one_to_spend(session: Session, name: str, quality: str | None = None) -> Item:
    """The first of `all_to_spend`. An id that several flavours share is refused."""
    found = all_to_spend(session, name, quality)
    if len(called := list(dict.fromkeys(item.name for item in found))) > 1:
        raise Refusal(f"{name!r} could be {' or '.join(called)}.", "Name one of them.", closest=called)
    return found[0]


def still_carried(session: Session, item: Item) -> Item:
    """A stack as it is now. The player can rearrange the bag between two ticks."""
    now = in_slot(session, item.slot)
    if not now.is_same(item):
        raise Refusal(f"Slot {item.slot} no longer holds {item.label}.")
    return now


def in_slot(session: Session, slot: int) -> Item:
    item = next((item for item in session.game.inventory.items() if item.slot == slot), None)
    if item is None:
        raise Refusal(f"Slot {slot} is empty.")
    return item


def best_tool(session: Session, kind: ToolKind) -> Item | None:
    tools = (item for item in session.game.inventory.items() if item.tool is kind)
    # The Training Rod has a higher level than the Bamboo Pole, yet catches only common fish.
    return max(tools, key=lambda item: (item.id != TRAINING_ROD, item.level), default=None)


def take_tool(session: Session, kind: ToolKind) -> Item:
    """Select the best tool of a kind."""
    tool = best_tool(session, kind)
    if tool is None:
        raise lacking_tool(session, kind)
    session.game.inventory.select(tool.slot)
    return tool


def lacking_tool(session: Session, kind: ToolKind) -> Refusal:
    if (away := session.game.inventory.being_upgraded()) and away.tool is kind:
        days = session.game.shops.upgrade_days()
        state = f"will be ready in {days} {'day' if days == 1 else 'days'}" if days else "is ready"
        return Refusal(f"The {kind.value} is at Clint's, and {state}.", "Collect it with shop(op='collect').")
    or_buy = ", or buy one from Willy" if kind is ToolKind.ROD else ""
    return Refusal(f"The farmer carries no {kind.value}.", f"Fetch one from a chest{or_buy}.")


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


def bag_is_full(what: str) -> Refusal:
    return Refusal(f"The bag has no room for {what}.", MAKE_ROOM, stopped=Stop.BAG)

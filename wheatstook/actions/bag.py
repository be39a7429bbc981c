"""Choosing, eating and getting rid of carried items."""

from wheatstook.engine.arguments import Name, Slot
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Job, Refusal, Started, Task, done
from wheatstook.steps import bag, waiting
from wheatstook.steps.bag import cheapest_food, eat


def _select(session: Session, slot: int) -> Task[None]:
    # Changing the slot in mid-swing would change the tool that lands.
    yield from waiting.come_to_rest(session)
    session.game.inventory.select(slot)


@action()
def select_item(session: Session, name: Name) -> Job:
    """Hold a carried item, by name."""
    item = bag.carried(session, name)
    facts = {"item": item.name, "slot": item.slot, "stack": item.stack}
    yield Started(facts)
    yield from _select(session, item.slot)
    return done(f"Holding {item.stack} {item.name} (slot {session.game.inventory.selected()}).", **facts)


@action()
def switch_tool(session: Session, slot: Slot) -> Job:
    """Hold what is in a slot, counted from 0."""
    inventory = session.game.inventory
    if slot >= inventory.capacity():
        raise Refusal(f"The bag has slots 0 to {inventory.capacity() - 1}.")
    yield Started()
    yield from _select(session, slot)
    held = inventory.held()
    facts = {"item": held.name if held else None, "slot": slot, "stack": held.stack if held else 0}
    return done(f"Holding {held.name if held else 'nothing'} (slot {inventory.selected()}).", **facts)


@action(destructive=True)
def eat_item(session: Session, slot: Slot | None = None) -> Job:
    """Eat one of a slot's item. Without a slot, the food that is cheapest for its energy."""
    game = session.game
    food = cheapest_food(session) if slot is None else bag.in_slot(session, slot)
    if food is None:
        raise Refusal("The bag holds no food.", "Forage, buy some, or sleep.")
    if not food.is_edible:
        raise Refusal(f"{food.name} cannot be eaten.")
    yield Started()
    energy, health = game.farmer.energy(), game.farmer.health()
    yield from eat(session, food)
    gains = f"energy {energy:.0f} to {game.farmer.energy():.0f}, health {health} to {game.farmer.health()}"
    return done(f"Ate {food.name}: {gains}.", item=food.name, edibility=food.edibility, slot=food.slot)


@action(destructive=True)
def trash_item(session: Session, slot: Slot) -> Job:
    """Throw away a slot's whole stack."""
    yield from waiting.settle(session)
    inventory, item = session.game.inventory, bag.in_slot(session, slot)
    stock = inventory.count(item.id)
    inventory.trash(slot)
    if inventory.count(item.id) == stock:
        raise Refusal(f"The game does not allow trashing {item.name}.")
    return done(f"Trashed {item.stack} {item.name}.", item=item.name, quantity=item.stack)


@action(destructive=True)
def drop_item(session: Session, confirm: bool = False) -> Job:
    """Drop one of the held item. Tools and seeds need `confirm`."""
    yield from waiting.settle(session)
    inventory = session.game.inventory
    item = inventory.held()
    if item is None:
        raise Refusal("The farmer's hands are empty.")
    warning = f"{item.name} is a tool or seed." if item.tool or item.is_seed else None
    if warning and not confirm:
        raise Refusal(warning, "Pass confirm to drop it.", item=item.name, warning=warning)
    stock = inventory.count(item.id)
    inventory.drop_one_held()
    if inventory.count(item.id) == stock:
        raise Refusal(f"The game does not allow dropping {item.name}.")
    return done(f"Dropped one {item.name}.", item=item.name, warning=warning)

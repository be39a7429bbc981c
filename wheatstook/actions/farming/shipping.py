"""The shipping bin."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from wheatstook.engine import ledger
from wheatstook.engine.arguments import MAXIMUM_COUNT, Names, Slot
from wheatstook.engine.registry import CHORE_SECONDS, action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.items import Item
from wheatstook.model.outcome import Job, Progress, Refusal, Started, Task, done
from wheatstook.steps import bag, walking
from wheatstook.steps.locations import FARM
from wheatstook.steps.travel import travel_to

BIN = "Shipping Bin"
PRODUCE = (-4, -5, -6, -18, -23, -26, -27, -75, -79, -80, -81)
"""The categories of fish, eggs, milk, other animal goods, shells, artisan goods, syrup, vegetables, fruit, flowers
and greens."""


@action(chore=True, destructive=True)
def ship(
    session: Session,
    items: Annotated[Names | None, Field(description="Default: all crops, forage, fish and animal goods")] = None,
    keep: Annotated[int, Field(ge=0, le=MAXIMUM_COUNT, description="Of each")] = 0,
) -> Job:
    """Walk to the shipping bin and put items in. They are paid for overnight."""
    inventory = session.game.inventory
    carried = inventory.items()
    if items:
        chosen = [
            item
            for name in items
            for item in names.find_all(name, carried, lambda item: item.names, "carried item", by_part=False)
        ]
    else:
        chosen = [item for item in carried if _is_produce(item)]
    for item in chosen:
        _check_shippable(item)
    wanted = {item.id for item in chosen if inventory.count(item.id) > keep}
    if not wanted:
        return done("There is nothing to ship.")
    yield Started()
    yield from _go_to_bin(session)
    value, shipped = 0, Counter[str]()
    # The best quality goes first, so that what is kept is the cheapest.
    for item in sorted((item for item in inventory.items() if item.id in wanted), key=lambda item: -item.quality):
        moved = _ship(session, item, min(item.stack, inventory.count(item.id) - keep))
        shipped[item.name] += moved
        value += moved * item.price
        yield Progress("shipped", moved)
        yield from session.budget.pause()
    return done(f"Shipped {ledger.listed(shipped)}, worth {value}g tomorrow.", value=value)


@action(destructive=True, seconds=CHORE_SECONDS)
def ship_item(session: Session, slot: Slot) -> Job:
    """Walk to the shipping bin and put one slot's stack in."""
    item = bag.in_slot(session, slot)
    _check_shippable(item)
    yield Started()
    yield from _go_to_bin(session)
    if (now := bag.in_slot(session, slot)).id != item.id:
        raise Refusal(f"Slot {slot} no longer holds {item.name}.")
    moved = _ship(session, now, now.stack)
    value = moved * now.price
    message = f"Shipped {moved} {item.name}, worth {value}g tomorrow."
    return done(message, item=item.name, quantity=moved, price_per_unit=now.price, total_value=value)


def _is_produce(item: Item) -> bool:
    # Sap is among the greens, but is a material for crafting.
    return item.shippable and item.category in PRODUCE and not (item.is_edible and item.edibility < 0)


def _check_shippable(item: Item) -> None:
    if not item.shippable:
        raise Refusal(f"{item.name} cannot be shipped.")


def _go_to_bin(session: Session) -> Task[None]:
    yield from travel_to(session, FARM)
    bins = [building for building in session.game.surroundings.buildings() if building.type == BIN]
    if not bins:
        raise Refusal("The Farm has no shipping bin.", "Sell at a shop instead.")
    yield from walking.approach(session, *(tile for building in bins for tile in building.area.tiles()))


def _ship(session: Session, item: Item, count: int) -> int:
    """Gives how many left the bag."""
    inventory = session.game.inventory
    before = inventory.count(item.id)
    if count == item.stack:
        inventory.ship(item.slot)
    elif count > 0:
        inventory.ship_part(item.slot, count)
    return before - inventory.count(item.id)

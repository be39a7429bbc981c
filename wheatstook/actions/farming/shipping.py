"""The shipping bin."""

from typing import Annotated

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import MAXIMUM_COUNT, Names, Quality, Slot
from wheatstook.engine.registry import CHORE_SECONDS, action
from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Job, Progress, Refusal, Started, Task, done
from wheatstook.model.wants import Share, Want, set_aside, unmet
from wheatstook.steps import bag, walking
from wheatstook.steps.chests import read_chests
from wheatstook.steps.locations import FARM, chosen_places
from wheatstook.steps.travel import travel_to
from wheatstook.steps.wants import wanted

BIN = "Shipping Bin"
PRODUCE = (-4, -5, -6, -17, -18, -23, -26, -27, -75, -79, -80, -81)
"""The categories of fish, eggs, milk, truffles, other animal goods, shells, artisan goods, syrup, vegetables, fruit,
flowers and greens."""
SAP = "(O)92"
"""It is among the greens, but is a material for crafting."""
LISTED_WANTS = 6


@action(chore=True, destructive=True)
def ship(
    session: Session,
    items: Annotated[Names | None, Field(description="Default: all crops, forage, fish and animal goods")] = None,
    keep: Annotated[int, Field(ge=0, le=MAXIMUM_COUNT, description="Of each")] = 0,
    quality: Quality | None = None,
) -> Job:
    """Walk to the shipping bin and put items in. They are paid for overnight.

    Without `items`, what a quest or a bundle needs stays. `keep` holds back the lowest quality.
    """
    if items == []:
        return done("No item was named, so nothing was shipped. Leave out items to ship all produce.")
    going, _ = yield from _plan(session, items, keep, quality)
    if going:
        yield Started()
        yield from _go_to_bin(session)
    # The bag may have changed on the way.
    going, remarks = yield from _plan(session, items, keep, quality)
    shipped = list[Item]()
    for item in going:
        shipped.append(item._replace(stack=_ship(session, item, item.stack)))
        yield Progress("shipped", shipped[-1].stack)
        yield from session.budget.pause()
    value = sum(item.stack * item.price for item in shipped)
    summary = f"Shipped {stacks.listed(shipped)}, worth {value}g tomorrow." if shipped else "There is nothing to ship."
    return done(" ".join([summary, *remarks]), value=value)


def _plan(
    session: Session, asked: list[str] | None, keep: int, quality: str | None
) -> Task[tuple[list[Item], list[str]]]:
    """The part of each stack that goes, and a sentence on each reason why something stays."""
    wants = (yield from wanted(session)) if asked is None else []
    carried = session.game.inventory.items()
    if asked is None:
        chosen = stacks.of_quality(filter(_is_produce, carried), quality)
    else:
        chosen = list(dict.fromkeys(item for name in asked for item in bag.all_to_spend(session, name, quality)))
    for item in chosen:
        _check_shippable(item)
    reasons = {item: policy.objection(session, ItemLoss(item, item.stack, "shipped")) for item in chosen}
    objections = list(dict.fromkeys(filter(None, reasons.values())))
    chosen = [item for item in chosen if not reasons[item]]
    if asked and objections and not chosen:
        raise policy.forbidden(" ".join(objections))
    shares = set_aside((yield from _beyond_the_chests(session, wants)), carried)
    needed = [share for share in shares if carried[share.position] in chosen]
    spare = {item: item.stack for item in chosen}
    for share in needed:
        spare[carried[share.position]] -= share.amount
    return _beyond_keep(spare, keep), [*_kept_for(needed, carried), *objections]


def _beyond_the_chests(session: Session, wants: list[Want]) -> Task[list[Want]]:
    """What the farm's chests cannot supply. Otherwise a farmer who stores each night would hold back more each day."""
    if not wants:
        return []
    ids = {want.item_id for want in wants}
    categories = [want for want in wants if not want.item_id]
    for chest in (yield from read_chests(session, (yield from chosen_places(session, None, at_home=True)))):
        useful = [item for item in chest.items if item.id in ids or any(want.accepts(item) for want in categories)]
        wants = unmet(wants, useful) if useful else wants
        yield from session.budget.pause()
    return wants


def _beyond_keep(spare: dict[Item, int], keep: int) -> list[Item]:
    """What may go of each stack while `keep` of each item stay. The best quality goes first."""
    going = []
    for variety in dict.fromkeys(item.variety for item in spare):
        group = sorted((item for item in spare if item.variety == variety), key=lambda item: -item.quality)
        free = (item._replace(stack=spare[item]) for item in group if spare[item])
        going += stacks.first_few(free, stacks.total(group) - keep)
    return going


def _kept_for(needed: list[Share], carried: list[Item]) -> list[str]:
    by_asker: dict[str, list[Item]] = {}
    for share in needed:
        by_asker.setdefault(share.want.who, []).append(carried[share.position]._replace(stack=share.amount))
    parts = [f"{stacks.listed(kept)} for {who}" for who, kept in by_asker.items()]
    more = "; and more" if len(parts) > LISTED_WANTS else ""
    return [f"Kept {'; '.join(parts[:LISTED_WANTS])}{more}. Name an item to ship it anyway."] if parts else []


@action(destructive=True, seconds=CHORE_SECONDS)
def ship_item(session: Session, slot: Slot) -> Job:
    """Walk to the shipping bin and put one slot's stack in."""
    item = bag.in_slot(session, slot)
    _check_shippable(item)
    policy.refuse_if_forbidden(session, ItemLoss(item, item.stack, "shipped"))
    yield Started()
    yield from _go_to_bin(session)
    now = bag.still_carried(session, item)
    moved = _ship(session, now, now.stack)
    value = moved * now.price
    message = f"Shipped {moved} {item.label}, worth {value}g tomorrow."
    return done(message, item=item.name, quantity=moved, price_per_unit=now.price, total_value=value)


def _is_produce(item: Item) -> bool:
    return item.shippable and item.category in PRODUCE and item.id != SAP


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
    before = inventory.count_same(item)
    stack = bag.still_carried(session, item)
    policy.allow(session, ItemLoss(stack, min(count, stack.stack), "shipped"))
    if count >= stack.stack:
        inventory.ship(stack.slot)
    else:
        inventory.ship_part(stack.slot, count)
    return before - inventory.count_same(item)

"""Choosing, eating, wearing and getting rid of carried items."""

from typing import Literal

from wheatstook.engine import policy
from wheatstook.engine.arguments import Count, Name, Names, Quality, Slot
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names, stacks
from wheatstook.model.items import BAIT_CATEGORY, BOOTS_CATEGORY, JUNK_CATEGORY, RING_CATEGORY, Item, ToolKind
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import BadRequest, Job, Outcome, Refusal, Started, Stop, Task, done
from wheatstook.steps import bag as carrying
from wheatstook.steps import waiting
from wheatstook.steps.wants import wanted


def _select(session: Session, slot: int) -> Task[None]:
    # Changing the slot in mid-swing would change the tool that lands.
    yield from waiting.come_to_rest(session)
    session.game.inventory.select(slot)


@action()
def select_item(session: Session, name: Name) -> Job:
    """Hold a carried item, by name."""
    item = carrying.carried(session, name)
    facts = {"item": item.name, "slot": item.slot, "stack": item.stack}
    yield Started(facts)
    yield from _select(session, item.slot)
    return done(f"Holding {item.stack} {item.label} (slot {session.game.inventory.selected()}).", **facts)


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
def eat_item(
    session: Session, slot: Slot | None = None, item: Name | None = None, quality: Quality | None = None
) -> Job:
    """Eat one of a slot's item, or of the item named. With neither, the food that is cheapest for its energy."""
    game = session.game
    if slot is not None and item is not None:
        raise BadRequest("Give slot or item, not both.")
    if quality and item is None:
        raise BadRequest("Missing parameter: item", "quality chooses among the stacks of a named item.")
    if item is not None:
        food = carrying.one_to_spend(session, item, quality)
    else:
        food = _plain_meal(session) if slot is None else carrying.in_slot(session, slot)
    if not food.is_edible:
        raise Refusal(f"{food.name} cannot be eaten.")
    yield Started()
    energy = game.farmer.energy()
    health = game.farmer.health()
    yield from carrying.eat(session, food)
    gains = f"energy {energy:.0f} to {game.farmer.energy():.0f}, health {health} to {game.farmer.health()}"
    return done(f"Ate {food.label}: {gains}.", item=food.name, edibility=food.edibility, slot=food.slot)


def _plain_meal(session: Session) -> Item:
    farmer = session.game.farmer.read()
    if (food := carrying.cheapest_food(session)) is None:
        is_protected = any(item.edibility > 0 for item in session.game.inventory.items())
        raise Refusal(f"The bag holds no {'unprotected ' if is_protected else ''}food.", "Forage, buy some, or sleep.")
    hint = f"To eat it anyway, pass item={food.label!r}."
    if farmer.energy >= farmer.max_energy and farmer.health >= farmer.max_health:
        raise Refusal("Energy and health are full.", hint)
    if food.is_dear:
        raise Refusal(f"The cheapest food is {food.label}, which sells for {food.price}g.", hint)
    return food


@action(destructive=True)
def trash_item(session: Session, slot: Slot) -> Job:
    """Throw away a slot's whole stack."""
    yield from waiting.settle(session)
    item = carrying.in_slot(session, slot)
    if not carrying.discard(session, item, item.stack):
        raise Refusal(f"The game does not allow trashing {item.name}.")
    return done(f"Trashed {item.stack} {item.label}.", item=item.name, quantity=item.stack)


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
    policy.allow(session, ItemLoss(item, 1, "dropped"))
    inventory.drop_one_held()
    if inventory.count(item.id) == stock:
        raise Refusal(f"The game does not allow dropping {item.name}.")
    return done(f"Dropped one {item.label}.", item=item.name, warning=warning)


@action(destructive=True)
def bag(
    session: Session,
    op: Literal["discard", "wear", "bait"],
    items: Names | None = None,
    count: Count | None = None,
    quality: Quality | None = None,
) -> Job:
    """Can discard (default: trash), wear boots/rings, bait a rod.

    `count` is how many of each to discard, lowest quality first. Without `items`, `wear` fills what is bare, and `bait`
    takes the cheapest. Tackle goes on by name.
    """
    if count and op != "discard":
        raise BadRequest("count is only for discard.")
    if items == []:
        return done("No item was named, so nothing was done. Leave out items for the default.")
    yield from waiting.settle(session)
    if op == "discard":
        return (yield from _discard(session, items, count, quality))
    return _wear(session, items) if op == "wear" else _bait(session, items, quality)


def _discard(session: Session, asked: list[str] | None, count: int | None, quality: str | None) -> Job:
    if asked is None:
        wants = yield from wanted(session)
        junk = [item for item in session.game.inventory.items() if item.category == JUNK_CATEGORY]
        chosen = [item for item in stacks.of_quality(junk, quality) if not any(want.accepts(item) for want in wants)]
    else:
        chosen = list(dict.fromkeys(item for name in asked for item in carrying.all_to_spend(session, name, quality)))
    if not chosen:
        return done("The bag holds no trash that nobody wants. Name the items to discard.")
    gone: list[Item] = []
    obstacles: list[Refusal] = []
    for name, total in stacks.totals(chosen).items():
        for share in stacks.first_few((item for item in chosen if item.name == name), count or total):
            if reason := policy.objection(session, ItemLoss(share, share.stack, "discarded")):
                obstacles.append(policy.forbidden(reason))
            elif discarded := carrying.discard(session, share, share.stack):
                gone.append(share._replace(stack=discarded))
            else:
                obstacles.append(Refusal(f"The game does not allow trashing {name}."))
    free = session.game.inventory.free_slots()
    summary = f"Discarded {stacks.listed(gone) or 'nothing'}. Free slots: {free}."
    facts = {"discarded": dict(stacks.totals(gone)), "free_slots": free}
    if not obstacles:
        return done(summary, **facts)
    message = " ".join(dict.fromkeys([summary, *(each.message for each in obstacles)]))
    return Refusal(message, obstacles[0].hint, **obstacles[0].data, **facts).outcome(progressed=bool(gone))


def _wear(session: Session, asked: list[str] | None) -> Outcome:
    inventory = session.game.inventory
    boots = inventory.boots()
    rings = inventory.rings()
    if asked is None:
        carried = sorted(inventory.items(), key=lambda item: -item.price)
        new_boots = [] if boots else [item for item in carried if item.category == BOOTS_CATEGORY][:1]
        new_rings = [item for item in carried if item.category == RING_CATEGORY][: rings.count(None)]
        hands = [hand for hand, ring in enumerate(rings) if ring is None]
    else:
        new_boots, new_rings, hands = _outfit(session, asked)
    for item, hand in (*((each, 0) for each in new_boots), *zip(new_rings, hands, strict=False)):
        inventory.wear(item.slot, hand)
    worn = [item.name for item in (inventory.boots(), *inventory.rings()) if item]
    return done(f"Wearing {', '.join(worn) or 'no boots or rings'}.", worn=worn)


def _outfit(session: Session, asked: list[str]) -> tuple[list[Item], list[Item], list[int]]:
    """The boots and rings to put on, and the hands for them, bare ones first. A worn ring that is named stays on."""
    inventory = session.game.inventory
    spare = inventory.items()
    chosen: list[Item] = []
    boots = inventory.boots()
    replaceable = dict(enumerate(inventory.rings()))
    for name in asked:
        if hands := names.matching(name, replaceable, lambda hand: ring.names if (ring := replaceable[hand]) else ()):
            if len(asked) > 1 or not names.matching(name, spare, lambda item: item.names):
                del replaceable[hands[0]]
                continue
        elif boots and names.matching(name, [boots], lambda item: item.names):
            continue
        item = stacks.named(name, spare, carrying.CARRIED, by_part=True)[0]
        if item.category not in (BOOTS_CATEGORY, RING_CATEGORY):
            raise Refusal(f"{item.name} is neither boots nor a ring.")
        spare.remove(item)
        chosen.append(item)
    new_boots = [item for item in chosen if item.category == BOOTS_CATEGORY]
    new_rings = [item for item in chosen if item.category == RING_CATEGORY]
    if len(new_boots) > 1 or len(new_rings) > len(replaceable):
        raise Refusal("The farmer wears one pair of boots and two rings.")
    return new_boots, new_rings, sorted(replaceable, key=lambda hand: replaceable[hand] is not None)


def _bait(session: Session, asked: list[str] | None, quality: str | None) -> Outcome:
    inventory = session.game.inventory
    if (rod := carrying.best_tool(session, ToolKind.ROD)) is None:
        raise carrying.lacking_tool(session, ToolKind.ROD)
    if asked is None:
        baits = [item for item in inventory.items() if item.category == BAIT_CATEGORY]
        if not baits:
            raise Refusal("The bag holds no bait.", "Willy sells it, or craft it.", stopped=Stop.ITEMS)
        chosen = [min(baits, key=lambda item: (bool(policy.objection(session, _baiting(item))), item.price))]
    else:
        chosen = list(dict.fromkeys(carrying.one_to_spend(session, name, quality) for name in asked))
    for item in chosen:
        if not inventory.can_attach(rod.slot, item.slot):
            hint = "A Fiberglass Rod takes bait, and an Iridium Rod tackle too."
            raise Refusal(f"The {rod.name} does not take {item.name}.", hint)
    policy.allow(session, *map(_baiting, chosen))
    for item in chosen:
        inventory.attach(rod.slot, item.slot)
    attached = inventory.attachments(rod.slot)
    return done(f"The {rod.name} holds {stacks.listed(attached)}.", attached=dict(stacks.totals(attached)))


def _baiting(item: Item) -> ItemLoss:
    return ItemLoss(item, item.stack, "put on the rod")

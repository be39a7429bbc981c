"""Acting on the tile ahead, and seeing what that changed."""

from typing import NamedTuple

from wheatstook.engine import ledger, policy
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import FERTILIZER_CATEGORY, ToolKind
from wheatstook.model.losses import ItemLoss, LandLoss, Loss
from wheatstook.model.outcome import Job, Refusal, Started, Task, done
from wheatstook.model.screens import Screen
from wheatstook.model.things import CharacterKind, Kind, Thing
from wheatstook.steps import bag, machines, reach, waiting


class Sight(NamedTuple):
    """What an act on a tile could change."""

    tile: Tile
    location: str
    things: list[Thing]
    menu: Screen | None
    water: int
    balance: ledger.Balance


def look_at(session: Session, tile: Tile) -> Sight:
    game = session.game
    water = sum(item.water for item in game.inventory.items())
    return Sight(tile, game.world.here(), game.things.at(tile), game.menus.screen(), water, ledger.balance(session))


def changes_since(session: Session, before: Sight) -> str:
    """In sentences, or nothing."""
    after = look_at(session, before.tile)
    changes = []
    if after.location != before.location:
        changes.append(f"Entered {after.location}.")
    elif after.things != before.things:
        changes.append(
            f"{before.tile} held {describe_thing(before.things)}, and now holds {describe_thing(after.things)}."
        )
    if gained := after.balance.items - before.balance.items:
        changes.append(f"Got {ledger.listed(gained)}.")
    if used := before.balance.items - after.balance.items:
        changes.append(f"Used {ledger.listed(used)}.")
    if after.water > before.water:
        changes.append("The can is full.")
    if after.menu and after.menu != before.menu:
        changes.append(f"{after.menu.type} opened. {after.menu.dialogue or ''}".strip())
    return " ".join(changes)


def describe_thing(things: list[Thing]) -> str:
    def one(thing: Thing) -> str:
        marks = {"ripe": thing.ready, "watered": thing.watered, f"health {thing.health:g}": thing.health > 1}
        marks["open"] = thing.kind is Kind.GATE and thing.passable
        traits = ", ".join(mark for mark, applies in marks.items() if applies)
        return f"{thing.label} ({traits})" if traits else thing.label

    return " and ".join(map(one, things)) or "nothing"


def interact_ahead(session: Session) -> Job:
    """Press the action button on the tile ahead, and say what changed."""
    game = session.game
    yield from waiting.settle(session)
    yield Started()
    standing = game.farmer.tile()
    ahead = standing.step(game.farmer.facing())
    people = (CharacterKind.VILLAGER, CharacterKind.PLAYER)
    # A villager's box can reach into the next tile.
    if any(each.kind in people and each.tile.distance(ahead) <= 1 for each in game.surroundings.characters()):
        bag.empty_hands(session)
    slot = game.inventory.selected()
    with_held = yield from _losses_with_held(session, ahead)
    is_held_back = policy.objection(session, *with_held) is not None
    policy.allow(session, *reach.of_touch(session, ahead), *([] if is_held_back else with_held))
    if is_held_back:
        bag.empty_hands(session)
    before = look_at(session, ahead)
    held = game.inventory.held()
    responded = game.farmer.interact(ahead)
    if not responded and held and (held.is_seed or held.category == FERTILIZER_CATEGORY):
        game.inventory.place_held(ahead)
    if is_held_back:
        game.inventory.select(slot)
    yield None
    yield from waiting.come_to_rest(session)
    changes = changes_since(session, before)
    facts = {"x": standing.x, "y": standing.y, "location": game.world.here(), "triggered": bool(responded or changes)}
    if not (responded or changes):
        policy.refuse_if_forbidden(session, *with_held)
        raise Refusal(
            f"Nothing happened at {ahead}, which holds {describe_thing(before.things)}.", None, note="", **facts
        )
    note = changes or f"Something at {ahead} responded, and nothing changed."
    return done(note, note=note, **facts)


def _losses_with_held(session: Session, ahead: Tile) -> Task[list[Loss]]:
    """What the press could cost beyond one with empty hands."""
    game = session.game
    held = game.inventory.held()
    if held and held.tool is ToolKind.SCYTHE:
        # The press starts a swing at a crop that takes a scythe (HoeDirt.performUseAction).
        is_swung = any(thing.crop and thing.ready for thing in game.things.at(ahead))
        return [*(yield from reach.of_swing(session, held, ahead))] if is_swung else []
    if held is None or held.tool:
        return []
    here = game.world.here()
    if any(thing.kind is Kind.MACHINE for thing in game.things.at(ahead)) and (machine := game.machines.at(ahead)):
        return machines.loading(session, machine, held, held.stack, game.inventory.items())
    return [ItemLoss(held, held.stack, "used"), LandLoss(here, Area.around(ahead, 0), "filled")]

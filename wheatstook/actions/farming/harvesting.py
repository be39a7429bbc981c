"""Picking crops, fruit and forage."""

from wheatstook.actions import breaking, hands, labour
from wheatstook.actions.arguments import Corners, Name
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Job, Progress, Started, Task
from wheatstook.model.things import Kind, Thing


@action(chore=True)
def harvest(
    session: Session, area: Corners | None = None, crop: Name | None = None, location: labour.Workplace = None
) -> Job:
    """Harvest ripe crops, fruit trees and bushes."""
    game = session.game
    bounds = yield from labour.go_to_work(session, location, area)
    things = yield from game.things.scan(None, bounds)
    if crop:
        growing = [thing for thing in things if thing.crop or thing.is_harvestable]
        kinds = {thing.names: thing for thing in growing}
        wanted = {
            thing.names for thing in names.find_all(crop, kinds.values(), lambda thing: thing.names, "crop there")
        }
        things = [thing for thing in growing if thing.names in wanted]
    ripe = {thing.tile: thing for thing in things if thing.is_harvestable}
    yield Started()
    remaining, picked, failed = set(ripe), list[Tile](), 0

    def reap(tile: Tile) -> Task[None]:
        nonlocal failed
        if (yield from pick(session, ripe[tile], tile)):
            picked.append(tile)
            yield Progress("harvested")
        else:
            failed += 1

    yield from labour.visit(session, remaining, reap)
    lying = yield from labour.collect_drops(session, picked)
    summary = f"Harvested {len(picked)}." if ripe else "Nothing is ripe."
    return labour.ending(summary, len(picked), out_of_reach=len(remaining), unpicked=failed, on_the_ground=lying)


def pick(session: Session, thing: Thing, tile: Tile) -> Task[bool]:
    """Take what a thing offers, from beside it. Gives whether it has none left, since a scythe cuts several at once."""
    game = session.game

    def is_left() -> bool:
        now = game.things.again(thing)
        return now is not None and (now.is_harvestable or now.is_collectible)

    if not is_left():
        return True
    product = thing.crop.id if thing.crop else thing.id if thing.kind is Kind.FORAGE else None
    if product and not game.inventory.has_room_for(product) and not game.inventory.free_slots():
        raise labour.bag_is_full(thing.label)
    if thing.tags and not thing.ready and thing.crop is None:
        return (yield from _try_tagged(session, thing, tile))
    if thing.crop and thing.crop.needs_scythe:
        if not (yield from breaking.scythe_is_safe(session)):
            return False
        hands.take_tool(session, ToolKind.SCYTHE)
        yield from hands.swing(session, tile)
    else:
        yield from hands.touch(session, tile)
    # A better quality needs a slot of its own.
    if is_left() and not game.inventory.free_slots():
        raise labour.bag_is_full(thing.label)
    return not is_left()


def _try_tagged(session: Session, thing: Thing, tile: Tile) -> Task[bool]:
    """Only a rule says that this can be picked, and it may look the same afterwards. It counts if it gave."""
    game = session.game

    def goods() -> int:
        return sum(item.stack for item in game.inventory.items()) + sum(
            drop.stack for drop in game.surroundings.drops()
        )

    before = goods()
    yield from hands.touch(session, tile)
    return goods() > before or game.things.again(thing) is None

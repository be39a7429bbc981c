"""The chore that stores, fetches and finds things in chests."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import Field

from wheatstook.engine import ledger
from wheatstook.engine.arguments import Coordinate, Count, Name, Names
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.chests import Chest
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item
from wheatstook.model.outcome import BadRequest, Job, Outcome, Progress, Refusal, Stop, Task, done, partial
from wheatstook.steps import bag, reserves, travel, walking
from wheatstook.steps.chests import InUse, read_chests, while_locked
from wheatstook.steps.locations import chosen_places

LISTED_CHESTS = 12


@action(chore=True)
def chest(
    session: Session,
    op: Literal["store", "fetch", "find"],
    items: Annotated[Names | None, Field(description="Default: all but tools")] = None,
    count: Annotated[Count | None, Field(description="Of each; default all")] = None,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    location: Name | None = None,
) -> Job:
    """Store items in chests, fetch them, or find which chest holds what. Give x and y to use one chest only.

    Items go first to a chest that already holds their kind. Fridges count as chests.
    """
    if (x is None) != (y is None):
        raise BadRequest("Give both x and y, or neither.")
    tile = None if x is None or y is None else Tile(x, y)
    places = yield from chosen_places(session, location, at_home=op == "store")
    chests = yield from read_chests(session, places, tile)
    unknown = (
        "" if all(each.is_live for each in places) else " Places that the game does not keep up to date are unknown."
    )
    if not chests:
        raise Refusal(f"There is no chest{f' at {tile}' if tile else ''}.{unknown}", "Craft a Chest and place it.")
    if op == "find":
        return _find(chests, items, unknown)
    if op == "store":
        return (yield from _store(session, chests, items, count))
    if not items and not tile:
        raise BadRequest("Missing parameter: items", "Name what to fetch, or give one chest's x and y to empty it.")
    return (yield from _fetch(session, chests, items, count))


def _visit(session: Session, target: Chest, work: Callable[[], Task[None]], obstacles: list[Refusal]) -> Task[None]:
    try:
        yield from reserves.commute(session, target.location, target.tile)
        yield from walking.approach(session, target.tile)
        yield from while_locked(session, target, work)
    except (walking.Unreachable, travel.NoRoute, InUse) as obstacle:
        obstacles.append(obstacle)


def _totals(items: Iterable[Item]) -> Counter[str]:
    totals = Counter[str]()
    for item in items:
        totals[item.name] += item.stack
    return totals


def _wanted(stacks: list[Item], asked: list[str] | None, count: int | None, what: str) -> Counter[str]:
    """How many of each internal name to move."""
    if asked:
        kinds = {item.name for name in asked for item in names.find_all(name, stacks, lambda each: each.names, what)}
        stacks = [item for item in stacks if item.name in kinds]
    present = _totals(stacks)
    return Counter({name: count or total for name, total in present.items()})


def _find(chests: list[Chest], asked: list[str] | None, unknown: str) -> Outcome:
    stacks = [item for each in chests for item in each.items]
    wanted = _wanted(stacks, asked, None, "item in a chest")
    contents = [(each, _totals(item for item in each.items if item.name in wanted)) for each in chests]
    contents = [(each, totals) for each, totals in contents if totals or not asked]
    lines = [f"{each}: {ledger.listed(totals) or 'empty'}." for each, totals in contents[:LISTED_CHESTS]]
    if len(contents) > LISTED_CHESTS:
        lines.append(f"{len(contents) - LISTED_CHESTS} more chests: narrow it with items or location.")
    if asked and len(contents) > 1:
        lines.append(f"In all: {ledger.listed(wanted)}.")
    # One chest is given whole, and many only in outline, to keep the result small.
    limit = None if len(contents) == 1 else ledger.LISTED_ITEMS
    if limit is None and len(contents[0][1]) > ledger.LISTED_ITEMS:
        lines = [f"{contents[0][0]}: {', '.join(f'{total} {name}' for name, total in contents[0][1].items())}."]
    rows = [
        {"location": each.location, **each.tile._asdict(), "items": dict(list(totals.items())[:limit])}
        for each, totals in contents[:LISTED_CHESTS]
    ]
    return done(" ".join(lines) + unknown, chests=rows)


def _store(session: Session, chests: list[Chest], asked: list[str] | None, count: int | None) -> Job:
    game = session.game
    carried = [item for item in game.inventory.items() if asked or not item.tool]
    wanted = _wanted(carried, asked, count, "carried item")
    if not wanted:
        return done("The bag holds only tools.")
    moved, obstacles = Counter[str](), list[Refusal]()

    def left() -> set[str]:
        return {item.name for item in game.inventory.items() if moved[item.name] < wanted[item.name]}

    def put(target: Chest, kinds: set[str]) -> Task[None]:
        for slot in range(game.inventory.capacity()):
            item = next((item for item in game.inventory.items() if item.slot == slot), None)
            if item and item.name in kinds and (owed := wanted[item.name] - moved[item.name]) > 0:
                stored = game.chests.store(target, slot, owed)
                moved[item.name] += stored
                yield Progress("stored", stored)
            yield from session.budget.pause()

    for is_sorting in (True, False):
        for target in chests:
            now = game.chests.read(target.location, target.tile)
            kinds = left() & {item.name for item in now.items} if is_sorting else left()
            if kinds and (is_sorting or len(now.items) < now.capacity):
                yield from _visit(session, target, functools.partial(put, target, kinds), obstacles)
            yield from session.budget.pause()
    full = Refusal("No chest has room for the rest.", "Craft and place another Chest.", stopped=Stop.CHESTS)
    return _ending("Stored", moved, wanted, (obstacles or [full])[0] if left() else None)


def _fetch(session: Session, chests: list[Chest], asked: list[str] | None, count: int | None) -> Job:
    game = session.game
    wanted = _wanted([item for each in chests for item in each.items], asked, count, "item in a chest")
    moved, obstacles, too_many = Counter[str](), list[Refusal](), set[str]()

    def is_owed(item: Item) -> bool:
        return moved[item.name] < wanted[item.name] and item.name not in too_many

    def take(target: Chest) -> Task[None]:
        while item := next(filter(is_owed, game.chests.read(target.location, target.tile).items), None):
            owed = min(item.stack, wanted[item.name] - moved[item.name])
            fetched = game.chests.fetch(target, item.slot, owed)
            moved[item.name] += fetched
            if fetched < owed:
                too_many.add(item.name)
            yield Progress("fetched", fetched)
            yield from session.budget.pause()

    for target in chests:
        if any(map(is_owed, target.items)):
            yield from _visit(session, target, functools.partial(take, target), obstacles)
    if too_many:
        obstacles.insert(0, bag.bag_is_full(", ".join(sorted(too_many))))
    return _ending("Fetched", moved, wanted, obstacles[0] if obstacles and wanted - moved else None)


def _ending(verb: str, moved: Counter[str], wanted: Counter[str], obstacle: Refusal | None) -> Outcome:
    summary = f"{verb} {ledger.listed(+moved) or 'nothing'}."
    if obstacle:
        stopped = Refusal(f"{summary} {obstacle.message}", obstacle.hint, **obstacle.data)
        return stopped.outcome(progressed=bool(+moved))
    if short := wanted - moved:
        return partial(f"{summary} That was all there was: {ledger.listed(short)} short.")
    return done(summary)

"""The chore that stores, fetches, sorts and finds things in chests."""

from typing import Annotated, Literal

from pydantic import Field

from wheatstook.engine import ledger, policy
from wheatstook.engine.arguments import Coordinate, Count, Name, Names, Quality
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.chests import Chest
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item
from wheatstook.model.outcome import BadRequest, Job, Outcome, Progress, Refusal, Stop, Task, done, partial
from wheatstook.steps.bag import CARRIED
from wheatstook.steps.chests import Errand, Order, disturbing, read_chests
from wheatstook.steps.locations import chosen_places

LISTED_CHESTS = 12
STORED = "item in a chest"


@action(chore=True)
def chest(
    session: Session,
    op: Literal["store", "fetch", "find", "sort"],
    items: Annotated[Names | None, Field(description="Or categories. Default: all but tools")] = None,
    count: Annotated[Count | None, Field(description="Of each; default all")] = None,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    location: Name | None = None,
    quality: Quality | None = None,
) -> Job:
    """Store items in chests, fetch them, find which chest holds what, or sort. Give x and y to use one chest only.

    Items go first to a chest that already holds their kind. Fridges count as chests. A category is a word such as
    `fish`, `seeds` or `minerals`. `sort` does what each chest's own button does.
    """
    if (x is None) != (y is None):
        raise BadRequest("Give both x and y, or neither.")
    tile = None if x is None or y is None else Tile(x, y)
    if op == "fetch" and items is None and tile is None:
        raise BadRequest("Missing parameter: items", "Name what to fetch, or give one chest's x and y to empty it.")
    if items == [] and op in ("store", "fetch"):
        return done("No item was named, so nothing was moved. Leave out items to move all.")
    places = yield from chosen_places(session, location, at_home=op in ("store", "sort"))
    chests = yield from read_chests(session, places, tile)
    is_all_known = all(each.is_live for each in places)
    unknown = "" if is_all_known else " Places that the game does not keep up to date are unknown."
    if op == "store":
        carried = [item for item in session.game.inventory.items() if items or not item.tool]
        if not (chosen := _chosen(carried, items, quality, CARRIED)):
            return done("There is nothing to store." if items or quality else "The bag holds only tools.")
    if not chests and (tile or op in ("store", "fetch")):
        raise Refusal(f"There is no chest{f' at {tile}' if tile else ''}.{unknown}", "Craft a Chest and place it.")
    if not chests:
        return done(f"There is no chest.{unknown}", chests=[])
    if op == "store":
        return (yield from _store(session, chests, _orders(chosen, count)))
    if op == "sort":
        return (yield from _sort(session, chests))
    chosen = _chosen([item for each in chests for item in each.items], items, quality, STORED)
    if op == "find":
        return _find(chests, chosen, unknown, is_search=bool(items or quality))
    errand = Errand(session, _orders(chosen, count))
    yield from errand.fetch(chests)
    return _ending("Fetched", errand, errand.obstacles[0] if errand.obstacles and errand.owed else None)


def _chosen(among: list[Item], asked: list[str] | None, quality: str | None, what: str) -> list[Item]:
    if not asked:
        return stacks.of_quality(among, quality)
    meant = {item for name in asked for item in stacks.named_or_sorted_under(name, among, what, quality)}
    return [item for item in among if item in meant]


def _orders(chosen: list[Item], count: int | None) -> list[Order]:
    by_name: dict[str, list[Item]] = {}
    for item in chosen:
        by_name.setdefault(item.name, []).append(item)
    return [Order(name, group, count or stacks.total(group)) for name, group in by_name.items()]


def _find(chests: list[Chest], chosen: list[Item], unknown: str, *, is_search: bool) -> Outcome:
    meant = set(chosen)
    contents = [(each, [item for item in each.items if item in meant]) for each in chests]
    contents = [(each, held) for each, held in contents if held or not is_search]
    # One chest is given whole, and many only in outline, to keep the result small.
    limit = None if len(contents) == 1 else stacks.LISTED_ITEMS
    lines = [f"{each}: {stacks.listed(held, limit) or 'empty'}." for each, held in contents[:LISTED_CHESTS]]
    if len(contents) > LISTED_CHESTS:
        lines.append(f"{len(contents) - LISTED_CHESTS} more chests: narrow it with items or location.")
    if is_search and len(contents) != 1:
        lines.append(f"In all: {stacks.listed(chosen) or 'none'}.")
    rows = [
        {"location": each.location, **each.tile._asdict(), "items": dict(list(stacks.totals(held).items())[:limit])}
        for each, held in contents[:LISTED_CHESTS]
    ]
    return done(" ".join(lines) + unknown, chests=rows)


def _store(session: Session, chests: list[Chest], orders: list[Order]) -> Job:
    errand = Errand(session, orders)
    yield from errand.store(chests)
    full = Refusal("No chest has room for the rest.", "Craft and place another Chest.", stopped=Stop.CHESTS)
    is_some_left = any(map(errand.wants, session.game.inventory.items()))
    return _ending("Stored", errand, (errand.obstacles or [full])[0] if is_some_left else None)


def _sort(session: Session, chests: list[Chest]) -> Job:
    errand = Errand(session)
    count = 0

    def sort(target: Chest) -> Task[None]:
        nonlocal count
        policy.allow(session, disturbing(target, "sorted"))
        session.game.chests.sort(target)
        count += 1
        yield Progress("sorted")

    for target in chests:
        if len(target.items) > 1:
            yield from errand.visit(target, "sorted", sort)
    summary = f"Sorted {count} of {len(chests)} chests."
    return _stopped(summary, errand.obstacles[0], progressed=count > 0) if errand.obstacles else done(summary)


def _ending(verb: str, errand: Errand, obstacle: Refusal | None) -> Outcome:
    summary = f"{verb} {stacks.listed(errand.moved) or 'nothing'}."
    if errand.protected:
        summary += f" Protected chests passed over: {len(errand.protected)}."
    if obstacle:
        return _stopped(summary, obstacle, progressed=stacks.total(errand.moved) > 0)
    if errand.owed:
        return partial(f"{summary} That was all there was: {ledger.listed(errand.owed)} short.")
    return done(summary)


def _stopped(summary: str, obstacle: Refusal, *, progressed: bool) -> Outcome:
    return Refusal(f"{summary} {obstacle.message}", obstacle.hint, **obstacle.data).outcome(progressed=progressed)

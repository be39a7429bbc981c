"""Chopping, mining and foraging to a wanted amount."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field

from wheatstook.engine.arguments import Count, Name
from wheatstook.engine.session import Session
from wheatstook.model import names, tools
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import bag, digging, gifts, reserves, waiting
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.combat import Fighter, is_armed
from wheatstook.steps.things import IS_CLUTTER, breakable, pick, remove
from wheatstook.steps.visits import collect_drops

FALLING_TICKS = 60


class Resource(NamedTuple):
    names: tuple[str, ...]
    item_id: str | None
    """None counts the things taken instead."""
    comes_from: Callable[[Thing], bool]


def _is_rock(thing: Thing) -> bool:
    return tools.required_tool(thing) is ToolKind.PICKAXE


def _is_log(thing: Thing) -> bool:
    return IS_CLUTTER["boulders"](thing) and tools.required_tool(thing) is ToolKind.AXE


# What rocks, twigs and weeds drop is written into the game's code. What trees drop is in its data.
MATERIALS: dict[str, Callable[[Thing], bool]] = {
    "(O)388": IS_CLUTTER["twigs"],
    "(O)92": lambda _: False,
    "(O)709": _is_log,
    "(O)771": IS_CLUTTER["weeds"],
    "(O)390": _is_rock,
    "(O)382": _is_rock,
}
ORE_NODES = {
    "(O)378": ("(O)751", "(O)849"),
    "(O)380": ("(O)290", "(O)850"),
    "(O)384": ("(O)764", "(O)VolcanoGoldNode"),
    "(O)386": ("(O)765",),
}
"""Outside the mines no other stone holds ore (GameLocation.breakStone)."""
GEM_NODES = {
    "(O)66": ("(O)8",),
    "(O)68": ("(O)10",),
    "(O)60": ("(O)12",),
    "(O)62": ("(O)14",),
    "(O)70": ("(O)6",),
    "(O)64": ("(O)4",),
    "(O)72": ("(O)2",),
}
GEODE_NODES = {"(O)535": ("(O)75",), "(O)536": ("(O)76",), "(O)537": ("(O)77",), "(O)749": ("(O)819",)}
GROUPS = (
    Resource(("forage",), None, lambda thing: thing.is_collectible),
    Resource(("artifact spots",), None, lambda thing: thing.kind is Kind.ARTIFACT_SPOT),
)


@chore(destructive=True)
def gather(
    work: Chore,
    item: Annotated[
        Name,
        Field(description="Wood, Stone, Fiber, an ore, forage or its name, artifact spots, dirt"),
    ],
    amount: Count | None = None,
    location: Annotated[Name | None, Field(description="Default: here, or the Farm if indoors")] = None,
) -> Task[str]:
    """Chop, mine or forage until this many more are in the bag, or none are left.

    On a level of the mines it digs the dirt for Clay, Cave Carrot or an artifact. `dirt` hoes all of it.
    There it also fights what comes close, eats when hurt, and with no food climbs out.
    """
    session = work.session
    game = work.game
    if location is None and (found := names.matching(item, gifts.waiting_gifts(session), lambda gift: gift.names)):
        yield from gifts.open_gift(session, found[0])
        yield Progress("gathered", sum(each.stack for each in found[0].items))
        return f"Opened the {found[0]}."
    if find := digging.buried_find(session, item):
        return (yield from digging.dig_for(work, find, amount, location))
    place = game.world.location()
    area = yield from work.go(location or ("here" if place.is_outdoors or place.mine_level else None))
    things = yield from game.things.scan(
        None, area, wanted=lambda each: each.kind is not Kind.SOIL or each.is_collectible
    )
    resource = _resource(session, item, things)
    yield from session.budget.pause()
    present = list(filter(resource.comes_from, things))
    if not present and amount is None and resource.item_id not in ORE_NODES:
        return work.nothing_to_do(f"There is no {resource.names[0]} to gather.")
    try:
        gained = yield from _take(work, resource, work.unprotected(breakable(session, present)), amount)
        if gained < (amount or 1):
            raise _none_left(work, resource)
    except Refusal as refusal:
        if amount and 0 < (so_far := work.deeds["gathered"]) < amount:
            refusal.hint = f"{refusal.hint or ''} Pass amount={amount - so_far} for what remains.".strip()
            refusal.data["remaining"] = amount - so_far
        raise
    work.left.clear()
    work.drops_near.clear()
    return f"Gathered {gained} {resource.names[0]}."


def _take(work: Chore, resource: Resource, sources: list[Thing], amount: int | None) -> Task[int]:
    """Work through the sources until the amount is reached, and give what was gained."""
    session = work.session
    game = work.game
    owners = {tile: thing for thing in sources for tile in thing.tiles}
    remaining = set(owners)
    worked: list[Tile] = []
    yield from session.budget.pause()
    at_first = game.inventory.count(resource.item_id) if resource.item_id else 0

    def gained() -> int:
        return game.inventory.count(resource.item_id) - at_first if resource.item_id else len(worked)

    def take(tile: Tile) -> Task[None]:
        thing = owners[tile]
        remaining.difference_update(thing.area.tiles())
        if resource.item_id and not game.inventory.has_room_for(resource.item_id):
            raise bag.bag_is_full(resource.names[0])
        work.drops_near[:] = [tile]
        use = pick if thing.is_collectible else remove
        try:
            is_taken = yield from use(session, thing, tile, reserves.check_energy)
        except reserves.Spent:
            # A trunk may have fallen already, and its wood counts.
            yield from pick_up(thing, tile)
            raise
        if is_taken:
            worked.append(tile)
            yield from pick_up(thing, tile)
        if amount and gained() >= amount:
            remaining.clear()

    def pick_up(thing: Thing, tile: Tile) -> Task[None]:
        yield from waiting.wait_ticks(FALLING_TICKS if thing.kind is Kind.TREE else 0)
        yield from collect_drops(session, [tile])
        yield Progress("gathered", gained() - work.deeds["gathered"])

    def go_on() -> Task[None]:
        """A fight may have broken off the work on a stone, or the picking up after it."""
        for tile in list(work.drops_near):
            if tile in owners and game.things.again(owners[tile]):
                remaining.update(owners[tile].tiles)
            else:
                yield from collect_drops(session, [tile])
        yield Progress("gathered", gained() - work.deeds["gathered"])
        if not (amount and gained() >= amount):
            yield from work.visit(remaining, take)

    if game.mines.level() and is_armed(session):
        fighter = Fighter(session)
        yield from digging.retreating_if_hurt(session, fighter, fighter.guarded(go_on))
    else:
        yield from work.visit(remaining, take)
    return gained()


def _none_left(work: Chore, resource: Resource) -> Refusal:
    place = work.game.world.location()
    is_mined = (resource.comes_from is _is_rock or resource.item_id in ORE_NODES) and not place.mine_level
    hint = "descend_mines finds stone, coal and ore in the mines." if is_mined else "Try another location."
    more = "more " if work.deeds["gathered"] else ""
    message = f"{place.unique_name} has no {more}{resource.names[0]} within reach. {work.limit}".strip()
    return Refusal(message, hint, stopped=Stop.NONE_LEFT)


def _resource(session: Session, name: str, things: list[Thing]) -> Resource:
    kinds = {thing.id: thing for thing in things if thing.kind is Kind.FORAGE}
    forage = [Resource(thing.names, thing.id, _same_as(thing)) for thing in kinds.values()]
    plants = {thing.names: thing for thing in things if thing.is_collectible and thing.kind is not Kind.FORAGE}
    forage += [Resource(thing.names, None, _same_as(thing)) for thing in plants.values()]
    known = [*_materials(session, things), *GROUPS, *forage]
    try:
        return names.find(name, known, lambda resource: resource.names, "resource here")
    except Refusal as miss:
        miss.hint = f"{miss.hint or ''} If the name is right, lookup says where it is found.".strip()
        raise


def _materials(session: Session, things: list[Thing]) -> list[Resource]:
    game = session.game
    tests = dict(MATERIALS)
    is_mine = bool(game.world.location().mine_level)
    for find, nodes in (ORE_NODES | GEODE_NODES).items():
        tests[find] = _is_rock if is_mine else partial(_is_among, nodes)
    tests |= {gem: partial(_is_among, (gem, *nodes)) for gem, nodes in GEM_NODES.items()}
    yields = {kind: game.things.tree_yields(kind) for kind in {each.id for each in things if each.kind is Kind.TREE}}
    for item_id in sorted(set[str]().union(*yields.values())):
        kinds = {kind for kind, given in yields.items() if item_id in given}
        tests[item_id] = partial(_is_tree_or, kinds, tests.get(item_id))
    return [Resource(game.inventory.names_of(item_id), item_id, test) for item_id, test in tests.items()]


def _is_among(ids: tuple[str, ...], thing: Thing) -> bool:
    return thing.id in ids


def _is_tree_or(kinds: set[str], other_source: Callable[[Thing], bool] | None, thing: Thing) -> bool:
    if thing.kind is Kind.TREE:
        return thing.id in kinds and thing.stage >= tools.GROWN_TREE_STAGE and not thing.tapped
    return other_source is not None and other_source(thing)


def _same_as(sample: Thing) -> Callable[[Thing], bool]:
    return lambda thing: thing.is_collectible and (thing.kind, thing.names) == (sample.kind, sample.names)

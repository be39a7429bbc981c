"""Chopping, mining and foraging to a wanted amount."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import Field

from wheatstook.engine.arguments import Count, Name
from wheatstook.engine.session import Session
from wheatstook.model import names, tools
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import bag, reserves, waiting
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.things import breakable, pick, remove
from wheatstook.steps.visits import collect_drops

FALLING_TICKS = 60


class Resource(NamedTuple):
    names: tuple[str, ...]
    item_id: str | None
    """None counts the things taken instead."""
    comes_from: Callable[[Thing], bool]


def _is_timber(thing: Thing) -> bool:
    is_grown = thing.kind is Kind.TREE and thing.stage >= tools.GROWN_TREE_STAGE and not thing.tapped
    return is_grown or thing.kind is Kind.TWIG


def _is_rock(thing: Thing) -> bool:
    return tools.required_tool(thing) is ToolKind.PICKAXE


# What trees, rocks and weeds drop is written into the game's code, not its data.
MATERIALS: dict[str, Callable[[Thing], bool]] = {
    "(O)388": _is_timber,
    "(O)92": lambda thing: _is_timber(thing) and thing.kind is Kind.TREE,
    "(O)709": lambda thing: thing.kind is Kind.CLUMP and tools.required_tool(thing) is ToolKind.AXE,
    "(O)771": lambda thing: thing.kind is Kind.WEEDS,
    **dict.fromkeys(("(O)390", "(O)382", "(O)378", "(O)380", "(O)384", "(O)386"), _is_rock),
}
GROUPS = (
    Resource(("forage",), None, lambda thing: thing.is_collectible),
    Resource(("artifact spots",), None, lambda thing: thing.kind is Kind.ARTIFACT_SPOT),
)


@chore(destructive=True)
def gather(
    work: Chore,
    item: Annotated[Name, Field(description="Wood, Stone, Fiber, an ore, forage, artifact spots, or a forage item")],
    amount: Count | None = None,
    location: Annotated[Name | None, Field(description="Default: here, or the Farm if indoors")] = None,
) -> Task[str]:
    """Chop, mine or forage until this many more are in the bag, or none are left."""
    session, game = work.session, work.game
    place = game.world.location()
    things = yield from work.survey(location or ("here" if place.is_outdoors or place.mine_level else None))
    resource = _resource(session, item, things)
    sources = work.unprotected(breakable(session, filter(resource.comes_from, things)))
    owners = {tile: thing for thing in sources for tile in thing.area.tiles()}
    remaining, worked = set(owners), list[Tile]()
    at_first = game.inventory.count(resource.item_id) if resource.item_id else 0

    def gained() -> int:
        return game.inventory.count(resource.item_id) - at_first if resource.item_id else len(worked)

    def take(tile: Tile) -> Task[None]:
        thing, before = owners[tile], gained()
        remaining.difference_update(thing.area.tiles())
        if resource.item_id and not game.inventory.has_room_for(resource.item_id):
            raise bag.bag_is_full(resource.names[0])
        work.drops_near[:] = [tile]
        if thing.is_collectible:
            worked.extend([tile] if (yield from pick(session, thing, tile)) else [])
        elif (yield from remove(session, thing, tile, reserves.check_energy)):
            worked.append(tile)
            yield from waiting.wait_ticks(FALLING_TICKS if thing.kind is Kind.TREE else 0)
        yield from collect_drops(session, [tile])
        yield Progress("gathered", gained() - before)
        if amount and gained() >= amount:
            remaining.clear()

    yield from work.visit(remaining, take)
    if gained() < (amount or 1):
        where = game.world.here()
        is_mined = resource.comes_from is _is_rock and not game.world.location().mine_level
        hint = "descend_mines finds stone, coal and ore." if is_mined else "Try another location."
        message = f"{where} has no more {resource.names[0]} within reach. {work.limit}".strip()
        raise Refusal(message, hint, stopped=Stop.NONE_LEFT)
    work.left.clear()
    work.drops_near.clear()
    return f"Gathered {gained()} {resource.names[0]}."


def _resource(session: Session, name: str, things: list[Thing]) -> Resource:
    materials = [
        Resource(session.game.inventory.names_of(item_id), item_id, test) for item_id, test in MATERIALS.items()
    ]
    kinds = {thing.id: thing for thing in things if thing.kind is Kind.FORAGE}
    forage = [Resource(thing.names, thing.id, _same_as(thing)) for thing in kinds.values()]
    plants = {thing.names: thing for thing in things if thing.is_collectible and thing.kind is not Kind.FORAGE}
    forage += [Resource(thing.names, None, _same_as(thing)) for thing in plants.values()]
    return names.find(name, [*materials, *GROUPS, *forage], lambda resource: resource.names, "resource here")


def _same_as(sample: Thing) -> Callable[[Thing], bool]:
    return lambda thing: thing.is_collectible and (thing.kind, thing.names) == (sample.kind, sample.names)

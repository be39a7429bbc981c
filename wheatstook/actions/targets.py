"""Finding the nearest thing of a kind, and dealing with it."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Name
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.model import names, tools
from wheatstook.model.geometry import EVERYWHERE, Area, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Job, Refusal, Started, Task, done
from wheatstook.model.things import LITTER, CharacterKind, Kind, Thing
from wheatstook.steps import reserves, waiting, walking
from wheatstook.steps.paths import Paths
from wheatstook.steps.scouting import NEAR_RADIUS
from wheatstook.steps.things import IS_CLUTTER, breakable, level_of, pick, remove
from wheatstook.steps.visits import collect_drops

TargetType = Annotated[Name, Field(description="debris, tree, crop, forage, npc, door or any")]
SYNONYMS = {
    "debris": ("object",),
    "weed": (),
    "grass": (),
    "stone": ("rock",),
    "twig": ("stick",),
    "tree": ("wood", "log"),
    "crop": ("harvest", "vegetable", "fruit"),
    "forage": ("collectible",),
    "npc": ("villager", "person", "people"),
    "door": ("warp", "exit", "entrance", "portal"),
    "any": ("all", "everything", "anything"),
}
IS_TARGET: dict[str, Callable[[Thing], bool]] = {
    "debris": lambda thing: thing.kind in LITTER or IS_CLUTTER["boulders"](thing),
    "weed": IS_CLUTTER["weeds"],
    "grass": lambda thing: thing.kind in (Kind.GRASS, Kind.WEEDS),
    "stone": IS_CLUTTER["stones"],
    "twig": IS_CLUTTER["twigs"],
    "tree": lambda thing: IS_CLUTTER["trees"](thing) and not thing.passable,
    "crop": lambda thing: thing.is_harvestable,
    "forage": lambda thing: thing.is_collectible,
}


class Target(NamedTuple):
    tile: Tile
    name: str
    thing: Thing | None = None
    is_exit: bool = False


@action(Lane.INSTANT, read_only=True)
def find_best_target(session: Session, target_type: TargetType) -> Job:
    """Name the nearest reachable target of a type, and the steps to deal with it."""
    target, standing = yield from _nearest(session, _type_named(target_type), things_only=False)
    tool = _tool_for(target.thing)
    hits = tools.hits_required(target.thing, level_of(session, tool)) if target.thing and tool else 0
    direction = standing.towards(target.tile).word
    use = f"use_tool_repeat count={hits}" if hits > 1 else "use_tool" if hits else "interact"
    steps = [
        f'select_item name="{tool.value}"' if tool else "(no tool needed)",
        f"move_to x={standing.x} y={standing.y}",
        f'face_direction direction="{direction}"',
        "enter_door" if target.is_exit else use,
    ]
    lines = [f"TARGET: {target.name} at {target.tile}, Tool: {tool or 'none'}, Hits: {hits}"]
    lines += [f"Step {number}: {step}" for number, step in enumerate(steps, 1)]
    return done(
        "\n".join(lines),
        name=target.name,
        **target.tile._asdict(),
        tool=tool and tool.value,
        hits=hits,
        stand=standing._asdict(),
        direction=direction,
    )


@action(chore=True, destructive=True)
def clear_target(session: Session, target_type: TargetType) -> Job:
    """Walk to the nearest debris, tree, ripe crop or forage, and remove or pick it."""
    kind = _type_named(target_type)
    if kind not in (*IS_TARGET, "any"):
        raise Refusal(f"A target of type {kind} cannot be cleared.", "Call talk or travel.")
    yield from waiting.settle(session)
    target, _ = yield from _nearest(session, kind, things_only=True)
    assert target.thing is not None
    yield Started()
    tile = yield from walking.approach_on_foot(session, *target.thing.area.tiles())
    if target.thing.is_harvestable or target.thing.is_collectible:
        is_gone = yield from pick(session, target.thing, tile, reserves.check_energy)
    else:
        is_gone = yield from remove(session, target.thing, tile, reserves.check_energy)
    if not is_gone:
        raise Refusal(f"Failed to clear {target.name} at {tile}: it is still there.")
    yield from collect_drops(session, [tile])
    return done(f"Cleared {target.name} at ({tile.x},{tile.y}).", name=target.name, **tile._asdict())


def _type_named(name: str) -> str:
    return names.find(name, SYNONYMS, lambda kind: (kind, *SYNONYMS[kind]), "target type", by_part=False)


def _tool_for(thing: Thing | None) -> ToolKind | None:
    if thing is None:
        return None
    is_picked = thing.crop is None and not thing.is_giant_crop and (thing.is_harvestable or thing.is_collectible)
    return None if is_picked else tools.required_tool(thing)


def _nearest(session: Session, kind: str, *, things_only: bool) -> Task[tuple[Target, Tile]]:
    """The target that takes the fewest steps, and the tile to stand on."""
    game = session.game
    paths = Paths(session)
    standing = game.farmer.tile()
    targets, _ = yield from _targets(session, kind, Area.around(standing, NEAR_RADIUS), things_only=things_only)
    path = yield from paths.within(NEAR_RADIUS - 1, standing, {side for tile in targets for side in tile.neighbours()})
    if path is None:
        targets, spared = yield from _targets(session, kind, EVERYWHERE, things_only=things_only)
        if not targets:
            policy.refuse_if_forbidden(session, *spared)
            raise Refusal(f"No {kind} target was found in {game.world.here()}.")
        grid = yield from paths.guess()
        beside = grid.beside(grid.mask(targets)) & grid.rectangle()
        yield from session.budget.pause()
        # An exit may lie off the map.
        beside |= grid.mask(side for each in targets.values() if each.is_exit for side in each.tile.neighbours())
        path = yield from paths.shortest(standing, beside)
    if path is None:
        raise Refusal(f"None of the {kind} targets can be approached.")
    stand = path[-1] if path else standing
    return next(targets[tile] for tile in stand.neighbours() if tile in targets), stand


def _targets(
    session: Session, kind: str, area: Area, *, things_only: bool
) -> Task[tuple[dict[Tile, Target], list[LandLoss]]]:
    """At least those in an area, by tile, and an example of what is protected."""
    game = session.game
    targets: dict[Tile, Target] = {}
    tests = [IS_TARGET[each] for each in ("debris", "tree", "crop", "forage")] if kind == "any" else []
    tests += [IS_TARGET[kind]] if kind in IS_TARGET else []
    things: list[Thing] = []
    if tests:
        things = yield from game.things.scan(None, area, wanted=lambda thing: any(test(thing) for test in tests))
    protected = policy.protected_areas(session)
    spared: list[LandLoss] = []
    for test in tests:
        for thing in breakable(session, filter(test, things)):
            if any(map(thing.overlaps, protected)):
                spared = spared or [LandLoss.of(game.world.here(), thing, "removed")]
            else:
                targets |= {tile: Target(tile, thing.label, thing) for tile in thing.tiles}
            yield from session.budget.pause()
    if kind in ("npc", "any") and not things_only:
        people = (each for each in game.surroundings.characters() if each.kind is CharacterKind.VILLAGER)
        targets |= {each.tile: Target(each.tile, each.display_name) for each in people}
    if kind in ("door", "any") and not things_only:
        exits = game.surroundings.exits(game.surroundings.buildings())
        targets |= {each.tile: Target(each.tile, f"Exit to {each.target}", is_exit=True) for each in exits}
    return targets, spared

"""Cheats that clear and gather a whole location. They go by what the game says a thing is, never by its name."""

from wheatstook.actions.cheats.arguments import Radius
from wheatstook.actions.cheats.mode import cheat
from wheatstook.actions.cheats.site import Worksite
from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Area
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Job, Refusal, Task
from wheatstook.model.things import Kind, Thing
from wheatstook.model.tools import required_tool
from wheatstook.steps import waiting

LITTER = (Kind.WEEDS, Kind.STONE, Kind.TWIG)
FALL_TICKS = 10 * TICKS_PER_SECOND
NAMED_ITEMS = 10


@cheat(destructive=True)
def cheat_clear_debris(session: Session) -> Job:
    """Delete all the weeds, stones, twigs and grass here, without drops."""
    site = Worksite(session)
    things = yield from site.things(*LITTER, Kind.GRASS)
    yield from site.tiles((each for each in things if each.kind in LITTER), site.land.delete_litter, "cleared_objects")
    yield from site.tiles(
        (each for each in things if each.kind is Kind.GRASS), site.land.delete_growth, "cleared_grass"
    )
    message = "cleared {cleared_objects} weeds, stones and twigs, and {cleared_grass} tiles of grass."
    return site.report(message, "cleared_objects", "cleared_grass")


@cheat(destructive=True, gives=True)
def cheat_cut_trees(session: Session, include_stumps: bool = True, radius: Radius | None = None) -> Job:
    """Fell the wild trees here, chop the large stumps and logs, and collect the game's drops. Fruit trees and tapped
    trees stay."""
    # Behind a menu the trees would never land.
    waiting.check_unobstructed(session)
    site = Worksite(session)
    things = yield from site.things(Kind.TREE, Kind.CLUMP)
    if radius is not None:
        area = Area.around(session.game.farmer.tile(), radius)
        things = [each for each in things if area.holds(each.tile)]
    trees = [each for each in things if each.kind is Kind.TREE]
    with site.looting() as loot:
        yield from site.tiles(trees, site.land.fell, "cut_count")
        yield from site.tiles(_clumps(things, ToolKind.AXE), site.land.chop_clump, "cut_count")
        # A tree drops its wood when it lands.
        falling = [tree.tile for tree in trees]
        for _ in range(FALL_TICKS):
            while falling and not site.land.is_falling(falling[-1]):
                falling.pop()
                yield from session.budget.pause()
            yield from session.budget.spread(loot.sweep())
            if not falling:
                break
            yield None
            site.require_presence()
        if include_stumps:
            # A tree that was felled above is already counted.
            yield from site.each(
                trees, lambda each: "cut_count" if site.land.uproot(each.tile) and each.stump else None
            )
    return site.report("cut {cut_count} trees, stumps and logs.", "cut_count")


@cheat(destructive=True, gives=True)
def cheat_mine_rocks(session: Session) -> Job:
    """Break all the stones, ore nodes and boulders here, and collect the game's drops."""
    site = Worksite(session)
    yield from _break_rocks(site, "mined_count")
    return site.report("broke {mined_count} rocks.", "mined_count")


@cheat(destructive=True, gives=True)
def cheat_instant_mine(session: Session) -> Job:
    """Break every rock on this level of the mines, which also uncovers its ladder, and collect the game's drops."""
    level = session.game.world.location().mine_level
    if level is None:
        raise Refusal("The farmer is not on a level of the mines.", "Use cheat_mine_warp, or cheat_mine_rocks here.")
    site = Worksite(session)
    yield from _break_rocks(site, "nodes_mined")
    return site.report("broke {nodes_mined} rocks.", "nodes_mined", mine_level=level)


@cheat(gives=True)
def cheat_dig_artifacts(session: Session) -> Job:
    """Dig up every artifact spot here, and collect what the game buried."""
    site = Worksite(session)
    spots = yield from site.things(Kind.ARTIFACT_SPOT)
    with site.looting():
        yield from site.tiles(spots, site.land.dig_up, "dug_count")
    return site.report("dug up {dug_count} artifact spots.", "dug_count")


@cheat(gives=True)
def cheat_collect_all_forage(session: Session) -> Job:
    """Pick up all the forage here, and dig up the artifact spots."""
    site = Worksite(session)
    things = yield from site.things(Kind.FORAGE, Kind.ARTIFACT_SPOT)
    with site.looting() as loot:
        yield from site.tiles(things, lambda tile: site.land.pick(tile) or site.land.dig_up(tile), "collected")
    items = list(loot.collected + loot.dropped)[:NAMED_ITEMS]
    return site.report("gathered from {collected} tiles.", collected=site.counts["collected"], items=items)


def _break_rocks(site: Worksite, tally: str) -> Task[None]:
    things = yield from site.things(Kind.STONE, Kind.CLUMP)
    with site.looting():
        yield from site.tiles((each for each in things if each.kind is Kind.STONE), site.land.break_stone, tally)
        yield from site.tiles(_clumps(things, ToolKind.PICKAXE), site.land.break_clump, tally)


def _clumps(things: list[Thing], tool: ToolKind) -> list[Thing]:
    """Giant crops are clumps too, of another class."""
    return [each for each in things if each.class_name == "ResourceClump" and required_tool(each) is tool]

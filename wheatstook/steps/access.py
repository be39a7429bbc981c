"""Keeping the doors, the bed, the shipping bin and the exits within reach of each other."""

from collections import defaultdict
from collections.abc import Collection
from typing import cast

from wheatstook.engine.limits import place_name
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal, Sliced, Task
from wheatstook.navigation import ways
from wheatstook.navigation.charts import Chart
from wheatstook.navigation.ways import Ways
from wheatstook.steps import waiting
from wheatstook.steps.paths import draw_chart

BIN = "Shipping Bin"


def ways_in(
    session: Session, name: str | None = None, *, through_litter: bool = False, opened: Collection[Tile] = ()
) -> Ways:
    """Of a location, by default the current one. Put its questions through `waiting.paced`."""
    name = name or session.game.world.here()
    return Ways(
        lambda area: cast(Sliced[Chart], draw_chart(session, name, area, through_litter=through_litter, opened=opened))
    )


def check_nothing_is_cut_off(session: Session, blocked: Collection[Tile]) -> Task[None]:
    """Refuse to block these tiles of the current location if that would part landmarks that a walk now joins."""
    around = ways_in(session, through_litter=True)
    parted = ways.landmarks_parted(around, session.game.farmer.tile(), blocked, _landmarks(session))
    if names := (yield from waiting.paced(session, parted)):
        raise Refusal(f"That would cut off {' and '.join(names)}.", "Leave a gap or a gate, or choose other tiles.")


def would_wall_in(session: Session, tile: Tile, trellises: Collection[Tile]) -> Task[bool]:
    """Whether a trellis on this tile would cut the farmer off from any other tile, or from another trellis."""
    standing = session.game.farmer.tile()
    return (yield from waiting.paced(session, ways.walls_in(ways_in(session), standing, tile, trellises)))


def open_sides(session: Session, tile: Tile) -> Task[list[Tile]]:
    """The tiles beside it that lie in the largest region once it is blocked."""
    around = ways_in(session, through_litter=True)
    parts = yield from waiting.paced(session, around.parts([tile]))
    if len(parts) > 1:
        parts = yield from waiting.paced(session, around.parts_reached(session.game.farmer.tile(), parts))
    if len(parts) > 1:
        return (yield from waiting.paced(session, around.largest(parts, [tile])))
    return parts[0] if parts else []


def _landmarks(session: Session) -> dict[str, list[Tile]]:
    """The tiles from which each is used."""
    game = session.game
    buildings = game.surroundings.buildings()
    spots = defaultdict[str, list[Tile]](list)
    for way in game.surroundings.exits(buildings):
        target = place_name(way.target)
        spots[f"the door at {way.tile}" if way.is_door else f"the way to {target}"].append(way.tile)
    for building in buildings:
        if building.type == BIN:
            spots["the shipping bin"] += building.area.tiles()
    if bed := game.bed.any_here():
        spots["the bed"].append(bed)
    return {name: [side for tile in tiles for side in tile.neighbours()] for name, tiles in spots.items()}

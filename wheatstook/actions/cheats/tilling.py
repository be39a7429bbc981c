"""Cheats that till and clear chosen tiles. A living crop, a chest or a machine is never in danger from them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from wheatstook.actions.cheats import patterns
from wheatstook.actions.cheats.arguments import MAXIMUM_TILES, AnyCase, Numbers, Pairs, Radius, clamped
from wheatstook.actions.cheats.mode import cheat
from wheatstook.actions.cheats.site import TILLING_FAILURES, Worksite
from wheatstook.engine.arguments import Coordinate, Name, printable
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import BadRequest, Job, Refusal, Task
from wheatstook.model.things import Kind

MARGIN = 5

Grid = Annotated[str, Field(max_length=2 * MAXIMUM_TILES), AfterValidator(printable)]
Pattern = Literal[
    "heart", "line", "arrow", "circle", "square", "filled_square", "cross", "star", "diamond", "smiley", "spiral"
]


@cheat()
def cheat_hoe_all(session: Session, radius: Radius = 50) -> Job:
    """Till all the open, diggable ground in a square around the farmer, up to 100 tiles each way."""
    site = Worksite(session)
    location = session.game.world.location()
    area = Area.around(session.game.farmer.tile(), radius).clipped(location.width, location.height)
    yield from site.each(area.tiles(), site.land.till)
    return site.report(
        "tilled {hoed_count} tiles; {already_hoed} were tilled already.",
        "hoed_count",
        existing_dirt=site.counts["already_hoed"],
        object_blocked=site.counts["object_blocking"],
        terrain_blocked=site.counts["terrain_blocking"],
        not_tillable=site.counts["not_tillable"],
        radius=radius,
    )


@cheat()
def cheat_hoe_tiles(
    session: Session, tiles: Pairs | None = None, x: Numbers | None = None, y: Numbers | None = None
) -> Job:
    """Till the listed tiles: `tiles` as "x,y;x,y", or `x` and `y`."""
    site = Worksite(session)
    chosen = _listed(tiles, x, y)
    yield from site.each(chosen, site.land.till)
    reasons = _reasons(site)
    data = {"failed_count": sum(reasons.values()), "total_requested": len(chosen), "failed_reasons": reasons}
    if not site.counts["hoed_count"]:
        site.require_leave()
        raise Refusal(f"No tile was tilled.{_why(reasons)}", hoed_count=0, **data)
    return site.report(f"tilled {{hoed_count}} of {len(chosen)} tiles.{_why(reasons)}", "hoed_count", **data)


@cheat(destructive=True)
def cheat_clear_tiles(
    session: Session,
    tiles: Pairs | None = None,
    x: Numbers | None = None,
    y: Numbers | None = None,
    clear_objects: bool = True,
    clear_features: bool = True,
    clear_dirt: bool = True,
    clear_crops: bool = False,
) -> Job:
    """Delete from the listed tiles their weeds, stones and twigs; grass and wild trees; and tilled soil. Living crops
    go only with `clear_crops`. Chests, machines and anything else that was placed always stay."""
    site = Worksite(session)
    chosen = _listed(tiles, x, y)
    land = site.land
    if clear_objects:
        yield from site.each(chosen, lambda tile: "cleared_objects" if land.delete_litter(tile) else None)
    if clear_features:
        yield from site.each(chosen, lambda tile: "cleared_features" if land.delete_growth(tile) else None)
    if clear_dirt:
        yield from site.each(chosen, lambda tile: "cleared_dirt" if land.delete_soil(tile, clear_crops) else None)
    total = site.counts.total()
    yield from site.each(chosen, lambda tile: "kept" if land.is_occupied(tile) else None)
    return site.report(
        "cleared {cleared_objects} objects, {cleared_features} plants and {cleared_dirt} tiles of soil. "
        "{kept} tiles still hold something.",
        *("cleared_objects", "cleared_features", "cleared_dirt", "kept"),
        total_cleared=total,
        tiles_processed=len(chosen),
    )


@cheat(destructive=True)
def cheat_hoe_custom_pattern(
    session: Session,
    grid: Grid = "",
    offsets: Pairs | None = None,
    offset_string: Pairs | None = None,
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    clear_area: bool = True,
    clear_radius: Radius | None = None,
) -> Job:
    """Till a drawing centred on x, y or the farmer: `grid` is rows of # and ., or give offsets as "dx,dy;dx,dy".
    `clear_area` removes the bare soil around it, so that the shape stands out."""
    shape = patterns.from_grid(grid) if grid.strip() else offsets or offset_string
    if not shape:
        raise BadRequest("Missing parameter: grid", "Mark tiles with # in grid, or give offsets.")
    radius = patterns.span(shape) + MARGIN if clear_radius is None else clear_radius
    return (yield from _draw(session, shape, x, y, radius if clear_area else None))


@cheat(destructive=True)
def cheat_till_pattern(
    session: Session,
    pattern: Annotated[Pattern, AnyCase],
    x: Coordinate | None = None,
    y: Coordinate | None = None,
    size: Annotated[int, clamped(1, 50)] = 5,
    direction: Annotated[Name, AnyCase] = "up",
    clear_area: bool = True,
    clear_radius: Radius | None = None,
) -> Job:
    """Till a shape centred on x, y or the farmer. `size` is its radius, or the length of a line or arrow, which start
    there and run in `direction`. `clear_area` removes the bare soil around it."""
    if direction.replace("_", "") not in patterns.DIRECTIONS:
        raise BadRequest(f"Invalid parameter direction: use one of {', '.join(patterns.DIRECTIONS)}.")
    shape = patterns.preset(pattern, size, direction.replace("_", ""))
    radius = 2 * size + MARGIN if clear_radius is None else clear_radius
    outcome = yield from _draw(session, shape, x, y, radius if clear_area else None)
    return outcome.adding(pattern=pattern, size=size)


def _draw(session: Session, shape: list[patterns.Offset], x: int | None, y: int | None, radius: int | None) -> Job:
    site = Worksite(session)
    farmer = session.game.farmer.tile()
    centre = Tile(farmer.x if x is None else x, farmer.y if y is None else y)
    tiles = dict.fromkeys(Tile(centre.x + across, centre.y + down) for across, down in shape)
    yield from site.each(tiles, site.land.till)
    reasons = _reasons(site)
    failed = sum(reasons.values()) - site.counts["already_hoed"]
    data = {"center_x": centre.x, "center_y": centre.y, "failed_count": failed, "total_tiles": len(tiles)}
    if failed == len(tiles):
        raise Refusal(f"No tile of the shape can be tilled.{_why(reasons)}", failed_reasons=reasons, **data)
    if radius:
        yield from _erase_bare_soil(site, Area.around(centre, radius), set(tiles))
    message = f"tilled {{hoed_count}} of {len(tiles)} tiles around {centre}, and erased {{cleared_surrounding}} nearby."
    tallies = ("hoed_count", "already_hoed", "cleared_surrounding")
    return site.report(message + _why(reasons), *tallies, failed_reasons=reasons, **data)


def _erase_bare_soil(site: Worksite, area: Area, spared: set[Tile]) -> Task[None]:
    soil = yield from site.things(Kind.SOIL)
    bare = (each for each in soil if area.holds(each.tile) and each.tile not in spared and not each.fertilized)
    yield from site.tiles(bare, site.land.delete_soil, "cleared_surrounding")


def _listed(tiles: list[tuple[int, int]] | None, x: int | list[int] | None, y: int | list[int] | None) -> list[Tile]:
    if x is not None and y is not None:
        across, down = [x] if isinstance(x, int) else x, [y] if isinstance(y, int) else y
        if len(across) != len(down):
            raise BadRequest(f"Invalid parameter y: x has {len(across)} values and y has {len(down)}.")
        tiles = list(zip(across, down, strict=True))
    if not tiles:
        raise BadRequest("Missing parameter: tiles", 'Give tiles as "x,y;x,y", or both x and y.')
    return list(dict.fromkeys(Tile(*pair) for pair in tiles))


def _reasons(site: Worksite) -> dict[str, int]:
    return {reason: site.counts[reason] for reason in TILLING_FAILURES if site.counts[reason]}


def _why(reasons: dict[str, int]) -> str:
    counts = ", ".join(f"{count} {reason.replace('_', ' ')}" for reason, count in reasons.items())
    return counts and f" Skipped: {counts}."

"""From the names that a player or a client gave to the limits that they mean."""

import re

from wheatstook.engine.limits import Limits, ProtectedArea, key_of
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Refusal, Task
from wheatstook.steps.locations import destinations

MINE_LEVEL = re.compile(r"(UndergroundMine|VolcanoDungeon)\d+")
"""These exist only while somebody is there."""


def limits_meant(
    session: Session, area: Area | None = None, location: str | None = None, items: list[str] | None = None
) -> Task[Limits]:
    """A limit that names nothing would protect nothing, so a name that the game does not know is refused."""
    areas = (yield from _areas_meant(session, area, location or "here")) if area or location else []
    known = []
    for wanted in items or ():
        known.append((yield from item_meant(session, wanted)))
    return Limits(items=tuple(known), areas=tuple(areas))


def item_meant(session: Session, wanted: str) -> Task[str]:
    """Its internal name, which holds in every language."""
    game = session.game
    if carried := names.matching(wanted, game.inventory.items(), lambda item: (item.name, item.display_name)):
        return carried[0].name
    if described := game.cheats.items.describe(wanted.strip()):
        return described[1]
    catalogue: list[tuple[str, ...]] = []
    for each in game.cheats.items.names():
        if key_of(wanted) in map(names.folded, each):
            return each[0]
        catalogue.append(each)
        yield from session.budget.pause()
    # Flavoured goods, such as Melon Wine, are in no table.
    for site in game.locations.sites():
        for tile in game.chests.tiles(site.name):
            catalogue += [(item.name, item.display_name) for item in game.chests.read(site.name, tile).items]
            yield from session.budget.pause()
    return names.find(wanted, catalogue, lambda each: each, "item", by_part=False)[0]


def _areas_meant(session: Session, area: Area | None, location: str) -> Task[list[ProtectedArea]]:
    found = yield from destinations(session, location)
    if area is None and any(each.near for each in found):
        raise Refusal(f"{found[0].names[0]} has no inside.", "Give the area that it stands on.")
    areas = []
    for name in dict.fromkeys(each.location for each in found):
        if area is None:
            areas.append(ProtectedArea(location=name))
            continue
        place = session.game.world.location(name)
        part = area.clipped(place.width, place.height)
        if part.width <= 0 or part.height <= 0:
            size = f"{place.name} is {place.width} by {place.height} tiles"
            raise Refusal(f"That area lies off the map: {size}.", "Name the location.")
        areas.append(ProtectedArea.of(name, part))
    return areas


def unknown_names(session: Session, limits: Limits) -> Task[list[str]]:
    """Those that mean nothing to the game, as a slip in the file would."""
    places = [session.game.world.here(), *(site.name for site in session.game.locations.sites())]
    areas = (each for each in limits.areas if not MINE_LEVEL.fullmatch(each.location))
    unknown = [each.location for each in areas if not any(map(each.is_in, places))]
    for name in limits.items:
        try:
            yield from item_meant(session, name)
        except Refusal:
            unknown.append(name)
    return unknown

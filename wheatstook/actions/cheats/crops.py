"""Cheats that tend every crop in the location at once."""

from wheatstook.actions.cheats.arguments import Radius
from wheatstook.actions.cheats.items import identify
from wheatstook.actions.cheats.mode import cheat
from wheatstook.actions.cheats.site import Worksite
from wheatstook.engine.arguments import Name
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Job, Refusal, Task
from wheatstook.model.things import Crop, Kind, Thing


@cheat()
def cheat_water_all(session: Session) -> Job:
    """Water all the soil and garden pots here."""
    site = Worksite(session, harmless=True)
    yield from site.tiles((yield from site.things(Kind.SOIL, Kind.POT)), site.land.water, "watered")
    return site.report("watered {watered} tiles.", "watered")


@cheat()
def cheat_plant_seeds(session: Session, seed_id: Name, radius: Radius | None = None) -> Job:
    """Plant a seed, by id such as 472 or by name, for free in all the empty soil here. It must be in season."""
    site = Worksite(session)
    seed = yield from identify(session, seed_id)
    soil = yield from _soil(site, radius)
    yield from site.each(soil, lambda each: "planted_count" if site.land.plant(each.tile, seed.id) else None)
    planted = site.counts["planted_count"]
    season = session.game.world.clock().season
    data = {"skipped_count": len(soil) - planted, "seed_id": seed.id, "seed_name": seed.name, "current_season": season}
    site.require_leave()
    if not planted and any(each.crop is None for each in soil):
        raise Refusal(f"The game does not let {seed.name} be planted in the empty soil here in {season}.", **data)
    if not planted:
        raise Refusal("There is no empty tilled soil here.", "Till some first, with cheat_hoe_all.", **data)
    return site.report("planted {planted_count} tiles.", "planted_count", **data)


@cheat(destructive=True)
def cheat_fertilize_all(session: Session, fertilizer_id: Name = "(O)369", radius: Radius | None = None) -> Job:
    """Fertilise all the untreated soil here for free. As in play, some fertilisers must go on before a seed sprouts."""
    site = Worksite(session)
    item = yield from identify(session, fertilizer_id)
    if not session.game.cheats.items.is_soil_fertilizer(item.id):
        raise Refusal(f"{item.name} is not a fertiliser for soil.", "Try (O)369, Quality Fertilizer.")
    soil = yield from _soil(site, radius)
    yield from site.tiles(soil, lambda tile: site.land.fertilize(tile, item.id), "fertilized_count")
    return site.report(
        "fertilised {fertilized_count} tiles.", "fertilized_count", fertilizer_id=item.id, fertilizer_name=item.name
    )


@cheat()
def cheat_grow_crops(session: Session) -> Job:
    """Ripen every crop here, dead ones included."""
    site = Worksite(session)
    crops = yield from _crops(site)
    site.counts["already_mature"] = sum(crop.ripe for _, crop in crops)
    site.counts["revived"] = sum(crop.dead for _, crop in crops)
    yield from site.tiles((thing for thing, crop in crops if not crop.ripe), site.land.ripen, "grown")
    message = "ripened {grown} crops, {revived} of them dead before; {already_mature} were ripe already."
    return site.report(message, "grown", "revived", "already_mature")


@cheat()
def cheat_harvest_all(session: Session) -> Job:
    """Harvest every ripe crop here, with the game's own yields. Crops that regrow stay planted."""
    site = Worksite(session)
    crops = yield from _crops(site)
    site.counts["dead"] = sum(crop.dead for _, crop in crops)
    site.counts["not_ready"] = sum(not crop.ripe and not crop.dead for _, crop in crops)
    with site.looting():
        yield from site.tiles((thing for thing, crop in crops if crop.ripe), site.land.harvest, "harvested")
    message = "harvested {harvested} crops; {not_ready} are not ready and {dead} are dead."
    return site.report(message, "harvested", "not_ready", "dead")


def _crops(site: Worksite) -> Task[list[tuple[Thing, Crop]]]:
    things = yield from site.things(Kind.SOIL, Kind.POT)
    return [(thing, thing.crop) for thing in things if thing.crop]


def _soil(site: Worksite, radius: int | None) -> Task[list[Thing]]:
    soil = yield from site.things(Kind.SOIL, Kind.POT)
    if radius is None:
        return soil
    area = Area.around(site.session.game.farmer.tile(), radius)
    return [each for each in soil if area.holds(each.tile)]

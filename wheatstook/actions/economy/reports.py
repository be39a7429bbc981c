"""What the briefing says of machines, animals and the seeds on sale."""

from collections import Counter

from wheatstook.actions import ledger
from wheatstook.actions.economy import animals, machines
from wheatstook.actions.session import Session
from wheatstook.model.items import SEED_CATEGORY
from wheatstook.model.outcome import Task
from wheatstook.model.trade import GOLD

Report = tuple[str, dict[str, object]]
SEED_SHOP = "SeedShop"


def seed_prices(session: Session) -> dict[str, int]:
    """What Pierre asks today, by qualified id."""
    offers = session.game.shops.stock(SEED_SHOP)
    plain = (offer for offer in offers if offer.currency == GOLD and not offer.barter and not offer.is_recipe)
    return {offer.id: offer.price for offer in plain if offer.category == SEED_CATEGORY}


def machine_report(session: Session) -> Task[Report]:
    home = [place for place in session.game.holdings.places() if place.is_home]
    found = [each for each in (yield from machines.read_machines(session, home)) if not each.is_incubator]
    is_empty = session.game.machines.is_empty
    ready = Counter(each.product or each.name for each in found if each.ready)
    idle = Counter(each.name for each in found if each.takes_input and not each.product and is_empty(each))
    working = len(found) - ready.total() - idle.total()
    parts = [f"{state}: {ledger.listed(counts)}" for state, counts in (("ready", ready), ("idle", idle)) if counts]
    parts += [f"{working} working"] if working else []
    counts = {"ready": ready.total(), "idle": idle.total(), "working": working}
    text, data = (f"Machines: {'; '.join(parts)}.", {"machines": counts}) if found else ("", {})
    if unknown := sorted({place.label for place in home if not place.is_live} & {"Greenhouse", "FarmCave"}):
        text = f"{text} Machines in {' and '.join(unknown)}: unknown.".strip()
    return text, dict(data)


def animal_report(session: Session) -> Task[Report]:
    houses = yield from animals.read_houses(session)
    locations = {*(house.location for house in houses), *(house.outside for house in houses)}
    herd = [animal for name in locations for animal in session.game.animals.in_location(name)]
    if not herd:
        return "", {}
    counts = Counter(
        to_pet=sum(not each.was_petted for each in herd), with_produce=sum(bool(each.tool) for each in herd)
    )
    for name in locations:
        indoors = any(house.location == name for house in houses)
        counts["to_pick_up"] += len((yield from animals.lying_produce(session, name, herd, indoors=indoors)))
    for house in houses:
        counts["troughs_to_fill"] += len((yield from animals.empty_troughs(session, house)))
    needs = ", ".join(f"{count} {need.replace('_', ' ')}" for need, count in (+counts).items()) or "all tended"
    hay = session.game.animals.silo_hay(houses[0].location)
    return f"{len(herd)} animals: {needs}. Hay in the silo: {hay}.", {"animals": {**+counts, "hay": hay}}

"""Fetching what the animals need from the farm's chests."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.animals import HAY, AnimalHouse
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Task
from wheatstook.steps import bag, chests
from wheatstook.steps.animals import empty_troughs
from wheatstook.steps.locations import chosen_places


def fetch_for_animals(session: Session, houses: list[AnimalHouse], *, all_troughs: bool) -> Task[None]:
    """A pail or shears if none is carried, and as much hay as the bag and the silo lack for today."""
    game = session.game
    troughs = 0
    places = {name for house in houses for name in (house.location, house.outside)}
    needed = {animal.tool for name in places for animal in game.animals.in_location(name) if animal.tool}
    tools = [kind for kind in sorted(needed) if bag.best_tool(session, kind) is None]
    for house in houses:
        troughs += len((yield from empty_troughs(session, house, every=all_troughs)))
    hay = troughs and troughs - game.inventory.count(HAY) - game.animals.silo_hay(houses[0].location)
    if not tools and hay <= 0:
        return
    stores = yield from chests.read_chests(session, (yield from chosen_places(session, None, at_home=True)))
    stored = [item for each in stores for item in each.items]
    bales = [item for item in stored if item.id == HAY and not policy.objection(session, ItemLoss(item, 1, "fed"))]
    orders = [chests.Order(kind.value, [item for item in stored if item.tool is kind], 1) for kind in tools]
    yield from chests.Errand(session, [*orders, chests.Order("Hay", bales, hay)]).fetch(stores)

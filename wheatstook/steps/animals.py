"""Reading the coops and barns, and single deeds for one animal."""

from collections.abc import Iterable

from wheatstook.engine.session import Session
from wheatstook.model.animals import ANIMAL_BEDTIME, HAY, Animal, AnimalHouse
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind
from wheatstook.steps import bag, hands, waiting
from wheatstook.steps.menus import hear_out

TOOL_VERBS = {ToolKind.PAIL: "milked", ToolKind.SHEARS: "sheared"}


def read_houses(session: Session) -> Task[list[AnimalHouse]]:
    houses = []
    for place in session.game.locations.all():
        if place.buildings and session.game.world.is_live(place.name):
            houses += session.game.animals.houses(place.name)
            yield from session.budget.pause()
    return houses


def empty_troughs(session: Session, house: AnimalHouse, *, every: bool = False) -> Task[list[Tile]]:
    """Every one, or only as many as must be filled for each resident to eat tonight."""
    game = session.game
    troughs = yield from game.animals.troughs(house.location)
    taken = {thing.tile: thing.id for thing in (yield from game.things.scan(name=house.location))}
    lacking = house.residents - sum(item_id == HAY for item_id in taken.values())
    empty = [tile for tile in troughs if tile not in taken]
    return empty if every else empty[: max(lacking, 0)]


def lying_produce(session: Session, location: str, animals: Iterable[Animal], *, indoors: bool) -> Task[list[Tile]]:
    """Everything on a house's floor, and its auto-grabbers. Outside, only what the animals dig up."""
    dug = {item_id for each in animals if each.digs for item_id in session.game.animals.produce_ids(each)}
    if not indoors and not dug:
        return []
    finds = yield from session.game.things.scan((Kind.FORAGE,), name=location)
    grabbers = session.game.chests.full_grabbers(location) if indoors else []
    return [thing.tile for thing in finds if indoors or thing.id in dug] + grabbers


def is_asleep(session: Session, animal: Animal) -> bool:
    return session.game.world.clock().time >= ANIMAL_BEDTIME and not animal.is_moving


def pet(session: Session, animal: Animal) -> Task[Animal | None]:
    """Pet an animal beside the farmer, and give it as it is afterwards."""
    yield from waiting.settle(session)
    # It would eat a Golden Animal Cracker out of the farmer's hand.
    bag.empty_hands(session)
    hands.face(session, animal.tile)
    session.game.animals.pet(animal)
    after = session.game.animals.again(animal)
    yield from hear_out(session)
    return after


def take_produce(session: Session, animal: Animal, tool: ToolKind, tile: Tile) -> Task[bool]:
    """Milk or shear the animal on the next tile. Gives whether its produce came away."""
    if not session.game.animals.produce_fits(animal):
        raise bag.bag_is_full(f"the produce of {animal.name}")
    bag.take_tool(session, tool)
    yield from hands.swing(session, tile)
    yield from hear_out(session)
    after = session.game.animals.again(animal)
    return after is not None and after.tool is None

"""The animals' chore, and single deeds for the animal ahead."""

from typing import Annotated, Literal

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.animals import Animal, AnimalHouse
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Job, Refusal, Task, done
from wheatstook.model.things import Kind
from wheatstook.steps import bag, hands, reserves
from wheatstook.steps.animal_round import AnimalRound
from wheatstook.steps.animals import TOOL_VERBS, is_asleep, pet, read_houses, take_produce
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.machines import disturbing, enter_and_hatch
from wheatstook.steps.pets import tend_pets
from wheatstook.steps.supplies import fetch_for_animals
from wheatstook.steps.waiting import settle


@chore()
def tend_animals(
    work: Chore,
    doors: Annotated[Literal["open", "close"] | None, Field(description="The animals' doors, afterwards")] = None,
    all_troughs: Annotated[bool, Field(description="Not just one per animal")] = False,
) -> Task[str]:
    """Pet, milk and shear the animals, pick up eggs and truffles, and fill the troughs and the pet's bowl.

    Hay comes from the bag, then from the silo through the hopper. A pail, shears or hay that is lacking is fetched from
    the farm's chests. A door is never closed on an animal that is outside.
    """
    session = work.session
    game = work.game
    houses = yield from read_houses(session)
    has_pets = bool(game.pets.all())
    hatching = {each.location for each in houses if _is_hatching(session, each)}
    if not (has_pets or hatching or any(house.residents for house in houses)):
        return "The farm has no animals."
    if has_pets:
        yield from tend_pets(work)
    for location in sorted(hatching):
        yield from enter_and_hatch(session, location)
    houses = yield from read_houses(session)
    yield from fetch_for_animals(session, houses, all_troughs=all_troughs)
    tending = AnimalRound(work, all_troughs=all_troughs)
    indoors = sorted(
        (house.location for house in houses if house.residents), key=lambda name: name != game.world.here()
    )
    # Outside comes last, since animals walk out while the farmer is on the way to their house.
    locations = [*indoors, *dict.fromkeys(house.outside for house in houses)]
    for location in locations:
        yield from tending.through(location, houses)
    for location in indoors:
        yield from tending.follow_indoors(location)
    for location in locations:
        for animal in game.animals.in_location(location):
            tending.note_what_is_left(animal)
    if doors:
        yield from tending.set_doors((yield from read_houses(session)), is_open=doors == "open")
    deeds = ", ".join(f"{deed.replace('_', ' ')} {count}" for deed, count in (+work.deeds).items())
    if deeds:
        return f"{deeds.capitalize()}."
    return "Nothing could be done." if +work.left else "Nothing needed doing."


def _is_hatching(session: Session, house: AnimalHouse) -> bool:
    machines = session.game.machines
    is_due = any(each.is_hatching for each in machines.in_location(house.location))
    return is_due and machines.has_room_to_hatch(house.location)


def _ahead(session: Session) -> Tile:
    return session.game.farmer.tile().step(session.game.farmer.facing())


def _animals_ahead(session: Session) -> list[Animal]:
    """An animal seldom stands squarely on a tile, so one beside the faced tile and within reach counts too."""
    game = session.game
    ahead = _ahead(session)
    reach = Area.around(game.farmer.tile(), 1)
    near = [each for each in game.animals.in_location(game.world.here()) if reach.holds(each.tile)]
    return sorted((each for each in near if each.tile.distance(ahead) <= 1), key=lambda each: each.tile.distance(ahead))


def _animal_ahead(session: Session) -> Animal:
    if not (animals := _animals_ahead(session)):
        raise Refusal("No animal is in front of the farmer.", "Call tend_animals, which walks to each.")
    return animals[0]


def _use_tool(session: Session, tool: ToolKind) -> Job:
    yield from settle(session)
    animal = _animal_ahead(session)
    verb = TOOL_VERBS[tool]
    if animal.tool is not tool:
        raise Refusal(f"{animal.name} ({animal.species}) cannot be {verb} now.")
    reserves.check_energy(session, tools.energy_cost(tool))
    if not (yield from take_produce(session, animal, tool, _ahead(session))):
        raise Refusal(f"{animal.name} was out of reach.", "Face it squarely and try again.")
    return done(f"{verb.capitalize()} {animal.name}.", animal_name=animal.name)


@action()
def pet_animal(session: Session) -> Job:
    """Pet the animal that the farmer faces."""
    animal = _animal_ahead(session)
    if animal.was_petted:
        raise Refusal(f"{animal.name} has already been petted today.")
    if is_asleep(session, animal):
        raise Refusal(f"{animal.name} is asleep.")
    after = yield from pet(session, animal)
    if after is None or not after.was_petted:
        raise Refusal(f"{animal.name} would not be petted.")
    facts = {"animal_name": after.name, "animal_type": after.species, "happiness": after.happiness}
    return done(f"Petted {after.name} ({after.species}). Happiness {after.happiness} of 255.", **facts)


@action(chore=True)
def milk_animal(session: Session) -> Job:
    """Milk the animal that the farmer faces."""
    return (yield from _use_tool(session, ToolKind.PAIL))


@action(chore=True)
def shear_animal(session: Session) -> Job:
    """Shear the animal that the farmer faces."""
    return (yield from _use_tool(session, ToolKind.SHEARS))


@action(chore=True)
def collect_product(session: Session) -> Job:
    """Take what the farmer faces: an egg or other find on the ground, a machine's product, or an animal's produce."""
    game = session.game
    ahead = _ahead(session)
    yield from settle(session)
    if machine := game.machines.at(ahead):
        if not machine.ready:
            raise Refusal(f"The {machine.name} has nothing ready.")
        policy.allow(session, disturbing(machine, "emptied"))
        if not game.machines.collect(machine):
            raise bag.bag_is_full(machine.product or "its product")
        return done(f"Emptied the {machine.name}.")
    if find := next((thing for thing in game.things.at(ahead) if thing.kind is Kind.FORAGE), None):
        yield from hands.touch(session, ahead)
        if game.things.again(find):
            raise bag.bag_is_full(find.name)
        return done(f"Picked up {find.name}.")
    if (animals := _animals_ahead(session)) and animals[0].tool:
        return (yield from _use_tool(session, animals[0].tool))
    raise Refusal("There is nothing to collect in front of the farmer.")

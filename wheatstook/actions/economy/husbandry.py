"""Single deeds for one animal, and the older protocol's actions for the animal ahead."""

from wheatstook.actions import conversation, hands, labour
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model import work
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.homestead import ANIMAL_BEDTIME, Animal
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Job, Refusal, Task, done
from wheatstook.model.things import Kind

TOOL_VERBS = {ToolKind.PAIL: "milked", ToolKind.SHEARS: "sheared"}


def is_asleep(session: Session, animal: Animal) -> bool:
    return session.game.world.clock().time >= ANIMAL_BEDTIME and not animal.is_moving


def pet(session: Session, animal: Animal) -> Task[Animal | None]:
    """Pet an animal beside the farmer, and give it as it is afterwards."""
    yield from hands.settle(session)
    # It would eat a Golden Animal Cracker out of the farmer's hand.
    hands.empty_hands(session)
    hands.face(session, animal.tile)
    session.game.animals.pet(animal)
    after = session.game.animals.again(animal)
    yield from conversation.hear_out(session)
    return after


def take_produce(session: Session, animal: Animal, tool: ToolKind, tile: Tile) -> Task[bool]:
    """Milk or shear the animal on the next tile. Gives whether its produce came away."""
    if not session.game.animals.produce_fits(animal):
        raise labour.bag_is_full(f"the produce of {animal.name}")
    hands.take_tool(session, tool)
    yield from hands.swing(session, tile)
    yield from conversation.hear_out(session)
    after = session.game.animals.again(animal)
    return after is not None and after.tool is None


def _ahead(session: Session) -> Tile:
    return session.game.farmer.tile().step(session.game.farmer.facing())


def _animals_ahead(session: Session) -> list[Animal]:
    """An animal seldom stands squarely on a tile, so one beside the faced tile and within reach counts too."""
    game, ahead = session.game, _ahead(session)
    reach = Area.around(game.farmer.tile(), 1)
    near = [each for each in game.animals.in_location(game.world.here()) if reach.holds(each.tile)]
    return sorted((each for each in near if each.tile.distance(ahead) <= 1), key=lambda each: each.tile.distance(ahead))


def _animal_ahead(session: Session) -> Animal:
    if not (animals := _animals_ahead(session)):
        raise Refusal("No animal is in front of the farmer.", "Call tend_animals, which walks to each.")
    return animals[0]


def _use_tool(session: Session, tool: ToolKind) -> Job:
    yield from hands.settle(session)
    animal, verb = _animal_ahead(session), TOOL_VERBS[tool]
    if animal.tool is not tool:
        raise Refusal(f"{animal.name} ({animal.species}) cannot be {verb} now.")
    labour.check_energy(session, work.energy_cost(tool))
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
    game, ahead = session.game, _ahead(session)
    yield from hands.settle(session)
    if machine := next((each for each in game.machines.in_location(game.world.here()) if each.tile == ahead), None):
        if not machine.ready:
            raise Refusal(f"The {machine.name} has nothing ready.")
        if not game.machines.collect(machine):
            raise labour.bag_is_full(machine.product or "its product")
        return done(f"Emptied the {machine.name}.")
    if find := next((thing for thing in game.things.at(ahead) if thing.kind is Kind.FORAGE), None):
        yield from hands.touch(session, ahead)
        if game.things.again(find):
            raise labour.bag_is_full(find.name)
        return done(f"Picked up {find.name}.")
    if (animals := _animals_ahead(session)) and animals[0].tool:
        return (yield from _use_tool(session, animals[0].tool))
    raise Refusal("There is nothing to collect in front of the farmer.")

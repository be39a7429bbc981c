"""The daily round of the coops and barns."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import Field

from wheatstook.actions import hands, journeys, labour, walking
from wheatstook.actions.economy import husbandry
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model import work
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Tile
from wheatstook.model.homestead import HAY, Animal, AnimalHouse
from wheatstook.model.outcome import Job, Progress, Refusal, Task
from wheatstook.model.things import Kind

# The game itself knows it by id alone (Object.checkForAction).
FEED_HOPPER = "(BC)99"
SECONDS_OF_PATIENCE = 30
IN_THE_WAY = 3
"""Steps from a tile within which an animal may be what blocks it."""
CHASES = 8
"""How often the farmer walks up to an animal that keeps moving off."""
DEEDS = ("petted", "fed", "milked", "sheared", "collected", "doors_moved")
LEFT_OVER = ("without_hay", "needing_a_pail_or_shears", "for_want_of_room", "out_of_reach", "asleep", "doors_open")


@action(chore=True)
def tend_animals(
    session: Session,
    doors: Annotated[Literal["open", "close"] | None, Field(description="The animals' doors, afterwards")] = None,
) -> Job:
    """Pet every farm animal, milk and shear them, pick up eggs and truffles, and fill the troughs with hay.

    Hay comes from the bag, then from the silo through the hopper. A door is never closed on an animal that is outside.
    """
    game = session.game
    houses = yield from read_houses(session)
    if not any(house.residents for house in houses):
        raise Refusal("The farm has no animals.")
    tending = Round(session)
    indoors = sorted(
        (house.location for house in houses if house.residents), key=lambda name: name != game.world.here()
    )
    # Outside comes last, since animals walk out while the farmer is on the way to their house.
    locations = [*indoors, *dict.fromkeys(house.outside for house in houses)]
    for location in locations:
        yield from tending.through(location, houses)
    for location in locations:
        for animal in game.animals.in_location(location):
            tending.note_what_is_left(animal)
    if doors:
        yield from tending.set_doors((yield from read_houses(session)), is_open=doors == "open")
    counts = tending.counts
    summary = ", ".join(f"{deed.replace('_', ' ')} {counts[deed]}" for deed in DEEDS if counts[deed])
    left = {reason: counts[reason] for reason in LEFT_OVER}
    summary = summary.capitalize() or ("Nothing could be done" if any(left.values()) else "Nothing needed doing")
    return labour.ending(f"{summary}.", sum(counts[deed] for deed in DEEDS), **left)


def read_houses(session: Session) -> Task[list[AnimalHouse]]:
    houses = []
    for place in session.game.places.all():
        if place.buildings and session.game.world.is_live(place.name):
            houses += session.game.animals.houses(place.name)
            yield from session.budget.pause()
    return houses


def empty_troughs(session: Session, house: AnimalHouse) -> Task[list[Tile]]:
    """As many as must be filled for every resident to eat tonight."""
    game = session.game
    troughs = yield from game.holdings.troughs(house.location)
    taken = {thing.tile: thing.id for thing in (yield from game.things.scan(name=house.location))}
    lacking = house.residents - sum(item_id == HAY for item_id in taken.values())
    return [tile for tile in troughs if tile not in taken][: max(lacking, 0)]


def lying_produce(session: Session, location: str, animals: Iterable[Animal], *, indoors: bool) -> Task[list[Tile]]:
    """Everything on a house's floor, and its auto-grabbers. Outside, only what the animals dig up."""
    dug = {item_id for each in animals if each.digs for item_id in session.game.animals.produce_ids(each)}
    if not indoors and not dug:
        return []
    finds = yield from session.game.things.scan((Kind.FORAGE,), name=location)
    grabbers = session.game.chests.full_grabbers(location) if indoors else []
    return [thing.tile for thing in finds if indoors or thing.id in dug] + grabbers


class Round:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.counts = Counter[str]()

    def through(self, location: str, houses: list[AnimalHouse]) -> Task[None]:
        session, game = self._session, self._session.game
        house = next((each for each in houses if each.location == location), None)
        kept = [location, *(each.location for each in houses if each.outside == location)]
        herd = [animal for name in kept for animal in game.animals.in_location(name)]
        finds = set((yield from lying_produce(session, location, herd, indoors=house is not None)))
        troughs = set((yield from empty_troughs(session, house))) if house else set[Tile]()
        if troughs and not game.inventory.count(HAY) and not game.animals.silo_hay(location):
            self.counts["without_hay"] += len(troughs)
            troughs.clear()
        present = [animal for animal in herd if animal.location == location]
        if finds or troughs or any(map(self._needs_visit, present)):
            yield from labour.check_time(session)
            try:
                yield from journeys.travel_to(session, location)
            except journeys.NoRoute:
                self.counts["out_of_reach"] += len(finds) + len(troughs)
                return
            yield from self._tend_all(location)
            yield from self._visit(finds, self._pick_up)
            yield from self._feed(troughs)
            self.counts["out_of_reach"] += len(finds)

    def set_doors(self, houses: list[AnimalHouse], *, is_open: bool) -> Task[None]:
        session, game = self._session, self._session.game
        for house in houses:
            if house.door_is_open == is_open or not house.residents:
                continue
            try:
                yield from journeys.travel_to(session, house.outside)
                yield from walking.approach(session, house.door)
            except (journeys.NoRoute, walking.Unreachable):
                self.counts["out_of_reach"] += 1
                continue
            if not is_open and any(each.home == house.location for each in game.animals.in_location(house.outside)):
                self.counts["doors_open"] += 1
                continue
            game.animals.toggle_door(house)
            if house._replace(door_is_open=is_open) in game.animals.houses(house.outside):
                yield self._did("doors_moved")

    def _visit(self, tiles: set[Tile], chore: Callable[[Tile], Task[None]]) -> Task[None]:
        """As `labour.visit`, but waiting for an animal that stands in the way to wander off."""
        session = self._session
        for _ in range(SECONDS_OF_PATIENCE):
            yield from labour.visit(session, tiles, chore)
            herd = session.game.animals.in_location(session.game.world.here()) if tiles else []
            awake = [each for each in herd if not husbandry.is_asleep(session, each)]
            if not any(each.tile.distance(tile) <= IN_THE_WAY for each in awake for tile in tiles):
                return
            yield from hands.wait_ticks(TICKS_PER_SECOND)

    def _did(self, deed: str, count: int = 1) -> Progress:
        self.counts[deed] += count
        return Progress(deed, count)

    def _wants_petting(self, animal: Animal) -> bool:
        return not animal.was_petted and not husbandry.is_asleep(self._session, animal)

    def _can_take_produce(self, animal: Animal) -> bool:
        session = self._session
        return bool(animal.tool and hands.best_tool(session, animal.tool) and session.game.animals.produce_fits(animal))

    def _needs_visit(self, animal: Animal) -> bool:
        return self._wants_petting(animal) or self._can_take_produce(animal)

    def note_what_is_left(self, animal: Animal) -> None:
        if self._needs_visit(animal):
            self.counts["out_of_reach"] += 1
        elif animal.tool:
            has_tool = hands.best_tool(self._session, animal.tool)
            self.counts["for_want_of_room" if has_tool else "needing_a_pail_or_shears"] += 1
        elif not animal.was_petted:
            self.counts["asleep"] += 1

    def _tend_all(self, location: str) -> Task[None]:
        session, game, chases = self._session, self._session.game, Counter[int]()
        while waiting := [
            each for each in game.animals.in_location(location) if chases[each.id] < CHASES and self._needs_visit(each)
        ]:
            yield from labour.check_time(session)
            standing = game.farmer.tile()
            animal = min(waiting, key=lambda each: (chases[each.id] // 2, each.tile.distance(standing)))
            chases[animal.id] += 1
            try:
                yield from walking.approach(session, animal.tile)
            except walking.Unreachable:
                yield from hands.wait_ticks(hands.TICKS_BETWEEN_SWINGS)
                continue
            yield from self._tend(animal)

    def _tend(self, animal: Animal) -> Task[None]:
        session, game = self._session, self._session.game
        now, standing = game.animals.again(animal), game.farmer.tile()
        if now and self._wants_petting(now) and max(abs(now.tile.x - standing.x), abs(now.tile.y - standing.y)) <= 1:
            now = yield from husbandry.pet(session, now)
            if now and now.was_petted:
                yield self._did("petted")
        if now and now.tool and self._can_take_produce(now) and now.tile.distance(standing) == 1:
            labour.check_energy(session, work.energy_cost(now.tool))
            if (yield from husbandry.take_produce(session, now, now.tool, now.tile)):
                yield self._did(husbandry.TOOL_VERBS[now.tool])

    def _pick_up(self, tile: Tile) -> Task[None]:
        game = self._session.game

        def is_there() -> bool:
            return any(thing.kind is Kind.FORAGE for thing in game.things.at(tile))

        if tile in game.chests.full_grabbers(game.world.here()):
            yield self._did("collected", game.chests.empty_grabber(tile))
            self.counts["for_want_of_room"] += tile in game.chests.full_grabbers(game.world.here())
        elif is_there():
            yield from hands.touch(self._session, tile)
            if is_there():
                self.counts["for_want_of_room"] += 1
            else:
                yield self._did("collected")

    def _feed(self, troughs: set[Tile]) -> Task[None]:
        game = self._session.game
        shortage = "without_hay"
        if game.inventory.count(HAY) < len(troughs) and game.animals.silo_hay(game.world.here()):
            # The hopper wants an empty slot, even beside a stack of hay (Object.CheckForActionOnFeedHopper).
            if game.inventory.free_slots():
                hoppers = [thing.tile for thing in (yield from game.things.scan()) if thing.id == FEED_HOPPER]
                unvisited = set(hoppers[:1])
                yield from self._visit(unvisited, self._draw_hay)
                shortage = "out_of_reach" if unvisited else shortage
            else:
                shortage = "for_want_of_room"
        fillable = set(sorted(troughs)[: game.inventory.count(HAY)])
        self.counts[shortage] += len(troughs) - len(fillable)
        yield from self._visit(fillable, self._fill_trough)
        self.counts["out_of_reach"] += len(fillable)

    def _draw_hay(self, hopper: Tile) -> Task[None]:
        yield from hands.touch(self._session, hopper)

    def _fill_trough(self, tile: Tile) -> Task[None]:
        game = self._session.game
        yield from hands.settle(self._session)
        if hay := next((item for item in game.inventory.items() if item.id == HAY), None):
            held = game.inventory.selected()
            game.inventory.select(hay.slot)
            game.farmer.interact(tile)
            game.inventory.select(held)
        if any(thing.id == HAY for thing in game.things.at(tile)):
            yield self._did("fed")
        else:
            self.counts["without_hay"] += 1

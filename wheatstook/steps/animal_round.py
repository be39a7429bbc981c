"""The daily round of the coops and barns: petting, produce, troughs and doors."""

from collections import Counter
from collections.abc import Callable

from wheatstook.engine import policy
from wheatstook.model import tools
from wheatstook.model.animals import ANIMAL_CURFEW, HAY, Animal, AnimalHouse
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.losses import ItemLoss, LandLoss, Loss
from wheatstook.model.outcome import Progress, Task
from wheatstook.model.things import Kind
from wheatstook.steps import bag, hands, reserves, routes, travel, walking
from wheatstook.steps.animals import TOOL_VERBS, empty_troughs, is_asleep, lying_produce, pet, take_produce
from wheatstook.steps.chores import Chore
from wheatstook.steps.machines import enter_and_hatch
from wheatstook.steps.visits import visit_each
from wheatstook.steps.waiting import settle, wait_ticks

# The game itself knows it by id alone (Object.checkForAction).
FEED_HOPPER = "(BC)99"
SECONDS_OF_PATIENCE = 30
IN_THE_WAY = 3
"""Steps from a tile within which an animal may be what blocks it."""
CHASES = 8
"""How often the farmer walks up to an animal that keeps moving off."""
STILL_OUTSIDE = "Animals are still outside. From 6:30 PM, closing the doors brings them in first."


class AnimalRound:
    """Tends the animals location by location, and counts in the chore what has to be left."""

    def __init__(self, work: Chore, *, all_troughs: bool) -> None:
        self._session = work.session
        self._work = work
        self._left = work.left
        self._all_troughs = all_troughs
        self._chases = Counter[tuple[str, int]]()
        """By location and animal."""

    def through(self, location: str, houses: list[AnimalHouse]) -> Task[None]:
        session = self._session
        game = self._session.game
        house = next((each for each in houses if each.location == location), None)
        kept = [location, *(each.location for each in houses if each.outside == location)]
        herd = [animal for name in kept for animal in game.animals.in_location(name)]
        finds = set((yield from lying_produce(session, location, herd, indoors=house is not None)))
        troughs = set((yield from empty_troughs(session, house, every=self._all_troughs))) if house else set[Tile]()
        finds = {tile for tile in finds if self._may(_emptying(location, tile))}
        troughs = {tile for tile in troughs if self._may(*self._feeding(location, tile))}
        if troughs and not game.inventory.count(HAY) and not game.animals.silo_hay(location):
            self._left["without_hay"] += len(troughs)
            troughs.clear()
        present = [animal for animal in herd if animal.location == location]
        if finds or troughs or any(map(self._needs_visit, present)):
            try:
                yield from enter_and_hatch(session, location)
            except routes.NoRoute:
                self._left["out_of_reach"] += len(finds) + len(troughs)
                return
            yield from self._tend_all(location)
            yield from self._visit(finds, self._pick_up)
            yield from self._feed(troughs)
            self._left["out_of_reach"] += len(finds)

    def follow_indoors(self, location: str) -> Task[None]:
        """Tend those that have come home since the house had its turn, as they do in the evening."""
        if self._waiting_in(location):
            try:
                yield from enter_and_hatch(self._session, location)
            except routes.NoRoute:
                return
            yield from self._tend_all(location)

    def set_doors(self, houses: list[AnimalHouse], *, is_open: bool) -> Task[None]:
        session = self._session
        game = self._session.game
        for house in houses:
            if house.door_is_open == is_open or not house.residents:
                continue
            try:
                if not is_open and self._has_animals_out(house) and game.world.clock().time >= ANIMAL_CURFEW:
                    yield from self._step_indoors(house)
                yield from travel.travel_to(session, house.outside)
                yield from walking.approach(session, house.door)
            except (routes.NoRoute, walking.Unreachable):
                self._left["out_of_reach"] += 1
                continue
            if not is_open and self._has_animals_out(house):
                self._work.hints["doors_open"] = STILL_OUTSIDE
                self._left["doors_open"] += 1
                continue
            game.animals.toggle_door(house)
            if house._replace(door_is_open=is_open) in game.animals.houses(house.outside):
                yield Progress("doors_moved")

    def _step_indoors(self, house: AnimalHouse) -> Task[None]:
        """Coming out again will send home the animals that cannot find their way."""
        session = self._session
        try:
            yield from enter_and_hatch(session, house.location)
        except routes.NoRoute:
            # One of them may be asleep in the doorway.
            yield from reserves.commute(session, session.game.locations.home())

    def _has_animals_out(self, house: AnimalHouse) -> bool:
        return any(each.home == house.location for each in self._session.game.animals.in_location(house.outside))

    def _visit(self, tiles: set[Tile], work: Callable[[Tile], Task[None]]) -> Task[None]:
        """As `visit_each`, but waiting for an animal that stands in the way to wander off."""
        session = self._session
        for _ in range(SECONDS_OF_PATIENCE):
            yield from visit_each(session, tiles, work)
            herd = session.game.animals.in_location(session.game.world.here()) if tiles else []
            awake = [each for each in herd if not is_asleep(session, each)]
            if not any(each.tile.distance(tile) <= IN_THE_WAY for each in awake for tile in tiles):
                return
            yield from wait_ticks(TICKS_PER_SECOND)

    def _may(self, *losses: Loss) -> bool:
        """What a limit forbids counts as left."""
        if reason := policy.objection(self._session, *losses):
            self._left["protected"] += 1
            self._work.limit = self._work.limit or reason
        return not reason

    def _feeding(self, location: str, trough: Tile) -> list[Loss]:
        hay = [item for item in self._session.game.inventory.items() if item.id == HAY]
        filling = LandLoss(location, Area.around(trough, 0), "filled", "The trough")
        return [filling, *(ItemLoss(item, 1, "fed out") for item in hay[:1])]

    def _wants_petting(self, animal: Animal) -> bool:
        return not animal.was_petted and not is_asleep(self._session, animal)

    def _can_take_produce(self, animal: Animal) -> bool:
        session = self._session
        if animal.tool and policy.objection(session, _taking_from(animal)):
            return False
        return bool(animal.tool and bag.best_tool(session, animal.tool) and session.game.animals.produce_fits(animal))

    def _needs_visit(self, animal: Animal) -> bool:
        return self._wants_petting(animal) or self._can_take_produce(animal)

    def note_what_is_left(self, animal: Animal) -> None:
        if self._needs_visit(animal):
            self._left["out_of_reach"] += 1
        elif animal.tool:
            if self._may(_taking_from(animal)):
                has_tool = bag.best_tool(self._session, animal.tool)
                self._left["for_want_of_room" if has_tool else "needing_a_pail_or_shears"] += 1
        elif not animal.was_petted:
            self._left["asleep"] += 1

    def _waiting_in(self, location: str) -> list[Animal]:
        present = self._session.game.animals.in_location(location)
        return [each for each in present if self._chases[location, each.id] < CHASES and self._needs_visit(each)]

    def _tend_all(self, location: str) -> Task[None]:
        session = self._session
        game = self._session.game
        chases = self._chases
        while waiting := self._waiting_in(location):
            yield from reserves.check_time(session)
            standing = game.farmer.tile()
            animal = min(waiting, key=lambda each: (chases[location, each.id] // 2, each.tile.distance(standing)))
            chases[location, animal.id] += 1
            try:
                yield from walking.approach(session, animal.tile)
            except walking.Unreachable:
                yield from wait_ticks(hands.TICKS_BETWEEN_SWINGS)
                continue
            yield from self._tend(animal)

    def _tend(self, animal: Animal) -> Task[None]:
        session = self._session
        game = self._session.game
        now = game.animals.again(animal)
        standing = game.farmer.tile()
        if now and self._wants_petting(now) and max(abs(now.tile.x - standing.x), abs(now.tile.y - standing.y)) <= 1:
            now = yield from pet(session, now)
            if now and now.was_petted:
                yield Progress("petted")
        if now and now.tool and self._can_take_produce(now) and now.tile.distance(standing) == 1:
            reserves.check_energy(session, tools.energy_cost(now.tool))
            if (yield from take_produce(session, now, now.tool, now.tile)):
                yield Progress(TOOL_VERBS[now.tool])

    def _pick_up(self, tile: Tile) -> Task[None]:
        game = self._session.game

        def is_there() -> bool:
            return any(thing.kind is Kind.FORAGE for thing in game.things.at(tile))

        if tile in game.chests.full_grabbers(game.world.here()):
            # A limit may have been set since the round was planned.
            if not self._may(_emptying(game.world.here(), tile)):
                return
            yield Progress("collected", game.chests.empty_grabber(tile))
            self._left["for_want_of_room"] += tile in game.chests.full_grabbers(game.world.here())
        elif is_there():
            yield from hands.touch(self._session, tile)
            if is_there():
                self._left["for_want_of_room"] += 1
            else:
                yield Progress("collected")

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
        self._left[shortage] += len(troughs) - len(fillable)
        yield from self._visit(fillable, self._fill_trough)
        self._left["out_of_reach"] += len(fillable)

    def _draw_hay(self, hopper: Tile) -> Task[None]:
        yield from hands.touch(self._session, hopper)

    def _fill_trough(self, tile: Tile) -> Task[None]:
        game = self._session.game
        yield from settle(self._session)
        if hay := next((item for item in game.inventory.items() if item.id == HAY), None):
            # Hay from the silo was not in the bag when the round was planned.
            losses = self._feeding(game.world.here(), tile)
            if not self._may(*losses):
                return
            policy.allow(self._session, *losses)
            held = game.inventory.selected()
            game.inventory.select(hay.slot)
            game.farmer.interact(tile)
            game.inventory.select(held)
        if any(thing.id == HAY for thing in game.things.at(tile)):
            yield Progress("fed")
        else:
            self._left["without_hay"] += 1


def _taking_from(animal: Animal) -> LandLoss:
    return LandLoss(animal.location, Area.around(animal.tile, 0), "harvested", animal.name)


def _emptying(location: str, tile: Tile) -> LandLoss:
    return LandLoss(location, Area.around(tile, 0), "emptied")

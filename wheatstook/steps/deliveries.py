"""Going round the villagers whom quests send the farmer to."""

from typing import NamedTuple

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.model.people import Person, Quest
from wheatstook.model.wants import Want
from wheatstook.steps import reserves, routes, speaking, travel
from wheatstook.steps.chests import Errand, Order, read_chests
from wheatstook.steps.locations import chosen_places
from wheatstook.steps.menus import hear_out, interruption
from wheatstook.steps.people import Lost, catch_up

FAR_AWAY = 10_000


class Delivery(NamedTuple):
    quest: int
    """Its handle."""
    villager: str


class DeliveryRound:
    """One round for some quests, given by their handles. It goes on past whoever cannot be reached."""

    def __init__(self, session: Session, handles: set[int]) -> None:
        self._session = session
        self._handles = handles
        self._failed: dict[Delivery, Refusal] = {}
        self.visited: list[str] = []

    @property
    def obstacles(self) -> list[Refusal]:
        due = self._due()
        return [refusal for call, refusal in self._failed.items() if call in due]

    def run(self) -> Task[None]:
        for call, quest in self._due().items():
            if quest.want:
                try:
                    yield from self._fetch(quest.want)
                except Unsupplied as refusal:
                    self._failed[call] = refusal
        unsupplied = set(self._failed)
        # First whoever is about. Waiting for one would waste the hours of the others.
        for wait in (False, True):
            tried = set(unsupplied)
            while calls := {call: quest for call, quest in self._due().items() if call not in tried}:
                urgent = [call for call, quest in calls.items() if quest.days_left]
                call = yield from self._nearest(urgent or list(calls))
                tried.add(call)
                yield from reserves.check_time(self._session)
                try:
                    yield from self._visit(call, calls[call], wait=wait)
                except (routes.NoRoute, Lost, speaking.Unheeded) as refusal:
                    self._failed[call] = refusal

    def _due(self) -> dict[Delivery, Quest]:
        journal = (quest for quest in self._session.game.quests.journal() if quest.handle in self._handles)
        return {Delivery(quest.handle, villager): quest for quest in journal for villager in quest.people}

    def _nearest(self, calls: list[Delivery]) -> Task[Delivery]:
        """Someone here, or else behind the nearest way out, or else anyone."""
        session = self._session
        game = self._session.game
        here = game.world.here()
        standing = game.farmer.tile()
        exits = yield from game.passages.out_of(here)
        distances = {}
        for call in calls:
            where = game.people.find(Person(call.villager, call.villager))
            if where and where.location == here:
                distances[call] = standing.distance(where.tile)
            else:
                doors = (standing.distance(way.tile) for way in exits if where and way.target == where.location)
                distances[call] = min(doors, default=FAR_AWAY)
            yield from session.budget.pause()
        return min(calls, key=distances.__getitem__)

    def _carried(self, want: Want) -> Item | None:
        """The game takes the whole number from the held stack."""
        items = self._session.game.inventory.items()
        fitting = (item for item in items if want.accepts(item) and item.stack >= want.count)
        return min(fitting, key=lambda item: (item.quality, item.price), default=None)

    def _fetch(self, want: Want) -> Task[None]:
        session = self._session
        if (sample := self._carried(want)) is None:
            chests = yield from read_chests(session, (yield from chosen_places(session, None, at_home=True)))
            stored = [item for chest in chests for item in chest.items if want.accepts(item)]
            for sample in sorted(stored, key=lambda item: (item.quality, item.price)):
                owed = want.count - session.game.inventory.count_same(sample)
                if sum(item.stack for item in stored if item.is_same(sample)) >= owed:
                    self._check_unprotected(want, sample)
                    errand = Errand(session, [Order(want.name, [sample], owed)])
                    yield from errand.fetch(chests)
                    if errand.obstacles and not self._carried(want):
                        obstacle = errand.obstacles[0]
                        raise Unsupplied(obstacle.message, obstacle.hint, **obstacle.data)
                    return
            alike = " of one quality" if want.count > 1 else ""
            message = f"Neither the bag nor a chest holds {want}{alike} for {want.who}."
            raise Unsupplied(message, f"lookup(query={want.name!r}) says how to get it.", stopped=Stop.ITEMS)
        self._check_unprotected(want, sample)

    def _check_unprotected(self, want: Want, item: Item) -> None:
        if reason := policy.objection(self._session, ItemLoss(item, want.count, "handed over")):
            raise Unsupplied(reason, policy.forbidden(reason).hint, stopped=Stop.PROTECTED)

    def _visit(self, call: Delivery, quest: Quest, *, wait: bool) -> Task[None]:
        session = self._session
        person = Person(call.villager, call.villager)
        yield from catch_up(session, person, travel.Journey(), wait=wait)
        if call not in self._due():
            return
        if quest.want is None:
            yield from speaking.address(session, person)
            heard = yield from hear_out(session)
        elif item := self._carried(quest.want):
            heard, _ = yield from speaking.give(session, person, item)
        else:
            raise speaking.Unheeded(f"The bag no longer holds {quest.want} for {quest.want.who}.")
        if has_worked := call not in self._due():
            self.visited.append(person.name)
            yield Progress("visited")
        if heard.question:
            raise interruption(heard, heard.question)
        if not has_worked:
            raise speaking.Unheeded(f"{person.name} did not take up {quest.name}. {heard.text}".strip())


class Unsupplied(Refusal):
    """What a quest needs cannot be had."""

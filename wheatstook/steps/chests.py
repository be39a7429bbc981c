"""Reading chests, holding one's lock, and carrying things between them and the bag."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.chests import Chest
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import Item
from wheatstook.model.locations import Site
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Progress, Refusal, Task
from wheatstook.steps import bag, reserves, routes, waiting, walking

LOCK_TICKS = 5 * TICKS_PER_SECOND


class InUse(Refusal):
    """Another player has the chest open."""


def read_chests(session: Session, places: Iterable[Site], only: Tile | None = None) -> Task[list[Chest]]:
    game = session.game
    found: list[Chest] = []
    for place in places:
        tiles = game.chests.tiles(place.name) if place.is_live else []
        for tile in sorted(tiles, key=game.farmer.tile().distance):
            if only in (None, tile):
                found.append(game.chests.read(place.name, tile))
                yield from session.budget.pause()
        yield from session.budget.pause()
    return found[:1] if only else found


def while_locked(session: Session, target: Chest, work: Callable[[], Task[None]]) -> Task[None]:
    """Hold a chest's lock for some work, and let it go however that ends."""
    yield from waiting.settle(session)
    # A lock granted on the update after its release calls nobody back (NetMutex.Update).
    yield None
    lock = session.game.chests.request_lock(target)
    try:
        yield from waiting.wait_until(lock.is_answered, LOCK_TICKS)
        if not lock.is_held():
            raise InUse(f"Someone else is using the {target}.", "Try again shortly.")
        yield from work()
    finally:
        lock.release()


def disturbing(chest: Chest, deed: str) -> LandLoss:
    return LandLoss(chest.location, Area.around(chest.tile, 0), deed, chest.name)


@dataclass
class Order:
    """So many more of the items that `samples` are stacks of. `name` is for the reply."""

    name: str
    samples: list[Item]
    owed: int

    def takes(self, item: Item) -> bool:
        return self.owed > 0 and any(map(item.is_same, self.samples))


class Errand:
    """One round of chests. It goes on past a chest that is protected, in use or out of reach."""

    def __init__(self, session: Session, orders: Iterable[Order] = ()) -> None:
        self._session = session
        self._orders = list(orders)
        self.moved: list[Item] = []
        self.obstacles: list[Refusal] = []
        self.protected: set[str] = set()
        """The chests that a limit kept it from."""

    @property
    def owed(self) -> Counter[str]:
        return +Counter({order.name: order.owed for order in self._orders})

    def wants(self, item: Item) -> bool:
        return any(order.takes(item) for order in self._orders)

    def visit(self, target: Chest, deed: str, work: Callable[[Chest], Task[None]]) -> Task[None]:
        """Walk to a chest and work under its lock."""
        session = self._session
        if reason := policy.objection(session, disturbing(target, deed)):
            self.protected.add(str(target))
            self.obstacles.append(policy.forbidden(reason))
            return
        try:
            yield from reserves.commute(session, target.location, target.tile)
            yield from walking.approach(session, target.tile)
            yield from while_locked(session, target, lambda: work(target))
        except (walking.Unreachable, routes.NoRoute, InUse) as obstacle:
            self.obstacles.append(obstacle)

    def fetch(self, chests: Iterable[Chest]) -> Task[None]:
        """From each chest in turn, the cheapest first. An order that the bag has no room for is given up."""
        session = self._session
        too_many: list[Item] = []

        def next_from(target: Chest) -> Item | None:
            wanted = (item for item in target.items if self.wants(item) and not any(map(item.is_same, too_many)))
            return min(wanted, key=lambda item: (item.price, item.quality), default=None)

        def take(target: Chest) -> Task[None]:
            while item := next_from(session.game.chests.read(target.location, target.tile)):
                share = self._share(item)
                policy.allow(session, disturbing(target, "emptied"))
                if (fetched := session.game.chests.fetch(target, item.slot, share)) < share:
                    too_many.append(item)
                yield from self._note(item, fetched, "fetched")

        for target in chests:
            if next_from(target):
                yield from self.visit(target, "emptied", take)
            yield from session.budget.pause()
        if too_many:
            self.obstacles.insert(0, bag.bag_is_full(", ".join(sorted({item.name for item in too_many}))))

    def store(self, chests: list[Chest]) -> Task[None]:
        """First into the chests that hold the same already, and then into any with room."""
        game = self._session.game
        for is_beside_its_like in (True, False):
            for target in chests:
                now = game.chests.read(target.location, target.tile)
                going = [item for item in game.inventory.items() if self.wants(item)]
                if is_beside_its_like:
                    held = {item.id for item in now.items}
                    going = [item for item in going if item.id in held]
                if going and (is_beside_its_like or len(now.items) < now.capacity):
                    yield from self.visit(target, "filled", partial(self._put, {item.id for item in going}))
                yield from self._session.budget.pause()

    def _put(self, item_ids: set[str], target: Chest) -> Task[None]:
        session = self._session
        for slot in [item.slot for item in sorted(session.game.inventory.items(), key=lambda item: item.quality)]:
            # Read afresh, since the player can rearrange the bag between two ticks.
            item = next((item for item in session.game.inventory.items() if item.slot == slot), None)
            if item and item.id in item_ids and self.wants(item):
                policy.allow(session, disturbing(target, "filled"))
                yield from self._note(item, session.game.chests.store(target, slot, self._share(item)), "stored")
            yield from session.budget.pause()

    def _order_for(self, item: Item) -> Order:
        return next(order for order in self._orders if order.takes(item))

    def _share(self, item: Item) -> int:
        return min(item.stack, self._order_for(item).owed)

    def _note(self, item: Item, count: int, deed: str) -> Task[None]:
        self._order_for(item).owed -= count
        self.moved.append(item._replace(stack=count))
        yield Progress(deed, count)
        yield from self._session.budget.pause()
